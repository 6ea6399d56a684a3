"""A game of Illusion gone through again, with every card turned over."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.games.illusion.cards import svg
from spillebord.games.illusion.cards.drawing import Drawing
from spillebord.games.illusion.colours import COLOURS, Colour
from spillebord.games.illusion.events import Card, Place
from spillebord.games.illusion.gaps import best_gaps
from spillebord.games.illusion.rules import breaks
from spillebord.games.illusion.state import State
from spillebord.games.replay import Replay

# With fewer placements than this, one lucky guess moves the rate by more than a fifth.
ENOUGH_TO_TELL = 5


class Placement(Struct, frozen=True):
    seat: Seat
    card: Card
    share: int
    at: int
    belongs: int
    """The right gap that is nearest to `at`; `at` itself if the placement was right."""
    breaks: tuple[int, ...]
    """Where the row falls afterwards."""


class ReviewedRound(Struct):
    arrow: Colour
    card: Card
    """The opening card."""
    share: int
    placements: list[Placement] = []
    broken_by: int | None = None
    """Which of the placements first broke the row. A broken row never heals."""
    doubter: Seat | None = None
    """`None` if the record stops in this round."""
    taker: Seat | None = None


class Tally(Struct, frozen=True):
    right: int
    of: int
    rate: float | None
    """`None` while there are too few to tell."""


class Player(Struct, frozen=True):
    placements: Tally
    colours: dict[Colour, Tally]
    doubts: Tally


class Front(Struct, frozen=True):
    """A picture as SVG, for devices with and without patterns."""

    plain: str
    patterned: str

    @classmethod
    def of(cls, drawing: Drawing, only: Colour | None) -> "Front":
        return cls(svg.render(drawing, only=only), svg.render(drawing, only=only, patterns=True))


class Review(Struct, frozen=True):
    rounds: list[ReviewedRound]
    players: list[Player]
    fronts: dict[Card, dict[str, Front]]
    """Of each card that has a drawing: `all` of it, and alone each colour that it was played in."""


def review(replay: Replay) -> Review:
    rounds = _rounds(replay)
    players = [_player(seat, rounds) for seat in range(len(replay.names))]
    return Review(rounds, players, _fronts(replay, rounds))


def _rounds(replay: Replay) -> list[ReviewedRound]:
    rounds: list[ReviewedRound] = []
    states: Sequence[State] = replay.states
    for before, event, after in zip(states, replay.events, states[1:], strict=False):
        if after.arrow and after.row and not before.row:
            rounds.append(ReviewedRound(after.arrow, after.row[0].card, _shares(after)[0]))
        elif isinstance(event, Place):
            _add_placement(rounds[-1], event, after)
        elif after.last_round and before.row and not after.row:
            rounds[-1].doubter = after.last_round.doubter
            rounds[-1].taker = after.last_round.taker
    return rounds


def _shares(state: State) -> list[int]:
    assert state.arrow is not None
    return [state.setup.deck[laid.card].share(state.arrow) for laid in state.row]


def _add_placement(played: ReviewedRound, place: Place, after: State) -> None:
    row = _shares(after)
    falls = breaks(row)
    if falls and played.broken_by is None:
        played.broken_by = len(played.placements)
    share = row.pop(place.at)
    belongs = min(best_gaps(row, share), key=lambda gap: abs(gap - place.at))
    card = after.row[place.at].card
    played.placements.append(Placement(place.seat, card, share, place.at, belongs, falls))


def _player(seat: Seat, rounds: Sequence[ReviewedRound]) -> Player:
    def placed(*colours: Colour) -> Iterator[bool]:
        for played in rounds:
            if played.arrow in colours:
                yield from (p.at == p.belongs for p in played.placements if p.seat == seat)

    return Player(
        placements=_tally(placed(*COLOURS)),
        colours={colour: _tally(placed(colour)) for colour in COLOURS},
        doubts=_tally(played.taker == seat for played in rounds if played.doubter == seat),
    )


def _tally(outcomes: Iterable[bool]) -> Tally:
    counts = Counter(outcomes)
    right, of = counts[True], counts.total()
    return Tally(right, of, right / of if of >= ENOUGH_TO_TELL else None)


def _fronts(replay: Replay, rounds: Sequence[ReviewedRound]) -> dict[Card, dict[str, Front]]:
    arrows: dict[Card, set[Colour]] = {}
    for played in rounds:
        for card in (played.card, *(placement.card for placement in played.placements)):
            arrows.setdefault(card, set()).add(played.arrow)
    return {
        card: {only or "all": Front.of(drawing, only) for only in (None, *sorted(colours))}
        for card, colours in arrows.items()
        if (drawing := replay.setup.deck[card].drawing)
    }
