"""The bots that play by rules of thumb, as people do."""

from collections.abc import Iterable

from spillebord.games.contract import Decision
from spillebord.games.svineheld.events import Bet, Hide, Raid, SvineheldEvent
from spillebord.games.svineheld.pieces import COLOURS, PARTS, Colour
from spillebord.games.svineheld.view import View
from spillebord.games.svineheld.wheel import expected_parts

Choice = Decision[SvineheldEvent, View]

EASY_FORGETS_TO_HIDE = 0.1


def easy(decision: Choice) -> SvineheldEvent:
    """Bets on the colours that it sees most of, and hides any chip at all."""
    view, seat, rng = decision.view, decision.seat, decision.rng
    if view.phase == "bet":
        open_chips = _open_chips(decision)
        return Bet(seat, rng.choices(open_chips, [view.chances[c] + 0.01 for c in open_chips])[0])
    if view.phase == "hide":
        return Hide(seat, None if rng.random() < EASY_FORGETS_TO_HIDE else rng.choice(COLOURS))
    return _any_part(decision)


def normal(decision: Choice) -> SvineheldEvent:
    """Bets for the most parts on average, and hides the likeliest of its other chips."""
    view, seat = decision.view, decision.seat
    if view.phase == "bet":
        return Bet(seat, _richest(decision, _open_chips(decision)))
    if view.phase == "hide":
        bet = _richest(decision, COLOURS)
        return Hide(seat, _best(decision, {c: view.chances[c] for c in COLOURS if c != bet}))
    return _any_part(decision)


def _open_chips(decision: Choice) -> list[Colour]:
    return [colour for colour in COLOURS if colour != decision.view.hidden[decision.seat]]


def _richest(decision: Choice, chips: Iterable[Colour]) -> Colour:
    lacking = len(PARTS) - len(decision.view.pigs[decision.seat])
    return _best(decision, {c: expected_parts(decision.view.wheel, c, lacking) for c in chips})


def _best(decision: Choice, worth: dict[Colour, float]) -> Colour:
    most = max(worth.values())
    return decision.rng.choice([chip for chip in worth if worth[chip] > most - 1e-9])


def _any_part(decision: Choice) -> SvineheldEvent:
    declining = Raid(decision.seat, None)
    return decision.rng.choice([move for move in decision.moves if move != declining])
