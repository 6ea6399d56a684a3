"""Whatever devices send, in whatever order, a table stays sound."""

from spillebord.live.log import Log
from tests.live.any_command import KINDS, any_command

STEPS = 700
NEED_A_MOMENT = {"stop", "ask-helper", "answer-join", "call"}
"""A walk seldom meets it. Each has tests of its own."""
# These undo much, so they come seldom.
RARE = {"end-game", "remove-seat", "deal-teams", "lock", "pause", "mind-seat", "remove-name"}


def check(table):
    seating, running = table.seating, table.running
    ids = [seat.id for seat in seating.seats]
    assert len(set(ids)) == len({seat.badge for seat in seating.seats}) == len(ids)
    assert {p.seat or p.wants for p in seating.people} <= {*ids, None}
    for seat in seating.seats:
        holder = seating.holder(seat.id)
        assert holder is None if seat.bot else holder.name == seat.name
    assert running is None or len(running.result.scores) == len(ids)


def accepted_of_any_commands(server):
    host = server.open_table()
    devices, accepted = [host, *(host.join() for _ in range(3))], set()
    live, weights = server.tables.in_memory[host.code], [0.3 if k in RARE else 1 for k in KINDS]
    for _ in range(STEPS):
        seating = live.table.seating
        if seating.entrance.locked and "knocks" not in devices[0].view()["table"]:
            host.join(knock="Eve")
        hosts = devices[seating.host : seating.host + 1]
        device, (type,) = server.rng.choice(hosts + devices), server.rng.choices([*KINDS], weights)
        if device.send(**any_command(server.rng, device.view(), type))["type"] == "ack":
            accepted.add(type)
        check(live.table)
        server.wait(0.2)
    log = Log(host.code, server.tables.services)
    server.run(log.read_on())
    assert log.table == live.table
    return accepted


def test_any_commands_leave_a_sound_table_that_its_log_gives_back(servers):
    evenings = [servers(seed, onlooker_writes_per_minute=STEPS) for seed in range(5)]
    accepted = set().union(*map(accepted_of_any_commands, evenings))
    assert KINDS.keys() - accepted <= NEED_A_MOMENT
