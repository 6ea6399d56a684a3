"""Whatever devices send, in whatever order, a table stays sound."""

from collections import Counter
from typing import get_args

import msgspec
import pytest

from spillebord.games.registry import NAMES
from spillebord.live.log import Log
from spillebord.table.commands import AnyCommand

STEPS = 700
# These undo much, so they come seldom.
RARE = {"end-game", "remove-seat", "deal-teams", "lock", "pause", "mind-seat", "remove-name"}


def any_command(rng, view):
    kind = rng.choice(get_args(AnyCommand))
    tag = kind.__struct_config__.tag
    if tag in RARE and rng.random() < 0.7:
        return any_command(rng, view)
    seats = [seat["id"] for seat in view["seats"]]
    values = {
        "name": rng.choice(["Ada", "Bo", "#2"]),
        "seat": rng.choice(seats or ["s1"]),
        "seats": rng.sample(seats, len(seats)),
        "device": rng.randrange(4),
        "turn": view["turn"],
        "move": rng.choice(view["moves"] or [{}]),
        "teams": rng.randint(1, 4),
        "game": rng.choice(NAMES),
        "aids": [],
        "first_to": rng.randint(1, 3),
        "badge": rng.randrange(6),
    }
    fields = [f for f in msgspec.structs.fields(kind) if f.name in values or f.type is bool]
    return {"type": tag} | {f.name: values.get(f.name, rng.random() < 0.5) for f in fields}


def check(table):
    seating, running = table.seating, table.running
    ids = [seat.id for seat in seating.seats]
    assert len(set(ids)) == len({seat.badge for seat in seating.seats}) == len(ids)
    assert {p.seat or p.wants for p in seating.people} <= {*ids, None}
    for seat in seating.seats:
        holder = seating.holder(seat.id)
        assert holder is None if seat.bot else holder.name == seat.name
    assert running is None or len(running.result.scores) == len(ids)


@pytest.mark.parametrize("seed", range(5))
def test_any_commands_leave_a_sound_table_that_its_log_gives_back(servers, seed):
    server = servers(seed, onlooker_writes_per_minute=STEPS)
    host = server.open_table()
    devices, done = [host, *(host.join() for _ in range(3))], Counter()
    for _ in range(STEPS):
        boss = devices[host.view()["table"]["host"]]
        device = server.rng.choice([boss, *devices])
        command = any_command(server.rng, device.view())
        done[command["type"]] += device.send(**command)["type"] == "ack"
        check(server.tables.in_memory[host.code].table)
        server.wait(0.2)
    log = Log(host.code, server.tables.services)
    server.run(log.read_on())
    assert log.table == server.tables.in_memory[host.code].table
    assert len(+done) > 20
