"""The rules of Svineheld."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from spillebord.games.contract import Begin, GameOver, NotDue, OutOfTurn, Result, Seat, check_seat
from spillebord.games.svineheld.events import (
    Bet,
    ChipIsHidden,
    Hide,
    Land,
    NeighbourLacksPart,
    NoSuchArc,
    PartDoesNotFit,
    Raid,
    Spin,
    SvineheldEvent,
    Take,
)
from spillebord.games.svineheld.pieces import COLOURS, PARTS, WHOLE_PIG, Colour, Part, Pig, in_order
from spillebord.games.svineheld.state import Landing, Phase, Raided, Setup, State, Taken
from spillebord.games.svineheld.wheel import ARCS

T = TypeVar("T")

OPENING_PARTS = 2


def start(setup: Setup) -> State:
    no_chips = (None,) * setup.seats
    return State(
        setup,
        pigs=(frozenset(),) * setup.seats,
        owed=(OPENING_PARTS,) * setup.seats,
        bets=no_chips,
        hidden=no_chips,
    )


def waiting(state: State) -> Sequence[Seat]:
    return state.waiting


def moves(state: State, seat: Seat) -> Sequence[SvineheldEvent]:
    if seat not in state.waiting:
        return ()
    match state.phase:
        case "bet":
            return _bets(seat, state.hidden[seat])
        case "take":
            return _takes(seat, state.pigs[seat])
        case "hide":
            return _hides(seat)
        case "raid":
            return [Raid(seat, part) for part in (*in_order(_loot(state, seat)), None)]
    return (Spin(seat),)


def chance(state: State, rng: Random) -> SvineheldEvent | None:
    if state.phase == "bet" and not state.waiting:
        return Land(state.setup.wheel.land(rng))
    if state.phase == "begin":
        return Begin(rng.randrange(state.setup.seats))
    return None


def apply(state: State, event: SvineheldEvent) -> State:
    match event:
        case Bet():
            return _bet(state, event.seat, event.colour)
        case Take():
            return _take(state, event.seat, event.part)
        case Hide():
            return _hide(state, event.seat, event.colour)
        case Spin():
            return _spin(state, event.seat)
        case Land():
            return _land(state, event.arc)
        case Raid():
            return _raid(state, event.seat, event.part)
        case Begin():
            return _begin(state, event.seat)


def result(state: State) -> Result:
    return Result(state.winners, tuple(map(len, state.pigs)))


def tie_break(state: State) -> tuple[int, ...]:
    """The pieces in all of those who finished in the same spin, the most first."""
    if not state.winners:
        return ()
    pieces = sorted((state.pieces[seat] for seat in _finishers(state)), reverse=True)
    return tuple(pieces) if len(pieces) > 1 else ()


def _begin(state: State, spinner: Seat) -> State:
    _check_phase(state, "begin")
    check_seat(spinner, state.setup.seats)
    return replace(state, phase="take", spinner=spinner, waiting=_clockwise(state.setup.seats))


def _hide(state: State, seat: Seat, colour: Colour | None) -> State:
    _check_turn(state, seat, "hide")
    hidden = _with(state.hidden, seat, colour)
    if others := _without(state.waiting, seat):
        return replace(state, hidden=hidden, waiting=others)
    return replace(state, hidden=hidden, phase="spin", waiting=(state.spinner,))


def _spin(state: State, seat: Seat) -> State:
    _check_turn(state, seat, "spin")
    return replace(state, phase="bet", waiting=_clockwise(state.setup.seats))


def _bet(state: State, seat: Seat, colour: Colour) -> State:
    _check_turn(state, seat, "bet")
    if colour == state.hidden[seat]:
        raise ChipIsHidden("The chip that lies face down cannot be thrown too.")
    bets = _with(state.bets, seat, colour)
    return replace(state, bets=bets, waiting=_without(state.waiting, seat))


def _land(state: State, arc: int | None) -> State:
    _check_phase(state, "bet")
    if arc is not None and not 0 <= arc < ARCS:
        raise NoSuchArc(f"There is no arc {arc}: the arcs are 0 to {ARCS - 1}.")
    won = state.setup.wheel.arc(arc)
    number = state.spins_settled + 1
    landing = Landing(number, state.spinner, arc, won.colour, won.pays, state.bets, state.hidden)
    if won.colour not in state.hidden:
        return _pay_out(state, landing)
    seats = _clockwise(state.setup.seats, state.spinner)
    raiders = tuple(seat for seat in seats if state.hidden[seat] == won.colour)
    return _next_raid(replace(state, raiders=raiders), landing)


def _next_raid(state: State, landing: Landing) -> State:
    for at, raider in enumerate(state.raiders):
        if len(state.pigs[state.neighbour(raider)]) > 1:
            later = state.raiders[at + 1 :]
            return replace(state, phase="raid", waiting=(raider,), raiders=later, landing=landing)
        landing = replace(landing, spared=(*landing.spared, raider))
    return _pay_out(state, landing)


def _loot(state: State, raider: Seat) -> Pig:
    """The neighbour's parts that fit; or if none does, any of them, for the pile."""
    theirs = state.pigs[state.neighbour(raider)]
    return theirs - state.pigs[raider] or theirs


def _raid(state: State, seat: Seat, part: Part | None) -> State:
    _check_turn(state, seat, "raid")
    assert state.landing is not None
    pigs, neighbour = state.pigs, state.neighbour(seat)
    kept = part is not None and part not in pigs[seat]
    if part is not None:
        if part not in pigs[neighbour]:
            raise NeighbourLacksPart(f"Seat {neighbour} has no {part}.")
        if part not in _loot(state, seat):
            raise PartDoesNotFit(f"The {part} cannot go to the pile while another part fits.")
        pigs = _with(pigs, neighbour, pigs[neighbour] - {part})
        pigs = _with(pigs, seat, pigs[seat] | {part})
    landing = replace(state.landing, raids=(*state.landing.raids, Raided(seat, part, kept)))
    return _next_raid(replace(state, pigs=pigs), landing)


def _pay_out(state: State, landing: Landing) -> State:
    pieces, owed = [], []
    for pig, bet in zip(state.pigs, state.bets, strict=True):
        payout = landing.pays if bet == landing.colour else 0
        pieces.append(len(pig) + payout)
        owed.append(min(payout, len(PARTS) - len(pig)))
    takers = tuple(seat for seat, parts in enumerate(owed) if parts)
    state = replace(
        state,
        phase="take",
        waiting=takers,
        owed=tuple(owed),
        pieces=tuple(pieces),
        raiders=(),
        landing=landing,
    )
    return state if takers else _settle(state)


def _take(state: State, seat: Seat, part: Part) -> State:
    _check_turn(state, seat, "take")
    if part in state.pigs[seat]:
        raise PartDoesNotFit(f"Seat {seat}'s pig has its {part} already.")
    landing = state.landing
    state = replace(
        state,
        pigs=_with(state.pigs, seat, state.pigs[seat] | {part}),
        owed=_with(state.owed, seat, state.owed[seat] - 1),
        waiting=state.waiting if state.owed[seat] > 1 else _without(state.waiting, seat),
        landing=landing and replace(landing, takes=(*landing.takes, Taken(seat, part))),
    )
    return state if state.waiting else _settle(state)


def _settle(state: State) -> State:
    """End the opening or a spin: someone has won, or the next spin is near."""
    if state.landing is not None:
        no_chips = (None,) * state.setup.seats
        state = replace(
            state,
            spinner=state.neighbour(state.spinner),
            bets=no_chips,
            hidden=no_chips,
            landing=None,
            last_spin=state.landing,
        )
    if WHOLE_PIG in state.pigs:
        return replace(state, phase="over", winners=_winners(state))
    if state.setup.act == 2:
        return replace(state, phase="hide", waiting=_clockwise(state.setup.seats))
    return replace(state, phase="spin", waiting=(state.spinner,))


def _finishers(state: State) -> list[Seat]:
    return [seat for seat, pig in enumerate(state.pigs) if pig == WHOLE_PIG]


def _winners(state: State) -> tuple[Seat, ...]:
    finished = _finishers(state)
    most = max(state.pieces[seat] for seat in finished)
    return tuple(seat for seat in finished if state.pieces[seat] == most)


def _check_phase(state: State, phase: Phase) -> None:
    if state.phase == "over":
        raise GameOver("The game is over.")
    if state.phase != phase:
        raise NotDue(f"It is time to {state.phase}, not to {phase}.")


def _check_turn(state: State, seat: Seat, phase: Phase) -> None:
    if state.phase != phase or seat not in state.waiting:
        _check_phase(state, phase)
        check_seat(seat, state.setup.seats)
        raise OutOfTurn(f"It is not for seat {seat} to {phase} now.")


@cache
def _bets(seat: Seat, hidden: Colour | None) -> tuple[Bet, ...]:
    return tuple(Bet(seat, colour) for colour in COLOURS if colour != hidden)


@cache
def _takes(seat: Seat, pig: Pig) -> tuple[Take, ...]:
    return tuple(Take(seat, part) for part in PARTS if part not in pig)


@cache
def _hides(seat: Seat) -> tuple[Hide, ...]:
    return tuple(Hide(seat, colour) for colour in (*COLOURS, None))


@cache
def _clockwise(seats: int, first: Seat = 0) -> tuple[Seat, ...]:
    return (*range(first, seats), *range(first))


def _with(each: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    changed = list(each)
    changed[seat] = value
    return tuple(changed)


@cache
def _without(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)
