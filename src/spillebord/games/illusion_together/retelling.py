"""The events of Illusion together, in words."""

from collections.abc import Sequence

from spillebord.games.contract import Begin
from spillebord.games.illusion.events import Arrow, Draw, Place
from spillebord.games.illusion_together.events import Guess, Measure, TogetherEvent
from spillebord.games.illusion_together.state import Measuring, Shown, State


def retell(event: TogetherEvent, after: State, names: Sequence[str]) -> str:
    match event:
        case Begin():
            return "The game begins."
        case Arrow():
            return f"Round {after.round} is about {event.colour}."
        case Draw() if after.card is None:
            return f"Card {event.card} opens the row, with {after.row[0].share} %."
        case Draw():
            task = "placed" if after.question == "gap" else "guessed"
            return f"Card {event.card} is to be {task}."
        case Place():
            return f"{names[event.seat]} puts it {_gap(after.row, event.at)}."
        case Guess():
            return f"{names[event.seat]} guesses {event.share} %."
        case Measure():
            assert after.last is not None
            return _measured(after.last, names)


def _gap(row: Sequence[Shown], at: int) -> str:
    if at == 0:
        return f"before {row[0].share} %"
    if at == len(row):
        return f"after {row[-1].share} %"
    return f"between {row[at - 1].share} % and {row[at].share} %"


def _measured(last: Measuring, names: Sequence[str]) -> str:
    scored = [f"{name} {won}" for name, won in zip(names, last.points, strict=True) if won]
    outcome = f"Points: {', '.join(scored)}." if scored else "Nobody scores."
    return f"Card {last.card} has {last.share} % {last.arrow}. {outcome}"
