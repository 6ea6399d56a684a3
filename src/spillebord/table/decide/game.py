"""Commands that set up, start and play a game."""

from collections.abc import Mapping
from random import Random
from typing import Any, assert_never

from msgspec import UNSET, UnsetType, ValidationError
from msgspec.structs import replace

from spillebord.errors import BadRequest
from spillebord.files import convert
from spillebord.games.contract import Begin, Seat, check_seat
from spillebord.games.game import AnyGame
from spillebord.games.record import read_options
from spillebord.table import commands, refusals
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import BotsMove, Change
from spillebord.table.decide.people import seat_those_who_wait
from spillebord.table.facts import (
    Advised,
    Called,
    Cleared,
    Configured,
    PauseSet,
    SeatSet,
    Started,
    raw,
)
from spillebord.table.running_game import Choices, RunningGame, events_decoder


def decide(context: Context, command: commands.GameCommand) -> Change:
    match command:
        case commands.Move():
            running = context.running_game()
            seat, move = _offered(context, running, command.move)
            return [BotsMove(), move] if running.is_chance(seat, move) else [move]
        case commands.Call():
            if not context.table.may_call(context.device):
                raise refusals.NoCall("There is nothing to call now, or this key is on turn.")
            return [Called(context.device, command.sound)]
        case commands.Configure():
            choices = context.table.choices(command.game)
            return [configured(choices, command.options, command.settings)]
        case commands.Start():
            return _start(context, command)
        case commands.Stop():
            if not (running := context.running_game()).tempo.stoppable:
                raise refusals.NotOffered("There is nothing to stop now.")
            return [BotsMove(), running.stop(context.rng)]
        case commands.Pause():
            return [] if context.running_game().paused else [PauseSet(True)]
        case commands.Resume():
            return [PauseSet(False)] if context.running_game().paused else []
        case commands.EndGame():
            return [Cleared()]
        case commands.AskHelper():
            return _ask_helper(context, command)
        case _:
            assert_never(command)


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


def read_move(game: AnyGame, written: Mapping[str, object]) -> Any:
    try:
        # `convert` would work out the event types anew for each move.
        return events_decoder(game)(raw([written]))[0]
    except ValidationError:
        return convert(written, game.event_type, BadRequest, "That is no move")


def _start(context: Context, command: commands.Start) -> Change:
    table, rng = context.table, context.rng
    choices = table.choices(command.game)
    game = choices.game
    if command.options is not UNSET:
        choices = replace(choices, options=read_options(game, command.options))
    newcomers = seat_those_who_wait(table.seating, game.seats[-1])
    seats = len(table.seating.seats) + sum(isinstance(fact, SeatSet) for fact in newcomers)
    if seats < game.seats[0]:
        raise refusals.TooFewSeats(f"A game needs at least {game.seats[0]} seats.")
    game.check_seat_count(seats, refusals.TableFull)
    if context.is_used_up:
        raise refusals.LogFull("This table has played all the games it can. Open a new one.")
    # Shuffling needs hundreds of numbers and settles no draw, so one seed from `rng` will do.
    shuffle = Random(rng.getrandbits(256))
    named = game.stock and game.stock.named_by(choices.settings)
    materials = named or game.deal(context.stock(game), table.seen(game), shuffle)
    if (own := game.own_cards) and own.are_chosen(choices.settings):
        materials = own.on_top(materials, table.own_cards.items, shuffle)
    address, bot_seed = rng.randbytes(12).hex(), rng.getrandbits(32)
    begin = [] if command.starter is None else [Begin(command.starter)]
    started = Started(raw(materials), address, bot_seed, game.rules_version)
    minded = [seat for seat in table.seating.seats if seat.minded]
    if game.pacing.is_classroom(choices.settings):
        newcomers += [SeatSet(replace(seat, minded=False)) for seat in minded]
    return [*newcomers, configured(choices), started, *begin]


def _ask_helper(context: Context, command: commands.AskHelper) -> Change:
    running = context.running_game()
    seat, move = _offered(context, running, command.move)
    if not ((helper := running.game.helper) and context.table.may_ask_helper(seat)):
        raise refusals.NoAdvice("This seat has no helper, or has asked it in this round.")
    verdict = helper(running.decision(seat, context.stock(running.game), context.rng), move)
    if verdict is None:
        raise refusals.NoAdvice("The helper has no opinion of that kind of move.")
    return [Advised(seat, raw(move), verdict)]


def _offered(
    context: Context, running: RunningGame, written: Mapping[str, object]
) -> tuple[Seat, Any]:
    """The move, and the device's seat that has it."""
    move = read_move(running.game, written)
    seating = context.table.seating
    held = seating.held.get(context.device, ())
    for seat in held:
        if move in running.moves(seat):
            return seat, move
    # The rules are asked only about the device's own seat: their answer about another seat,
    # or about a chance event, could give a secret away.
    mover = None if isinstance(move, Begin) else getattr(move, "seat", None)
    if mover is None:
        raise refusals.NotOffered("That event is not among this key's moves.")
    if mover not in held:
        check_seat(mover, len(seating.seats))
        raise refusals.NotYourSeat(f"This key does not move for seat {mover}.")
    running.game.rules.apply(running.state, move)
    raise refusals.NotOffered("That event is not among this key's moves.")
