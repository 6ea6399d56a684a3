"""A copy of the package and the page's source, for a test that changes and builds them."""

import shutil
import subprocess
import sys

from tests.commands import ROOT

BUILD = ROOT / "scripts" / "build-page"


class PageCopy:
    def __init__(self, root):
        self.root, self.web, self.package = root, root / "web", root / "src" / "spillebord"
        shutil.copytree(ROOT / "web", self.web)
        shutil.copytree(ROOT / "src" / "spillebord", self.package)
        (root / "node_modules").symlink_to(ROOT / "node_modules")
        python = ["env", f"PYTHONPATH={self.package.parent}", sys.executable]
        self.serve = [*python, "-m", "spillebord", "serve"]

    def run(self, *flags):
        command = [BUILD, "--root", self.root, *flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def build(self):
        done = self.run()
        assert done.returncode == 0, done.stderr

    def append(self, path, text):
        with (self.web / path).open("a", encoding="utf-8") as file:
            file.write(text)

    def replace(self, path, old, new):
        text = (self.web / path).read_text(encoding="utf-8")
        assert old in text
        (self.web / path).write_text(text.replace(old, new), encoding="utf-8")
