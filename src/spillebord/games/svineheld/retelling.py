"""Svineheld's events in words."""

from collections.abc import Sequence

from spillebord.games.contract import Begin
from spillebord.games.svineheld.events import Bet, Hide, Land, Raid, Spin, SvineheldEvent, Take
from spillebord.games.svineheld.state import State


def retell(event: SvineheldEvent, after: State, names: Sequence[str]) -> str:
    if isinstance(event, Land):
        won = after.setup.wheel.arc(event.arc)
        where = "no clear arc" if event.arc is None else f"arc {event.arc}"
        return f"The top stops in {where}: {won.colour} wins and pays {won.pays}."
    name = names[event.seat]
    match event:
        case Begin():
            return f"{name} is the first spinner."
        case Take():
            return f"{name} takes the {event.part}."
        case Hide():
            return f"{name} lays {event.colour or 'no chip'} face down."
        case Spin():
            return f"{name} spins the top."
        case Bet():
            return f"{name} bets on {event.colour}."
        case Raid():
            neighbour = names[after.neighbour(event.seat)]
            if event.part is None:
                return f"{name} leaves {neighbour} in peace."
            landing = after.landing or after.last_spin
            assert landing is not None
            fate = "keeps it" if landing.raids[-1].kept else "puts it in the pile"
            return f"{name} raids {neighbour} for the {event.part}, and {fate}."
