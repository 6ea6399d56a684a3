"""What may be seen of Illusion: the same for everyone, and no back until it is turned."""

from collections.abc import Collection

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.games.illusion.colours import Colour
from spillebord.games.illusion.events import Card
from spillebord.games.illusion.state import Goal, Laid, Round, State


class View(Struct, frozen=True, gc=False, tag_field="name", tag="illusion"):
    goal: Goal
    round: int
    """The round being played, from 1; the last one, once the game is over."""
    arrow: Colour | None
    row: tuple[Laid, ...]
    top: Card | None
    on_turn: Seat | None
    arrows: tuple[tuple[Colour, ...], ...]
    last_round: Round | None


def view(state: State, seats: Collection[Seat]) -> View:
    over = bool(state.winners)
    return View(
        goal=state.setup.options.goal,
        round=state.rounds_settled + (not over),
        arrow=state.arrow,
        row=state.row,
        top=state.top,
        on_turn=None if over else state.on_turn,
        arrows=state.arrows,
        last_round=state.last_round,
    )
