"""Writes the samples that pin a release. Run it on the release itself, and never run it over one.

python -m tests.released.record tests/fixtures/formats/N
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.postgres import Postgres, programs
from tests.released.conversation import converse
from tests.released.people import converse_about_people
from tests.serving import Client, Server, command, play

CONVERSATIONS = {"answers.json": converse, "people.json": converse_about_people}


def unfinished_tables(server):
    """Tables that were left in every kind of position, with every command that was confirmed."""
    tables, sent = {}, []
    do = Client.do

    def noted(client, type, **fields):
        asked = command(type, **fields)
        sent.append((client, asked, seq := do(client, **asked)))
        return seq

    def in_phase(clients, phase):
        return play(clients, stop=lambda view: view["game"]["phase"] == phase)

    Client.do = noted
    host, guest = tables["a lobby"] = server.seat(bots=["easy", "expert"], start=False)
    tables["a lobby"].append(tv := host.join())
    guest.do("rename", seat="s2", name="Åse")
    host.do("remove-seat", seat="s3")
    host.do("reorder", seats=["s4", "s2", "s1"])
    tv.do("claim-seat", seat="s1")
    host.do("refuse-claim", device=2)
    host.do("hand-over", seat="s1", device=2)
    guest.do("claim-seat", seat="s1")
    guest.do("set-aids", aids=["patterns", "one-colour"])
    host.do("configure", game="svineheld", options={"act": 2}, settings={"pace": "lively"})
    host.do("pass-host", device=1)
    guest.do("take-host")
    guest.do("lock", locked=True)

    host, guest = tables["advice in a second game"] = server.seat(settings={"close_calls": True})
    play([host, guest])
    host.do("start", starter=1)
    host.do("end-game")
    host.do("start", starter=0)
    host.do("set-helper", seat="s1", helper=True)
    view = host.view()
    host.do("ask-helper", turn=view["turn"], move=view["moves"][0])

    host, guest = tables["a pause with bots"] = server.seat(bots=["normal"])
    # The other two may finish a game without the host being on turn again.
    while play([host, guest], stop=_on_turn_after_a_reveal)["result"]:
        host.do("start", starter=0)
    guest.do("pause")
    host.do("resume")
    host.do("pause")
    host.do("mind-seat", seat="s1")
    host.do("take-back", seat="s1")
    host.do("mind-seat", seat="s2")

    options, settings = {"act": 2, "wheel": "even"}, {"real_top": True}
    for name in ("face-down chips under a real top", "a raid"):
        host, guest = tables[name] = server.seat("svineheld", options=options, settings=settings)
        in_phase([host, guest], "hide")
        host.move(colour="red")
        guest.move(colour="blue")
        host.move(type="spin")
        guest.move(colour="yellow")
    host.move(type="land", arc=0)

    host, guest = tables["a stopped top"] = server.seat("svineheld")
    host.do("stop", turn=in_phase([host, guest], "bet")["turn"])
    tables["a finished game"] = server.seat("svineheld", bots=["easy"])
    play(tables["a finished game"])
    tables |= _full_tables(server)
    Client.do = do
    return {name: _stored(clients, sent) for name, clients in tables.items()}


def _on_turn_after_a_reveal(view):
    return view["result"] or (view["game"]["last_round"] and view["moves"])


def _full_tables(server):
    host, _ = knocks = server.seat(start=False)
    host.do("lock", locked=True)
    host.do("allow-reactions", allowed=False)
    knocks.append(host.join(knock="Cy"))
    host.join(knock="Dan")
    host.join(knock="Eva")
    host.do("answer-knock", device=2, let_in=True)
    host.do("answer-knock", device=3, let_in=False)

    host, _ = teams = server.seat(start=False)
    teams += (cy := host.join(), dan := host.join(), eva := host.join())
    cy.do("join-team", seat="s1", name="Cy")
    dan.do("wait-for-seat", name="Dan")
    host.do("deal-teams", teams=2)
    host.do("start", starter=0)
    seat = host.view()["seats"][0]["id"]
    for name in ("Eva", "Frej"):
        eva.do("join-team", seat=seat, name=name)
    host.do("answer-join", seat=seat, device=4, name="Eva", let_in=True)
    for name in ("Gro", "Hans", "Rude"):
        dan.do("wait-for-seat", name=name)
    dan.do("leave", name="Gro")
    host.do("remove-person", device=3, name="Hans")
    host.do("remove-name", device=3, name="Rude")

    host, guest = calls = server.seat()
    calls.append(tv := host.join())
    host.move(type="place")
    tv.do("call", turn=tv.view()["turn"], sound=True)
    guest.move(type="doubt")
    next(client for client in (host, guest) if client.view()["moves"]).move(type="place")
    tv.do("call", turn=tv.view()["turn"], sound=False)

    host, guest = match = server.seat(start=False)
    match += (tablet := host.join(), spare := host.join())
    for _ in range(2):
        tablet.do("sit", name="Emma")
    tablet.do("join-team", seat="s2", name="Cy")
    host.do("give-controls", device=1)
    guest.do("set-match", first_to=3)
    guest.do("set-badge", seat="s2", badge=12)
    guest.do("start")
    play(match)
    guest.do("start", game="svineheld")
    spare.do("claim-seat", seat="s2")
    spare.do("join-team", seat="s1", name="Dan")
    host.do("lock", locked=True)
    host.join(knock="Eva")
    return {
        "a match, with requests": match,
        "knocks": knocks,
        "teams, and people who wait": teams,
        "side calls": calls,
    }


def _stored(clients, sent):
    views = [client.view() for client in clients]
    for view in views:
        del view["away"]
        view.pop("host_away", None)
    record = clients[0].request("GET", "/record")
    return {
        "code": clients[0].code,
        "keys": [client.key for client in clients],
        "views": views,
        "record": record.json() if record.is_success else None,
        "commands": [[clients.index(c), asked, seq] for c, asked, seq in sent if c in clients],
    }


def main(sample, scratch):
    folder = sample / "unfinished"
    folder.mkdir(parents=True)
    tables = {}
    with Server(scratch / "sqlite", drawings=16) as server:
        for name, conversation in CONVERSATIONS.items():
            steps = ",\n".join(json.dumps(s, ensure_ascii=False) for s in conversation(server))
            (sample / name).write_text(f"[\n{steps}\n]\n", encoding="utf-8")
        tables["sqlite"] = unfinished_tables(server)
    shutil.copy(server.data / "spillebord.db", folder / "sqlite.db")
    with Postgres() as postgres:
        url = postgres.new_database()
        with Server(scratch / "postgresql", "--database", url, drawings=16) as server:
            tables["postgresql"] = unfinished_tables(server)
        dump = [programs() / "pg_dump", "--inserts", "--no-owner", url]
        lines = subprocess.check_output(dump, encoding="utf-8").splitlines(keepends=True)
    sql = "".join(line for line in lines if line.strip() and not line.startswith(("--", "\\")))
    (folder / "postgresql.sql").write_text(sql, encoding="utf-8")
    (folder / "expected.json").write_text(json.dumps(tables) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
