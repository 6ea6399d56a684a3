"""The rules of Illusion together."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache
from random import Random
from statistics import median
from typing import TypeVar

from msgspec.structs import replace

from spillebord.games.contract import Begin, GameOver, NotDue, OutOfTurn, Result, Seat, check_seat
from spillebord.games.illusion.colours import Colour
from spillebord.games.illusion.events import (
    Arrow,
    Card,
    Draw,
    NoArrowLeft,
    NoSuchGap,
    NotInPile,
    Place,
)
from spillebord.games.illusion.rules import ARROWS
from spillebord.games.illusion_together.events import Guess, Measure, NoSuchShare, TogetherEvent
from spillebord.games.illusion_together.state import (
    CARDS_IN_A_ROUND,
    Measuring,
    Question,
    Setup,
    Shown,
    State,
)

T = TypeVar("T")

SHARES = range(101)
EXACT_GUESS = 5


def start(setup: Setup) -> State:
    return State(
        setup,
        scores=(0,) * setup.seats,
        answers=(None,) * setup.seats,
        arrows_left=ARROWS,
        pile=tuple(range(len(setup.deck))),
    )


def waiting(state: State) -> Sequence[Seat]:
    if state.card is None:
        return ()
    return tuple([seat for seat in state.asked if state.answers[seat] is None])


def moves(state: State, seat: Seat) -> Sequence[TogetherEvent]:
    if state.card is None or seat not in state.asked or state.answers[seat] is not None:
        return ()
    return _places(seat, len(state.row)) if state.question == "gap" else _guesses(seat)


def chance(state: State, rng: Random) -> TogetherEvent | None:
    if state.is_over:
        return None
    if not state.has_begun:
        return Begin(0)
    if state.is_between_rounds:
        return Arrow(rng.choice(state.arrows_left))
    if state.card is None:
        return Draw(rng.choice(state.pile)) if state.pile else None
    return None if None in state.answers[: len(state.asked)] else Measure()


def apply(state: State, event: TogetherEvent) -> State:
    if state.is_over:
        raise GameOver("The game is over.")
    match event:
        case Place():
            return _place(state, event.seat, event.at)
        case Guess():
            return _guess(state, event.seat, event.share)
        case Measure():
            return _measure(state)
        case Draw():
            return _draw(state, event.card)
        case Arrow():
            return _turn_arrow(state, event.colour)
        case Begin():
            return _begin(state, event.seat)


def result(state: State) -> Result:
    return Result(state.winners, state.scores)


def with_another_seat(state: State) -> State:
    """It has answered nothing and scored nothing so far."""
    last = state.last
    return replace(
        state,
        setup=replace(state.setup, seats=state.setup.seats + 1),
        scores=(*state.scores, 0),
        answers=(*state.answers, None),
        late=state.late + (state.card is not None),
        last=last and replace(last, answers=(*last.answers, None), points=(*last.points, 0)),
    )


def right_gaps(row: Sequence[Shown], share: int) -> range:
    """Where the row would be sound with a card of this share: on either side of its equals."""
    shares = [shown.share for shown in row]
    return range(bisect_left(shares, share), bisect_right(shares, share) + 1)


def points_for_guess(guess: int, share: int) -> int:
    return max(EXACT_GUESS - abs(guess - share), 0)


@cache
def _places(seat: Seat, cards: int) -> tuple[Place, ...]:
    return tuple(Place(seat, at) for at in range(cards + 1))


@cache
def _guesses(seat: Seat) -> tuple[Guess, ...]:
    return tuple(Guess(seat, share) for share in SHARES)


def _begin(state: State, seat: Seat) -> State:
    if state.has_begun:
        raise NotDue("The game has begun already.")
    check_seat(seat, state.setup.seats)
    return replace(state, has_begun=True)


def _turn_arrow(state: State, colour: Colour) -> State:
    if not (state.has_begun and state.is_between_rounds):
        raise NotDue("An arrow is turned up only when a round opens.")
    if colour not in state.arrows_left:
        raise NoArrowLeft(f"All three {colour} arrows have been used.")
    left = _without(state.arrows_left, state.arrows_left.index(colour))
    return replace(state, round=state.round + 1, arrow=colour, arrows_left=left, row=())


def _draw(state: State, card: Card) -> State:
    if state.arrow is None or state.is_between_rounds or state.card is not None:
        raise NotDue("No card is due to be drawn.")
    if card not in state.pile:
        raise NotInPile(_why_not_in_pile(state, card))
    pile = _without(state.pile, state.pile.index(card))
    if not state.row:
        opening = Shown(card, state.setup.deck[card].share(state.arrow))
        return replace(state, pile=pile, row=(opening,))
    return replace(state, pile=pile, card=card)


def _place(state: State, seat: Seat, at: int) -> State:
    _check_may_answer(state, seat, "gap")
    if not 0 <= at <= len(state.row):
        raise NoSuchGap(f"There is no gap {at}: the gaps are 0 to {len(state.row)}.")
    return _answer(state, seat, at)


def _guess(state: State, seat: Seat, share: int) -> State:
    _check_may_answer(state, seat, "share")
    if share not in SHARES:
        raise NoSuchShare(f"A share is 0 to 100 %, not {share}.")
    return _answer(state, seat, share)


def _answer(state: State, seat: Seat, answer: int) -> State:
    return replace(state, answers=(*state.answers[:seat], answer, *state.answers[seat + 1 :]))


def _measure(state: State) -> State:
    card, arrow, question, row = state.card, state.arrow, state.question, state.row
    if card is None or arrow is None or question is None:
        raise NotDue("There is no card to measure.")
    share = state.setup.deck[card].share(arrow)
    right = right_gaps(row, share)
    middle = None
    if question == "gap":
        points = [len(row) if pick in right else 0 for pick in state.answers]
    else:
        points = [0 if guess is None else points_for_guess(guess, share) for guess in state.answers]
        guesses = [guess for guess in state.answers if guess is not None]
        middle = float(median(guesses)) if guesses else None
    if question == "gap" or state.setup.options.questions == "estimates":
        row = (*row[: right[-1]], Shown(card, share), *row[right[-1] :])
    return replace(
        state,
        scores=tuple(score + won for score, won in zip(state.scores, points, strict=True)),
        answers=(None,) * state.setup.seats,
        row=row,
        card=None,
        late=0,
        last=Measuring(
            number=state.measured + 1,
            round=state.round,
            arrow=arrow,
            question=question,
            row=state.row,
            card=card,
            share=share,
            right=tuple(right),
            answers=state.answers,
            points=tuple(points),
            middle=middle,
        ),
    )


def _check_may_answer(state: State, seat: Seat, question: Question) -> None:
    check_seat(seat, state.setup.seats)
    if state.question is None:
        raise NotDue("Nobody can answer until the next card is drawn.")
    if state.question != question:
        raise NotDue(f"This card asks for a {state.question}, not for a {question}.")
    if state.answers[seat] is not None:
        raise OutOfTurn(f"Seat {seat} has answered already.")
    if seat not in state.asked:
        raise OutOfTurn(f"Seat {seat} begins with the next card.")


def _why_not_in_pile(state: State, card: Card) -> str:
    cards, needed = len(state.setup.deck), state.setup.options.rounds * CARDS_IN_A_ROUND
    if not state.pile:
        return f"The deck has run out: it has {cards} cards, and this game needs {needed}."
    if state.has_shown(card):
        return f"Card {card} has come already, and no card comes twice."
    return f"There is no card {card}: the cards are 0 to {cards - 1}."


def _without(items: tuple[T, ...], at: int) -> tuple[T, ...]:
    return items[:at] + items[at + 1 :]
