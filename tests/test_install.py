"""An installed Spillebord serves a playable game from outside the checkout, with no Node."""

import shutil
import subprocess
import sys
import venv

import pytest

from spillebord import texts
from tests.commands import ROOT
from tests.serving import Server, play


def run(*command, **more):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    """The working tree's own files, committed in a repository of their own."""
    copy = tmp_path / "checkout"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "Copy")):
        run("git", *command, cwd=copy)
    return copy


def serves_both_games(folder, command):
    with Server(folder, command=command) as server:
        assert "<base" in server.http.get("/").text
        for file in texts.WEB.rglob("*"):
            if file.suffix in (".js", ".css", ".json", ".svg"):
                served = server.http.get(f"/static/{file.relative_to(texts.WEB).as_posix()}")
                assert served.content == file.read_bytes(), file
        assert server.http.get("/texts/da/shell.json").json()
        for game in ("illusion", "svineheld"):
            assert play(server.seat(game, bots=["expert"]))["result"]["winners"]
        assert server.http.post("/api/games/svineheld/print").content.startswith(b"%PDF")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_both_games(tmp_path, checkout, source):
    package = f"git+{checkout.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", checkout)
        (package,) = (tmp_path / "dist").glob("*.whl")
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / "bin"
    run(programs / "pip", "install", "--no-compile", "-c", checkout / "constraints.txt", package)
    shutil.rmtree(checkout)
    serves_both_games(tmp_path / "elsewhere", ["env", f"PATH={programs}", "spillebord", "serve"])


def test_the_play_script_sets_up_a_fresh_checkout(tmp_path, checkout):
    script = checkout / "scripts" / "play"
    assert "Installing" in run(script, "--help")
    assert "Installing" not in run(script, "--help")
    serves_both_games(tmp_path / "elsewhere", [script])
