"""A plausible command of any kind, made from the command's own fields."""

from typing import get_args

import msgspec

from spillebord.games.contract import LEVELS
from spillebord.games.registry import NAMES
from spillebord.table.commands import AnyCommand

KINDS = {kind.__struct_config__.tag: kind for kind in get_args(AnyCommand)}


def any_command(rng, view, type):
    """A field that is missing here fails every test that uses it."""
    seats = [seat["id"] for seat in view["seats"]]
    table = view["table"]
    asking = [*table.get("knocks", ()), *table["claims"], *table.get("waiting", ())]
    requests = [request["id"] for request in view.get("requests", [{"id": "r1"}])]
    values = {
        "name": rng.choice(["Ada", "Bo", "#2"]),
        "seat": rng.choice(seats or ["s1"]),
        "seats": rng.sample(seats, len(seats)),
        "device": rng.randrange(4),
        "turn": view["turn"],
        "move": rng.choice(view["moves"] or [{}]),
        "teams": rng.randint(1, 4),
        "game": rng.choice(NAMES),
        "options": {},
        "settings": {},
        "level": rng.choice(LEVELS[:3]),
        "starter": rng.choice([None, 0]),
        "aids": rng.choice([[], ["patterns"]]),
        "first_to": rng.randint(1, 3),
        "card": 1,
        "badge": rng.randrange(6),
        "person": rng.choice(view["people"] or [{"id": "p1"}])["id"],
        "request": rng.choice(requests),
        "requests": rng.sample(requests, rng.randint(1, len(requests))),
        **rng.choice([{}, *asking]),
    }
    older = getattr(KINDS[type], "older_fields", ())
    left_out = {"id", *rng.choice([older, ["person"]])}
    fields = (field for field in msgspec.structs.fields(KINDS[type]) if field.name not in left_out)
    return {"type": type} | {
        field.name: rng.random() < 0.5 if field.type is bool else values[field.name]
        for field in fields
    }
