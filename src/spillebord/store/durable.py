"""Putting a file in its place so that a power cut leaves it there whole, or not at all."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_REPLACE_EXISTING, _WRITE_THROUGH = 0x1, 0x8


def flush(file: Path) -> None:
    with file.open("rb+") as opened:  # Windows flushes only what is open for writing.
        _flush(opened.fileno())


def put_in_place(file: Path, target: Path) -> None:
    """Flush the file, rename it within its folder, and flush the new name."""
    flush(file)
    if sys.platform == "win32":
        import ctypes

        # Windows cannot open a folder to flush it, but can write a rename through.
        move = ctypes.WinDLL("kernel32", use_last_error=True).MoveFileExW
        if not move(str(file), str(target), _REPLACE_EXISTING | _WRITE_THROUGH):
            raise ctypes.WinError(ctypes.get_last_error())
    else:
        file.replace(target)
        _flush_folder(target.parent)


def _flush_folder(folder: Path) -> None:
    # As in SQLite: some shares cannot flush a folder, and some folders cannot be read.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _flush(handle)
        finally:
            os.close(handle)


def _flush(handle: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, `fsync` leaves the data in the drive's cache. Not every file system has this.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)
