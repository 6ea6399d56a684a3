"""Importing this starts the script again under a newer Python, if this one is too old."""

import os
import shutil
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    for newer in filter(None, (shutil.which(f"python3.{minor}") for minor in range(20, 10, -1))):
        os.execv(newer, [newer, *sys.argv])
    sys.exit("Spillebord needs Python 3.11 or newer, from python.org.")
