"""The files to double-click, and the installer's choices, with stand-ins for Python and pip."""

import runpy
import shutil
import subprocess
import sys

import pytest

from tests.commands import ROOT

MAC, WINDOWS = "Start on Mac.command", "Start on Windows.bat"
NO_WHEEL = "ERROR: No matching distribution found for numpy"


def script(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)


@pytest.fixture
def double_click(tmp_path):
    """Its `scripts/play` says that it ran, and ends with the status that it is given."""
    folder = tmp_path / "Søren's games"
    script(folder / "scripts" / "play", "import sys; print('Playing'); sys.exit(int(sys.argv[1]))")
    shutil.copy(ROOT / MAC, folder)

    def click(status=0, **pythons):
        for name, text in pythons.items():
            script(tmp_path / "my bin" / name.replace("_", "."), text)
        env = {"SPILLEBORD_PYTHON_FOLDERS": str(tmp_path / "my bin")}
        command = [folder / MAC, str(status)]
        done = subprocess.run(command, env=env, input="\n", capture_output=True, text=True)
        return done.returncode, done.stdout

    return click


REAL = f'exec "{sys.executable}" "$@"'
OLD = f'exec "{sys.executable}" -c "import sys; sys.version_info = (3, 9); $2"'


def test_the_mac_launcher_finds_a_python_that_is_new_enough(double_click):
    assert double_click(python3=OLD, python3_13=REAL) == (0, "Playing\n")


@pytest.mark.parametrize(
    ("pythons", "cause"),
    [
        ({}, "not on this computer"),
        ({"python3": "exit 1"}, "not on this computer"),
        ({"python3": OLD}, "too old"),
        ({"python3": REAL}, "has stopped"),
    ],
)
def test_the_mac_launcher_says_what_is_wrong_and_waits(double_click, pythons, cause):
    status, said = double_click(3, **pythons)
    assert (status, cause in said, "Press Return" in said) == (1, True, True), said


def test_each_launcher_has_its_systems_line_ends():
    assert b"\r" not in (ROOT / MAC).read_bytes()
    batch = (ROOT / WINDOWS).read_bytes()
    assert batch.isascii()
    assert batch.count(b"\n") == batch.count(b"\r\n")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Each Python is a shell script, whose pip does as the test says. Gives the one in use."""
    for name in ("pyproject.toml", "constraints.txt", "scripts/environment.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)

    def installed(**pips):
        for name, pip in pips.items():
            script(
                tmp_path / "bin" / name.replace("_", "."),
                f'case "$*" in -c*) echo {name};; *"-m venv"*) /bin/mkdir -p .venv/bin;'
                f' /bin/cp "$0" .venv/bin/python;; {pip};; esac',
            )
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        monkeypatch.setattr(sys, "executable", str(tmp_path / "bin" / "python3"))
        python = runpy.run_path(str(tmp_path / "scripts" / "environment.py"))["ensure"]()
        return subprocess.check_output([python, "-c"], text=True).strip()

    return installed


def failing(arguments, words=NO_WHEEL):
    return f'*"{arguments}"*) echo {words}; exit 1'


def test_a_python_that_the_pinned_packages_lack_gets_others(install):
    assert install(python3=failing("constraints.txt"), python3_12=failing("never")) == "python3"


def test_a_python_with_no_packages_gives_way_to_another_that_is_installed(install):
    assert install(python3=failing(" -e "), python3_12=failing("never")) == "python3_12"


@pytest.mark.parametrize(
    ("pip", "advice"),
    [
        (failing(" -e "), "Install Python 3.13"),
        (failing("install"), "needs the internet"),
        (failing("install", "No space left on device"), "No space left"),
    ],
)
def test_an_installation_that_fails_says_what_to_do(install, pip, advice):
    with pytest.raises(SystemExit, match=advice):
        install(python3=pip)
