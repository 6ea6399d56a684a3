"""Commands that set up, start and play a game."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import UNSET, UnsetType, ValidationError
from msgspec.structs import replace

from spillebord.errors import BadRequest
from spillebord.files import convert
from spillebord.games.contract import MIN_SEATS, Begin, GameOver, Seat, check_seat
from spillebord.games.game import AnyGame, Conditions
from spillebord.games.record import read_options
from spillebord.table import commands, refusals
from spillebord.table.asking import Asking
from spillebord.table.log import (
    Advised,
    AnyFact,
    Cleared,
    Configured,
    PauseSet,
    Played,
    Sitter,
    Started,
    raw,
)
from spillebord.table.play import Choices, Play, events_decoder
from spillebord.table.table import bot_seats


def decide(asking: Asking, command: commands.PlayingCommand) -> list[AnyFact]:
    match command:
        case commands.Move():
            play = _at_turn(asking, command.turn)
            return played(play, _offered(asking, play, command.move)[1], asking.rng)
        case commands.Configure():
            asking.must_be_host()
            choices = asking.table.choices(command.game)
            return [*asking.in_lobby(), configured(choices, command.options, command.settings)]
        case commands.Start():
            return _start(asking, command)
        case commands.Stop():
            asking.must_be_host()
            play = _at_turn(asking, command.turn)
            if not play.tempo.stoppable:
                raise refusals.NotOffered("There is nothing to stop now.")
            return stopped(play, asking.rng)
        case commands.Pause():
            asking.must_be_seated()
            return [] if _running(asking).paused else [PauseSet(True)]
        case commands.Resume():
            asking.must_be_seated()
            if not (play := _running(asking)).paused:
                return []
            due = _with_due(play.game, play.state, play.conditions, [], asking.rng)
            return [PauseSet(False), *due]
        case commands.EndGame():
            asking.must_be_host()
            return [Cleared()]
        case commands.AskHelper():
            return _ask_helper(asking, command)


def configured(
    choices: Choices,
    options: Mapping[str, object] | UnsetType = UNSET,
    settings: Mapping[str, object] | UnsetType = UNSET,
) -> Configured:
    game = choices.game
    if options is not UNSET:
        choices = replace(choices, options=read_options(game, options))
    if settings is not UNSET:
        wrong = "The settings are wrong"
        choices = replace(
            choices, settings=convert(settings, game.settings_type, refusals.BadSettings, wrong)
        )
    return Configured(game.name, raw(choices.options), raw(choices.settings))


def played(play: Play, event: object, rng: Random) -> list[AnyFact]:
    return _with_due(play.game, play.state, play.conditions, [event], rng)


def stopped(play: Play, rng: Random) -> list[AnyFact]:
    return played(play, play.game.stop(play.state, rng), rng)


def due_with(asking: Asking, changed: Sitter) -> list[AnyFact]:
    """What falls due because a bot takes over a seat."""
    if (play := asking.table.play) is None or play.paused:
        return []
    sitters = [changed if s.id == changed.id else s for s in asking.table.sitters]
    conditions = replace(play.conditions, bots=bot_seats(sitters))
    return _with_due(play.game, play.state, conditions, [], asking.rng)


def askers(play: Play, sitters: Sequence[Sitter], seats: tuple[Seat, ...]) -> list[Seat]:
    """Those of the seats that may ask their helper now."""
    if not play.game.has_helper:
        return []
    return [s for s in seats if sitters[s].helper and s not in play.advised and play.moves(s)]


def _with_due(
    game: AnyGame, state: object, conditions: Conditions[Any], events: list[Any], rng: Random
) -> list[AnyFact]:
    """The events, and all that they make due, as one fact."""
    for event in events:
        state = game.rules.apply(state, event)
    while (due := game.due(state, conditions, rng)) is not None:
        state = game.rules.apply(state, due)
        events.append(due)
    return [Played(raw(events))] if events else []


def _start(asking: Asking, command: commands.Start) -> list[AnyFact]:
    asking.must_be_host()
    table, rng = asking.table, asking.rng
    choices = asking.table.choices(command.game)
    facts = [*asking.in_lobby(), configured(choices)]
    if len(table.sitters) < MIN_SEATS:
        raise refusals.TooFewSeats(f"A game needs at least {MIN_SEATS} seats.")
    if asking.log_is_nearly_full:
        raise refusals.LogFull("This table has played all the games it can. Open a new one.")
    game = choices.game
    # Shuffling needs hundreds of numbers and settles no draw, so one seed from `rng` will do.
    materials = game.deal(asking.stock(game), table.seen(game), Random(rng.getrandbits(256)))
    state = game.rules.start(game.setup(len(table.sitters), choices.options, materials))
    conditions = Conditions(choices.settings, bot_seats(table.sitters))
    begin = [] if command.starter is None else [Begin(command.starter)]
    return [
        *facts,
        Started(raw(materials), rng.randbytes(12).hex(), rng.getrandbits(32)),
        *_with_due(game, state, conditions, begin, rng),
    ]


def _ask_helper(asking: Asking, command: commands.AskHelper) -> list[AnyFact]:
    play = _at_turn(asking, command.turn)
    seat, move = _offered(asking, play, command.move)
    if not askers(play, asking.table.sitters, (seat,)):
        raise refusals.NoAdvice("This seat has no helper, or has asked it in this round.")
    verdict = play.game.advise(play.decision(seat, asking.stock(play.game), asking.rng), move)
    if verdict is None:
        raise refusals.NoAdvice("The helper has no opinion of that kind of move.")
    return [Advised(seat, raw(move), verdict)]


def _running(asking: Asking) -> Play:
    if (play := asking.table.play) is None:
        raise refusals.NoGame("No game has been started.")
    if play.result.winners:
        raise GameOver("The game is over.")
    return play


def _at_turn(asking: Asking, turn: int) -> Play:
    play = _running(asking)
    if turn != asking.table.turn:
        raise refusals.StaleTurn(f"That was for turn {turn}, and it is turn {asking.table.turn}.")
    if play.paused:
        raise refusals.Paused("The game is paused.")
    return play


def _offered(asking: Asking, play: Play, written: Mapping[str, object]) -> tuple[Seat, Any]:
    """The move, and the device's seat that has it."""
    try:
        # `convert` would work out the event types anew for each move.
        (move,) = events_decoder(play.game)(raw([written]))
    except ValidationError:
        move = convert(written, play.game.event_type, BadRequest, "That is no move")
    held = asking.table.held.get(asking.device, ())
    for seat in held:
        if move in play.moves(seat):
            return seat, move
    # The rules are asked only about the device's own seat: their answer about another seat,
    # or about a chance event, could give a secret away.
    mover = None if isinstance(move, Begin) else getattr(move, "seat", None)
    if mover is None:
        raise refusals.NotOffered("That event is not among this key's moves.")
    if mover not in held:
        check_seat(mover, len(asking.table.sitters))
        raise refusals.NotYourSeat(f"This key does not move for seat {mover}.")
    play.game.rules.apply(play.state, move)
    raise refusals.NotOffered("That event is not among this key's moves.")
