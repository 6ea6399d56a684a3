"""What may be seen of Svineheld: everything but the colour of a rival's face-down chip."""

from collections.abc import Collection

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.games.svineheld.pieces import PARTS, Colour, Part, in_order
from spillebord.games.svineheld.state import Act, Chips, Landing, Phase, State
from spillebord.games.svineheld.wheel import Wheel, chances


class View(Struct, frozen=True, gc=False, tag_field="name", tag="svineheld"):
    act: Act
    wheel: Wheel
    chances: dict[Colour, float]
    phase: Phase
    spin: int
    """The spin being played, from 1; the last one, once the game is over."""
    spinner: Seat
    waiting: tuple[Seat, ...]
    pigs: tuple[tuple[Part, ...], ...]
    pile: dict[Part, int]
    owed: tuple[int, ...]
    bets: Chips
    face_down: tuple[bool, ...]
    hidden: Chips
    """The viewer's own face-down chips. The others' show in `landing`, once the top stops."""
    landing: Landing | None
    last_spin: Landing | None


def view(state: State, seats: Collection[Seat]) -> View:
    pile = dict.fromkeys(PARTS, state.setup.seats)
    for pig in state.pigs:
        for part in pig:
            pile[part] -= 1
    return View(
        act=state.setup.act,
        wheel=state.setup.wheel,
        chances=chances(state.setup.wheel),
        phase=state.phase,
        spin=state.spins_settled + (not state.winners),
        spinner=state.spinner,
        waiting=state.waiting,
        pigs=tuple(map(in_order, state.pigs)),
        pile=pile,
        owed=state.owed,
        bets=state.bets,
        face_down=tuple(chip is not None for chip in state.hidden),
        hidden=tuple(chip if seat in seats else None for seat, chip in enumerate(state.hidden)),
        landing=state.landing,
        last_spin=state.last_spin,
    )
