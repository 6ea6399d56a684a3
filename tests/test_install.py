"""An installed Spillebord serves a playable game from outside the checkout, with no Node."""

import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from spillebord import texts
from tests.checkout import copy_project
from tests.serving import Server, play


def run(*command, **more):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    """The working tree's own files, committed in a repository of their own."""
    copy = copy_project(tmp_path / "Sørens Ø" / "check out")
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "Copy")):
        run("git", *command, cwd=copy)
    return copy


def serves_both_games(folder, command):
    with Server(folder, command=command) as server:
        assert "<base" in server.http.get("/").text
        for file in (texts.PAGE / "static").iterdir():
            assert server.http.get(f"/static/{file.name}").content == file.read_bytes(), file
        assert server.http.get("/texts/da/shell.json").json()
        for game in ("illusion", "svineheld"):
            assert play(server.seat(game, bots=["expert"]))["result"]["winners"]
        assert server.http.post("/api/games/svineheld/print").content.startswith(b"%PDF")


def contents(folder):
    (wheel,) = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        return wheel, {name: archive.read(name) for name in archive.namelist()}


def test_the_play_script_a_wheel_and_git_each_give_a_copy_that_serves(tmp_path, checkout):
    """One test, since installing the dependencies is most of the cost, and is the same for all."""
    script, programs = checkout / "scripts" / "play", checkout / ".venv" / "bin"
    first = run(script, "--help", env=os.environ | {"PIP_COMPILE": "no"})
    assert all(words in first for words in ("Installing", "numpy", "Unpacking"))
    assert "Installing" not in run(script, "--help")
    assert "Usage" in run("env", "-u", "PYTHONPATH", programs / "spillebord", "--help")
    (pth,) = checkout.glob(".venv/lib/*/site-packages/*spillebord*.pth")
    assert pth.read_bytes().isascii()
    pth.write_text("")  # As good as hidden, which it is in an iCloud folder.
    serves_both_games(tmp_path / "played", ["env", "-u", "PYTHONPATH", script])

    pip = ("env", "-u", "PYTHONPATH", programs / "pip")
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", checkout)
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path / "git", f"git+{checkout.as_uri()}")
    wheel, files = contents(tmp_path / "dist")
    assert contents(tmp_path / "git")[1] == files

    run(*pip, "install", "--no-compile", "--no-deps", "--force-reinstall", wheel)
    run(*pip, "check")
    for folder in ("src", "web", "scripts"):
        shutil.rmtree(checkout / folder)
    installed = ["env", "-u", "PYTHONPATH", f"PATH={programs}", "spillebord", "serve"]
    serves_both_games(tmp_path / "installed", installed)
