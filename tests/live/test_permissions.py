"""Every command is held to the "Who" that docs/api.md gives it."""

import re

import pytest

from tests.commands import ROOT

FIELDS = {
    "name": "Cy",
    "seat": "s2",
    "seats": ["s2", "s1"],
    "locked": False,
    "turn": 2,
    "move": {"type": "place", "seat": 1, "at": 0},
    "device": 0,
    "helper": True,
    "let_in": True,
    "teams": 2,
    "first_to": 2,
    "badge": 9,
    "card": 1,
    "sound": True,
    "allowed": True,
    "aids": [],
    "tv": True,
    "yes": True,
    "requests": ["r1"],
    "request": "r1",
}
KEPT_OUT = {
    "anyone": set(),
    "host": {"holder", "controls", "onlooker"},
    "host, controls": {"holder", "onlooker"},
    "host, holder": {"controls", "onlooker"},
    "host, team": {"controls", "onlooker"},
    "holder": {"host", "controls", "onlooker"},
    "host, seated": {"onlooker"},
    "seated": {"onlooker"},
    "asker": {"host", "holder", "controls"},
}
ROWS = re.findall(
    rf"^\| (`.*?`) \|(.*?)\| ({'|'.join(KEPT_OUT)}) \|",
    (ROOT / "docs" / "api.md").read_text(encoding="utf-8").split("## Commands")[1],
    re.MULTILINE,
)


@pytest.mark.parametrize(
    ("type", "fields", "who"),
    [(type, fields, who) for types, fields, who in ROWS for type in re.findall("`(.*?)`", types)],
)
def test_only_those_named_may_send_a_command(server, type, fields, who):
    needed = {name: FIELDS[name] for name in re.findall(r"`(\w+)`(?!\?)", fields) if name in FIELDS}
    kept_out = set()
    for number, role in enumerate(("host", "holder", "controls", "onlooker")):
        devices = server.seat(names="ABC")
        devices[0].do("give-controls", device=2)
        devices.append(devices[0].join())
        devices[-1].do("claim-seat", seat="s2")
        answer = devices[number].send(type, **needed)
        if answer.get("error", {}).get("code") in ("not-host", "not-seated", "not-your-seat"):
            kept_out.add(role)
    assert kept_out == KEPT_OUT[who]
