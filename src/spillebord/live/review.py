"""The review of a record, which a worker makes."""

from msgspec.json import encode

from spillebord.games.record import RefusedEvent, replay
from spillebord.table.shown_names import twins


def review(record: bytes) -> bytes:
    """Takes seconds."""
    try:
        played = replay(record)
    except RefusedEvent as refused:
        raise refused.as_bad_record() from None
    game = played.game
    return encode(
        {
            "game": game.name,
            "seats": played.names,
            "badges": list(played.badges),
            "twins": twins(played.names, played.badges),
            "minded": played.minded,
            "result": played.result,
            "review": game.require(game.reviewer, "review").review(played),
        }
    )
