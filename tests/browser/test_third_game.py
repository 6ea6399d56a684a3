"""A third game needs its two folders and one line, and then works everywhere."""

import json
import os
import re
import shutil

from playwright.sync_api import expect

from tests.commands import FIXTURES, spillebord
from tests.page_copy import PageCopy
from tests.serving import Server


def test_a_third_game_is_played_replayed_and_simulated(tmp_path, devices):
    copy = PageCopy(tmp_path)
    package = copy.package
    shutil.copytree(FIXTURES / "third_game" / "games", package / "games", dirs_exist_ok=True)
    shutil.copytree(FIXTURES / "third_game" / "web", copy.web, dirs_exist_ok=True)
    copy.build()
    registry = package / "games" / "registry.py"
    registry.write_text(registry.read_text().replace("NAMES = (", 'NAMES = ("sticks", '))

    with Server(tmp_path, command=copy.serve) as server:
        (tablet,) = server.seat("sticks", names=["Ada"], start=False)
        tablet.do("sit", name="Bo")
        tablet.do("start", starter=0)
        device = devices().at(tablet)
        for left in (5, 3, 1):
            device.button("Take 2").click()
            expect(device.page.get_by_role("heading", name=f"{left} left")).to_be_visible()
        device.button("Take 1").click()
        expect(device.page.locator(".winner")).to_contain_text("1 last stick")
        expect(device.button("Review")).to_have_count(0)
        front = devices().open(server.url)
        expect(front.page.get_by_text("The last one wins.")).to_be_visible()
        front.page.locator("[data-game=sticks] + a").click()
        expect(front.button("Next bot: Random")).to_be_visible()
        expect(front.button("Print a set")).to_have_count(0)
        (tmp_path / "record.json").write_text(json.dumps(tablet.record()))
        assert 400 <= server.http.post("/api/games/sticks/print").status_code < 500
        device.page.goto("about:blank")

    env = os.environ | {"PYTHONPATH": str(package.parent)}
    assert "Won by Bo." in spillebord("replay", tmp_path / "record.json", env=env).stdout
    simulated = spillebord("simulate", "sticks", "--bots", "easy,expert", "--games", 9, env=env)
    assert re.match(r"9 games .*A game takes [\d.]+ events", simulated.stdout, re.DOTALL)
