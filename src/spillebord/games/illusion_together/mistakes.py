"""What a class got wrong: card by card, and style by style."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from msgspec import Struct

from spillebord.games.illusion.events import Card
from spillebord.games.illusion_together.state import Measuring


class Misses(Struct, frozen=True):
    """A miss is an answer that scored nothing."""

    answers: int
    over: int
    """The misses that saw more of the colour than there was."""
    under: int


class MissedCard(Misses, frozen=True):
    number: int
    """Of its measuring."""
    style: str | None


class MissedStyle(Misses, frozen=True):
    style: str
    lean: float | None
    """The middle guess less the true share, on average over its cards that were guessed."""


def missed_cards(measurings: Sequence[Measuring], styles: Mapping[Card, str]) -> list[MissedCard]:
    """Those that anyone missed, the most missed first."""
    return [card for card in _ranked(measurings, styles) if _part(card)]


def missed_styles(measurings: Sequence[Measuring], styles: Mapping[Card, str]) -> list[MissedStyle]:
    """As `missed_cards`. A style's cards that nobody missed count in its favour."""
    by_style: dict[str, list[MissedCard]] = {}
    for card in _ranked(measurings, styles):
        if card.style is not None:
            by_style.setdefault(card.style, []).append(card)
    found = []
    for style, cards in by_style.items():
        leans = [_lean(measurings[card.number - 1]) for card in cards]
        known = [lean for lean in leans if lean is not None]
        found.append(
            MissedStyle(
                answers=sum(card.answers for card in cards),
                over=sum(card.over for card in cards),
                under=sum(card.under for card in cards),
                style=style,
                lean=fmean(known) if known else None,
            )
        )
    return sorted(filter(_part, found), key=_part, reverse=True)


def _ranked(measurings: Sequence[Measuring], styles: Mapping[Card, str]) -> list[MissedCard]:
    furthest_first = sorted(measurings, key=lambda each: abs(_lean(each) or 0), reverse=True)
    cards = [_counted(each, styles.get(each.card)) for each in furthest_first]
    return sorted((card for card in cards if card.answers), key=_part, reverse=True)


def _counted(each: Measuring, style: str | None) -> MissedCard:
    truth = each.share if each.question == "share" else each.right[0]
    given = [(a, won) for a, won in zip(each.answers, each.points, strict=True) if a is not None]
    misses = [answer for answer, won in given if not won]
    over = sum(answer > truth for answer in misses)
    return MissedCard(len(given), over, len(misses) - over, each.number, style)


def _part(misses: Misses) -> float:
    return (misses.over + misses.under) / misses.answers


def _lean(each: Measuring) -> float | None:
    return None if each.middle is None else each.middle - each.share
