"""A game of Illusion together gone through again: each card, and how each seat saw it."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.games.illusion.events import Card
from spillebord.games.illusion.review import Front
from spillebord.games.illusion_together.events import Measure
from spillebord.games.illusion_together.mistakes import (
    MissedCard,
    MissedStyle,
    missed_cards,
    missed_styles,
)
from spillebord.games.illusion_together.state import Measuring
from spillebord.games.replay import Replay


class Player(Struct, frozen=True):
    right: int
    picks: int
    """Those that it made; a card that it did not answer is not counted."""
    off: float | None
    """How many points its guesses were off, on average; `None` if it made none."""


class Review(Struct, frozen=True):
    measurings: list[Measuring]
    players: list[Player]
    fronts: dict[Card, dict[str, Front]]
    """Of each card that has a drawing: `all` of it, and its round's colour alone."""
    missed_cards: list[MissedCard]
    missed_styles: list[MissedStyle]


def review(replay: Replay) -> Review:
    steps = zip(replay.events, replay.states[1:], strict=True)
    measurings = [after.last for event, after in steps if isinstance(event, Measure)]
    players = [_player(seat, measurings) for seat in range(len(replay.names))]
    styles = {n: card.drawing.style for n, card in enumerate(replay.setup.deck) if card.drawing}
    return Review(
        measurings,
        players,
        _fronts(replay, measurings),
        missed_cards(measurings, styles),
        missed_styles(measurings, styles),
    )


def _player(seat: Seat, measurings: Sequence[Measuring]) -> Player:
    picks, misses = [], []
    for each in measurings:
        if (answer := each.answers[seat]) is None:
            continue
        if each.question == "gap":
            picks.append(answer in each.right)
        else:
            misses.append(abs(answer - each.share))
    return Player(sum(picks), len(picks), fmean(misses) if misses else None)


def _fronts(replay: Replay, measurings: Sequence[Measuring]) -> dict[Card, dict[str, Front]]:
    arrows = {
        card: each.arrow
        for each in measurings
        for card in (each.card, *(shown.card for shown in each.row))
    }
    return {
        card: {"all": Front.of(drawing, None), arrow: Front.of(drawing, arrow)}
        for card, arrow in arrows.items()
        if (drawing := replay.setup.deck[card].drawing)
    }
