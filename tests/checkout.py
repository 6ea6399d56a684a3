"""A copy of the project, as somebody who downloads it has it."""

import shutil
import subprocess

from tests.commands import ROOT


def copy_project(folder):
    listing = ["git", "ls-files", "-coz", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder
