"""Sets up .venv for scripts/play and scripts/test, on any system, and only when it is stale."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMPS = VENV / "spillebord-installed"
LOG = VENV / "install.log"

_PIPS_NEWS = re.compile(
    r"^(?:(?:Collecting |Processing .*[\\/])(\w+)\W|Installing collected)", re.M
)

LEAST_MINOR = 11
NO_PACKAGES = (
    "Some of what Spillebord needs is not made for this Python, nor for any other on this\n"
    "computer. Install Python 3.13 from https://www.python.org/downloads/ (on Windows, the\n"
    '"64-bit" one), and start Spillebord again. It finds that Python by itself.'
)
NO_INTERNET = (
    "Spillebord could not fetch what it needs. The first start needs the internet:\n"
    "check the connection, and start Spillebord again."
)


def ensure(extra: str = "") -> Path:
    """The Python of an environment that has the project, and this extra, installed."""
    recipe = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(b"".join([*recipe, bytes(ROOT)])).hexdigest()
    stamp = STAMPS / (extra or "play")
    if _is_whole() and stamp.exists() and stamp.read_text() == wanted:
        return PYTHON
    print("Installing what Spillebord needs. This takes a minute, the first time only.", flush=True)
    try:
        _install(f".[{extra}]" if extra else ".")
        STAMPS.mkdir(exist_ok=True)
        for done in {stamp, STAMPS / "play"}:
            done.write_text(wanted)
    except OSError as error:
        sys.exit(f"\nSpillebord cannot install into {ROOT}: {error.strerror}.")
    print("Installed.", flush=True)
    return PYTHON


def variables() -> dict[str, str]:
    """To run the source with. Python skips a .pth file that iCloud has marked as hidden."""
    paths = filter(None, [str(ROOT / "src"), os.environ.get("PYTHONPATH")])
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}


def _is_whole() -> bool:
    """The Python that it was made from may have been removed since."""
    try:
        settings = (VENV / "pyvenv.cfg").read_text(encoding="utf-8")
    except (OSError, ValueError):
        return False
    home = re.search(r"^home = (.+)$", settings, re.MULTILINE)
    return home is not None and Path(home[1]).exists() and PYTHON.exists()


def _install(project: str) -> None:
    """Nothing is compiled. A Python that is newer than the pins gets newer packages."""
    for _ in _environments():
        for pins in (["-c", "constraints.txt"], []):
            if _pip("Fetching", *pins, "-e", project):
                return _make_pth_portable()
            said = LOG.read_text(encoding="utf-8", errors="replace")
            if not re.search("No matching distribution|ResolutionImpossible", said):
                last_lines = "\n".join(said.splitlines()[-15:])
                sys.exit(f"{last_lines}\n\nThe installation failed; the lines above say why.")
            # This package suits every Python, so only the network can keep it away.
            if not _pip("Checking", "--dry-run", "--ignore-installed", "--no-deps", "segno"):
                sys.exit(f"\n{NO_INTERNET}\nThe details are in {LOG}")
    sys.exit(f"\n{NO_PACKAGES}")


def _environments() -> Iterator[None]:
    """Makes .venv anew from each Python in turn, after the one that is there, if that works."""
    if is_any := _is_whole() and _answer([str(PYTHON), "-m", "pip", "--version"]) is not None:
        yield
    for version, python in _pythons():
        if _step(f"Setting up Python {version}", [*python, "-m", "venv", "--clear", str(VENV)]):
            is_any = True
            yield
        else:
            shutil.rmtree(VENV, ignore_errors=True)
    if not is_any:
        sys.exit(
            f"Python cannot make a virtual environment in {ROOT}\n"
            "Move the folder to where you may save files. On Debian: apt install python3-venv"
        )


def _pythons() -> Iterator[tuple[str, list[str]]]:
    """This one, and then the others on this computer, the newest first."""
    commands = [[sys.executable]]
    for minor in range(sys.version_info.minor + 9, LEAST_MINOR - 1, -1):
        name = f"python3.{minor}"
        commands += [
            [name],
            [f"/Library/Frameworks/Python.framework/Versions/3.{minor}/bin/{name}"],
        ]
        if sys.platform == "win32":
            commands.append(["py", f"-3.{minor}"])
    seen = set()
    for command in commands:
        about = "import sys, sysconfig; print(sys.version.split()[0], sysconfig.get_platform())"
        if (kind := _answer([*command, "-c", about])) and kind not in seen:
            seen.add(kind)
            yield kind.split()[0], command


def _answer(command: list[str]) -> str | None:
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return done.stdout.decode(errors="replace")


def _pip(title: str, *arguments: str) -> bool:
    install = [str(PYTHON), "-u", "-m", "pip", "install", "--only-binary", ":all:", "--no-input"]
    return _step(title, [*install, *arguments], LOG)


def _step(title: str, command: list[str], log: Path | None = None) -> bool:
    """Shows each package as pip gets to it, and a dot for each second besides."""
    print(f"  {title}", end=" ", flush=True)
    shown = 0
    with (log or Path(os.devnull)).open("wb") as output:
        process = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output)
        while process.returncode is None:
            try:
                process.wait(1)
            except subprocess.TimeoutExpired:
                print(".", end="", flush=True)
            said = log.read_text(encoding="ascii", errors="replace") if log else ""
            news = _PIPS_NEWS.findall(said)
            for package in news[shown:]:
                print(f"\n    {package}" if package else "\n  Unpacking", end=" ", flush=True)
            shown = len(news)
    print(flush=True)
    return process.returncode == 0


def _make_pth_portable() -> None:
    """Python 3.11 reads a .pth file in the system's code page, and may die of a folder's name."""
    for packages in (VENV / "Lib" / "site-packages", *VENV.glob("lib/*/site-packages")):
        for file in packages.glob("*spillebord*.pth"):
            file.write_text(os.path.relpath(ROOT / "src", packages) + "\n", encoding="ascii")
