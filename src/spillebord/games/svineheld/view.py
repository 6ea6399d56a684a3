"""What may be seen of Svineheld: everything but the colour of a rival's face-down chip."""

from collections.abc import Collection
from functools import lru_cache

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.games.svineheld.pieces import PARTS, Colour, Part, Pig, in_order
from spillebord.games.svineheld.rules import tie_break
from spillebord.games.svineheld.state import Act, Chips, Landing, Phase, State, neighbours
from spillebord.games.svineheld.wheel import Wheel, chances, pay_ranges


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
    pays: dict[Colour, tuple[int, int]]
    """The least and the most that each chip can win."""
    neighbours: tuple[Seat, ...]
    """The seat that each seat may raid."""
    leaders: tuple[Seat, ...]
    """Those with most parts, unless all are level."""
    tie_break: tuple[int, ...]
    """If several pigs were finished in the last spin: their pieces in all, the most first."""


def view(state: State, seats: Collection[Seat]) -> View:
    pigs, pile, leaders = _standing(state.pigs)
    return View(
        act=state.setup.act,
        wheel=state.setup.wheel,
        chances=chances(state.setup.wheel),
        phase=state.phase,
        spin=state.spins_settled + (not state.winners),
        spinner=state.spinner,
        waiting=state.waiting,
        pigs=pigs,
        pile=pile.copy(),
        owed=state.owed,
        bets=state.bets,
        face_down=tuple([chip is not None for chip in state.hidden]),
        hidden=tuple([chip if seat in seats else None for seat, chip in enumerate(state.hidden)]),
        landing=state.landing,
        last_spin=state.last_spin,
        pays=pay_ranges(state.setup.wheel),
        neighbours=neighbours(state.setup.seats),
        leaders=leaders,
        tie_break=tie_break(state),
    )


@lru_cache(maxsize=1024)
def _standing(
    pigs: tuple[Pig, ...],
) -> tuple[tuple[tuple[Part, ...], ...], dict[Part, int], tuple[Seat, ...]]:
    """The pigs in order, the pile and the leaders, which most moves leave as they are."""
    pile = dict.fromkeys(PARTS, len(pigs))
    for pig in pigs:
        for part in pig:
            pile[part] -= 1
    most = max(map(len, pigs))
    ahead = tuple([seat for seat, pig in enumerate(pigs) if len(pig) == most])
    return tuple(map(in_order, pigs)), pile, ahead if len(ahead) < len(pigs) else ()
