"""The rules of Illusion."""

from collections.abc import Sequence
from functools import cache
from random import Random

from msgspec.structs import replace

from spillebord.games.contract import Begin, GameOver, NotDue, OutOfTurn, Result, Seat, check_seat
from spillebord.games.illusion.colours import COLOURS, Colour
from spillebord.games.illusion.events import (
    Arrow,
    Card,
    Doubt,
    Draw,
    IllusionEvent,
    MustDoubt,
    MustPlace,
    NoArrowLeft,
    NoSuchGap,
    NotInPile,
    Place,
)
from spillebord.games.illusion.state import Laid, Round, Setup, State

DECK_SIZE = 98
ARROWS = COLOURS * 3
ARROWS_TO_WIN = 3


def start(setup: Setup) -> State:
    return State(
        setup, arrows=((),) * setup.seats, arrows_left=ARROWS, pile=tuple(range(len(setup.deck)))
    )


def waiting(state: State) -> Sequence[Seat]:
    if state.on_turn is None or state.arrow is None or state.needs_card:
        return ()
    return (state.on_turn,)


def moves(state: State, seat: Seat) -> Sequence[IllusionEvent]:
    if seat not in waiting(state):
        return ()
    return _choices(seat, len(state.row), has_card=state.top is not None)


def chance(state: State, rng: Random) -> IllusionEvent | None:
    if state.winners:
        return None
    if state.on_turn is None:
        return Begin(rng.randrange(state.setup.seats))
    if state.arrow is None:
        return Arrow(rng.choice(state.arrows_left))
    if state.needs_card:
        return Draw(rng.choice(state.pile or state.discards))
    return None


def apply(state: State, event: IllusionEvent) -> State:
    if state.winners:
        raise GameOver("The game is over.")
    match event:
        case Draw():
            return _draw(state, event.card)
        case Place():
            return _place(state, event.seat, event.at)
        case Doubt():
            return _doubt(state, event.seat)
        case Arrow():
            return _turn_arrow(state, event.colour)
        case Begin():
            return _begin(state, event.seat)


def result(state: State) -> Result:
    return Result(state.winners, tuple(map(len, state.arrows)))


def breaks(shares: Sequence[int]) -> tuple[int, ...]:
    """Where a row falls. A row without a break is sound, equal neighbours included."""
    return tuple(at for at in range(1, len(shares)) if shares[at] < shares[at - 1])


def is_sound(state: State) -> bool:
    """Whether the row would stand a doubt now."""
    return state.arrow is None or not breaks(_shares(state, state.arrow))


def _shares(state: State, colour: Colour) -> tuple[int, ...]:
    return tuple(state.setup.deck[laid.card].share(colour) for laid in state.row)


@cache
def _choices(seat: Seat, cards: int, *, has_card: bool) -> tuple[IllusionEvent, ...]:
    places = [Place(seat, at) for at in range(cards + 1)] if has_card else []
    doubts = [Doubt(seat)] if cards > 1 else []
    return (*places, *doubts)


def _begin(state: State, starter: Seat) -> State:
    if state.on_turn is not None:
        raise NotDue("The game has begun already.")
    check_seat(starter, state.setup.seats)
    return replace(state, on_turn=starter)


def _turn_arrow(state: State, colour: Colour) -> State:
    if state.on_turn is None or state.arrow is not None:
        raise NotDue("An arrow is turned up only when a round opens.")
    if colour not in state.arrows_left:
        raise NoArrowLeft(f"All three {colour} arrows have been used.")
    at = state.arrows_left.index(colour)
    left = state.arrows_left[:at] + state.arrows_left[at + 1 :]
    row = () if state.top is None else (Laid(state.top, None, 0),)
    return replace(state, arrow=colour, arrows_left=left, row=row, top=None)


def _draw(state: State, card: Card) -> State:
    if state.arrow is None or not state.needs_card:
        raise NotDue("No card is due to be drawn.")
    if not state.pile:
        state = replace(state, pile=state.discards, discards=(), reshuffled=True)
    try:
        at = state.pile.index(card)
    except ValueError:
        raise NotInPile(f"Card {card} is not in the pile.") from None
    pile = state.pile[:at] + state.pile[at + 1 :]
    if not state.row:
        return replace(state, pile=pile, row=(Laid(card, None, 0),))
    return replace(state, pile=pile, top=card)


def _place(state: State, seat: Seat, at: int) -> State:
    _check_turn(state, seat)
    if state.top is None:
        raise MustDoubt("There is no card left to place, so the row must be doubted.")
    if not 0 <= at <= len(state.row):
        raise NoSuchGap(f"There is no gap {at}: the gaps are 0 to {len(state.row)}.")
    row = (*state.row[:at], Laid(state.top, seat, len(state.row)), *state.row[at:])
    return replace(state, row=row, top=None, on_turn=(seat + 1) % state.setup.seats)


def _doubt(state: State, doubter: Seat) -> State:
    colour = _check_turn(state, doubter)
    if len(state.row) < 2:
        raise MustPlace("A row of one card cannot be doubted.")
    shares = _shares(state, colour)
    faults = breaks(shares)
    last_placer = (doubter - 1) % state.setup.seats
    taker = doubter if faults else last_placer
    return _settle(
        state, Round(state.rounds_settled + 1, colour, state.row, shares, faults, doubter, taker)
    )


def _settle(state: State, settled: Round) -> State:
    arrows = list(state.arrows)
    arrows[settled.taker] += (settled.arrow,)
    return replace(
        state,
        arrows=tuple(arrows),
        arrow=None,
        row=(),
        discards=state.discards + tuple(laid.card for laid in state.row),
        on_turn=settled.taker,
        last_round=settled,
        winners=_winners(state, [len(held) for held in arrows]),
    )


def _winners(state: State, scores: Sequence[int]) -> tuple[Seat, ...]:
    most = max(scores)
    if state.setup.options.goal == "three-arrows":
        over = most == ARROWS_TO_WIN
    else:
        over = not state.arrows_left
    return tuple(seat for seat, score in enumerate(scores) if score == most) if over else ()


def _check_turn(state: State, seat: Seat) -> Colour:
    """The round's colour, if it is this seat's turn."""
    if state.arrow is None or state.needs_card:
        raise NotDue("Nobody can move until the arrow and the cards are turned up.")
    if seat != state.on_turn:
        check_seat(seat, state.setup.seats)
        raise OutOfTurn(f"It is seat {state.on_turn}'s turn, not seat {seat}'s.")
    return state.arrow
