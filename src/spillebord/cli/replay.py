"""`spillebord replay`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spillebord.errors import BadFile, Refusal

if TYPE_CHECKING:
    from spillebord.games.record import Record


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print only how it stands.")] = False,
) -> None:
    """Check a record against the rules, and retell it."""
    from spillebord.games import record

    try:
        played = record.replay(_read(file))
    except record.RefusedEvent as refused:
        raise _failure(refused.refusal, refused.index, as_json=as_json) from None
    except Refusal as refusal:
        raise _failure(refusal, None, as_json=as_json) from None
    typer.echo(json.dumps(_standing(played)) if as_json else _story(played))


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise BadFile(f"Cannot read {file}: {error.strerror}.") from None


def _failure(refusal: Refusal, event: int | None, *, as_json: bool) -> Exception:
    if not as_json:
        return refusal if event is None else type(refusal)(f"Event {event}: {refusal}")
    error = {"code": refusal.code, "message": str(refusal), "event": event}
    typer.echo(json.dumps({"error": error}))
    return typer.Exit(1)


def _standing(played: "Record") -> dict[str, object]:
    result = played.result
    return {
        "over": bool(result.winners),
        "winners": result.winners,
        "scores": result.scores,
        "waiting": played.waiting,
    }


def _story(played: "Record") -> str:
    names = [_shown(name, seat, played.names) for seat, name in enumerate(played.names)]
    steps = enumerate(zip(played.events, played.states[1:], strict=True))
    lines = [
        f"{n:4}  {played.game.recording.retell(event, after, names)}" for n, (event, after) in steps
    ]
    winners, scores = played.result.winners, played.result.scores
    lines += ["", ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))]
    if winners:
        lines.append(f"Won by {' and '.join(names[seat] for seat in winners)}.")
    else:
        waiting = " and ".join(names[seat] for seat in played.waiting) or "chance"
        lines.append(f"The game is not over. It waits for {waiting}.")
    return "\n".join(lines)


def _shown(name: str, seat: int, names: tuple[str, ...]) -> str:
    """A name that cannot steer the terminal, and is told apart from its twin."""
    from spillebord.table.names import steers_text

    plain = "".join("\ufffd" if steers_text(character) else character for character in name)
    return f"{plain} (seat {seat})" if names.count(name) > 1 else plain
