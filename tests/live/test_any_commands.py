"""Whatever devices send, in whatever order, a table stays sound."""

from spillebord.live.log import Log
from spillebord.table.commands import About
from tests.live.any_command import KINDS, any_command

STEPS = 700
FOR_SENDER_OR_MOMENT = {
    *("not-host", "not-seated", "not-your-seat", "table-locked", "name-was-removed", "no-call"),
    *(
        "game-running",
        "no-game",
        "game-over",
        "paused",
        "host-present",
        "seat-is-bot",
        "not-offered",
    ),
}
BY_NAME = {"join-team"}
"""Someone who has a seat cannot change teams in a game, but a newcomer on her device can join."""
NEED_A_MOMENT = {"remove-card", "stop", "ask-helper", "answer-join", "call"}
"""A walk seldom meets it. Each has tests of its own."""
# These undo much, so they come seldom.
RARE = {"end-game", "remove-seat", "deal-teams", "lock", "pause", "mind-seat", "remove-name"}


def check(table):
    seating, running = table.seating, table.running
    ids = [seat.id for seat in seating.seats]
    assert len(set(ids)) == len({seat.badge for seat in seating.seats}) == len(ids)
    assert {each.seat for each in (*seating.people, *seating.requests)} <= {*ids, None}
    people = [person.id for person in seating.people]
    assert len(set(people)) == len(people)
    assert {request.person for request in seating.requests} <= {*people, None}
    for seat in seating.seats:
        holder = seating.holder(seat.id)
        assert holder is None if seat.bot else holder.name == seat.name
    assert running is None or len(running.result.scores) == len(ids)


def check_may(view, command, refusal):
    """What `may` leaves out is refused, and what it has is refused only for its fields."""
    listed = [*view["seats"], *view["people"], *view.get("requests", ())]
    named = command.get("requests") or [command.get(f) for f in ("person", "request", "seat")]
    subjects = [each for each in listed if each["id"] in named and command["type"] != "answer-join"]
    is_claimed = command["type"] == "hand-over" and "seat" in command and view["table"]["claims"]
    if not all(command["type"] in each["may"] for each in (view, *subjects)):
        assert refusal or is_claimed, (command, view)
    elif subjects or KINDS[command["type"]].about is About.TABLE:
        assert refusal not in FOR_SENDER_OR_MOMENT or command["type"] in BY_NAME, (command, refusal)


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
        command = any_command(server.rng, view := device.view(), type)
        refusal = device.send(**command).get("error", {}).get("code")
        check_may(view, command, refusal)
        if refusal is None:
            accepted.add(type)
        check(live.table)
        # Everyone stays, since a device that is cleared away could not go on.
        server.wait(0.2)
        for each in devices:
            each.view()
    log = Log(host.code, server.tables.services)
    server.run(log.read_on())
    assert log.table == live.table
    return accepted


def test_any_commands_leave_a_sound_table_that_its_log_gives_back(servers):
    evenings = [servers(seed, onlooker_writes_per_minute=STEPS) for seed in range(5)]
    accepted = set().union(*map(accepted_of_any_commands, evenings))
    assert KINDS.keys() - accepted <= NEED_A_MOMENT
