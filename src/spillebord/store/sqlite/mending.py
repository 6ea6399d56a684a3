"""Replacing a file that has damaged pages by what can be saved of it."""

import logging
import shutil
from contextlib import closing
from itertools import count
from pathlib import Path

from spillebord.store import durable
from spillebord.store.sqlite.salvage import has_sound_pages, salvage
from spillebord.store.sqlite.schema import PRIVATE, connect

logger = logging.getLogger(__name__)


def mend(path: Path) -> bool:
    """`False` if there was no need. At every moment the name holds the old file or the new one."""
    part = path.with_name(f"{path.name}.part")
    names = (path.with_name(f"damaged-{number}.db") for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        with closing(connect(path, "rw")) as damaged:
            if has_sound_pages(damaged):
                return False
            _make_empty(part)
            salvage(damaged, part)
            # This leaves no WAL to be applied to the new file, and fails if a backup is reading.
            damaged.execute("PRAGMA journal_mode = DELETE").fetchall()
        _make_empty(kept)
        shutil.copyfile(path, kept)
        durable.flush(kept)
        durable.put_in_place(part, path)
    except BaseException:
        if part.exists():
            part.unlink()
            kept.unlink(missing_ok=True)
        raise
    logger.error(
        "%s had damaged pages, and was rebuilt from all that could be read. The damaged file "
        "is kept as %s. The disk may be failing: make a backup.",
        path,
        kept.name,
    )
    return True


def _make_empty(path: Path) -> None:
    path.unlink(missing_ok=True)
    path.touch(PRIVATE)
