"""Runs in Pyodide while the site is built, so that the bytecode is that of its own Python."""

import importlib.util
import marshal
import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

_UNUSED_LIBRARY = re.compile(
    r"(_pyrepl|curses|dbm|email|html|http|multiprocessing|pydoc_data|sqlite3|tomllib|unittest"
    r"|wsgiref|xml|xmlrpc|zoneinfo)/"
    r"|(_pydatetime|_pydecimal|_pyio|argparse|bdb|configparser|doctest|ftplib|imaplib"
    r"|mailbox|optparse|pdb|pickletools|plistlib|poplib|pydoc|smtplib|tarfile"
    r"|cProfile|compileall|modulefinder|profile|pstats|pyclbr|tabnanny|trace|wave|zipapp)\.py"
    r"|asyncio/(proactor|windows)|logging/(config|handlers)|urllib/request|importlib/metadata"
    r"|encodings/(cp(?!437)|mac_|iso|euc|koi|shift|gb|big5)"
)
_UNUSED_IN_PACKAGES = re.compile(
    r".*/tests/|.*\.dist-info/|.*\.(pyi|pxd|h|a|c|ini|pc)$|.*_tests?\.cpython"
    r"|numpy/(_pyinstaller|f2py|fft|polynomial|random|testing)/"
    r"|spillebord/(.*/styles/|store/sql)"
    # `generate` stays, so that drawing a lost card fails for want of Shapely, which is expected.
    r"|spillebord/games/illusion/cards/(nudge|regions|shapes|sketch|svg_reading)\.py"
)
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of the header of bytecode that has no source to be compared with."""


def library(source: str, target: str) -> None:
    with zipfile.ZipFile(source) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        _pack(target, ((n, archive.read(n)) for n in names if not _UNUSED_LIBRARY.match(n)))


def packages(folder: str, target: str) -> None:
    _pack(target, (file for file in _files(Path(folder)) if not _UNUSED_IN_PACKAGES.match(file[0])))


def _files(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def _pack(target: str, files: Iterable[tuple[str, bytes]]) -> None:
    """With no dates, so that the same files give the same archive. It is gzipped as a whole."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in files:
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                bytecode = importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
                archive.writestr(zipfile.ZipInfo(f"{name}c"), bytecode)
            else:
                archive.writestr(zipfile.ZipInfo(name), content)
