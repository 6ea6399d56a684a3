"""Sets up .venv for scripts/play and scripts/test, on any system, and only when it is stale."""

import hashlib
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMPS = VENV / "spillebord-installed"


def ensure(extra: str = "") -> Path:
    """The Python of an environment that has the project, and this extra, installed."""
    recipe = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(b"".join([*recipe, bytes(ROOT)])).hexdigest()
    stamp = STAMPS / (extra or "play")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return PYTHON
    print("Installing what Spillebord needs. This takes a minute, the first time only.", flush=True)
    if not PYTHON.exists():
        _create()
    project = f".[{extra}]" if extra else "."
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "-c", "constraints.txt", "-e"]
    if subprocess.run([*install, project], cwd=ROOT, check=False).returncode:
        sys.exit("The installation failed; pip says why above. It needs the internet once.")
    STAMPS.mkdir(exist_ok=True)
    for done in {stamp, STAMPS / "play"}:
        done.write_text(wanted)
    return PYTHON


def _create() -> None:
    try:
        venv.create(VENV, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    except (subprocess.CalledProcessError, SystemExit):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python cannot make a virtual environment. On Debian: apt install python3-venv")
