"""Making each device's view of a table."""

from functools import lru_cache
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import Seat
from spillebord.table import commands
from spillebord.table.commands import Device, PersonId
from spillebord.table.decide.cards import why_no_card
from spillebord.table.facts import encode, raw
from spillebord.table.limits import Limits
from spillebord.table.may import Commands, Moment, types_of
from spillebord.table.running_game import RunningGame
from spillebord.table.schedule import Countdown
from spillebord.table.seating_views import SeatingViews
from spillebord.table.state import Table
from spillebord.table.view_types import Advice, Ladder, Types, View


class Absence(Struct, frozen=True, gc=False):
    seats: tuple[Seat, ...] = ()
    host: bool = False
    stand_in: Device | None = None
    """For the device with the controls."""


class Views:
    """Call `update` after each change, and then `of` for each device.

    What the devices share is encoded once, and what no move changes is kept from move to move.
    """

    _table: Table
    _view: View
    _has_secrets: bool
    _is_paused: bool
    _kept: SeatingViews

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._kept_from: object = None

    def update(
        self, table: Table, absence: Absence, countdown: Countdown | None, now: float
    ) -> None:
        running, seating = table.running, table.seating
        self._is_paused = running is not None and running.paused
        choices = table.choices()
        moment = Moment(
            table.is_playing,
            self._is_paused,
            self._limits.is_used_up(table.seq),
            choices.game.pacing.is_classroom(choices.settings),
            absence.host,
            seating.controls if absence.stand_in is None else absence.stand_in,
        )
        was_minded = running.was_minded if running else frozenset()
        sources = table.code, choices, seating, table.notices, moment, was_minded
        if sources != self._kept_from:
            self._kept = SeatingViews(*sources)
        self._table, self._kept_from, self._has_secrets = table, sources, False
        self._view = view = View(
            seq=table.seq,
            turn=table.turn,
            game_number=table.game_number,
            table=self._kept.table,
            seats=[],
            people=[],
            device=0,
            may=(),
            mine=(),
            moves=(),
            game=None,
            result=None,
            away=absence.seats,
            host_away=absence.host,
            last_finished=table.last_finished,
            last_with_answers=table.last_with_answers,
            own_cards=len(table.own_cards.items),
        )
        if running is not None:
            rules, tempo = running.game.rules, running.tempo
            view.result = running.result if running.result.winners else None
            view.stoppable, view.by_hand = tempo.stoppable and running.is_on, tempo.by_hand
            if running.game.stock:
                view.pictures = f"api/tables/{table.code}/pictures/{running.address}/"
            if running.own_cards:
                view.painters = _painters(table, running)
            self._has_secrets = rules.has_secrets(running.state)
            if not self._has_secrets:
                view.game = raw(rules.view(running.state, ()))
        if countdown is not None:
            left = countdown.opens_at + countdown.window - now
            view.window, view.counting = countdown.window, now >= countdown.opens_at
            view.time_left = round(min(max(left, 0), countdown.window), 2)

    def of(self, device: Device) -> bytes:
        """The device's view, in JSON."""
        table, own, view = self._table, self._kept.of(device), replace(self._view)
        view.device, view.mine = device, table.seating.held.get(device, ())
        view.seats, view.people, view.requests = own.seats, own.people, own.requests
        view.notices, view.tv, view.can_delete = own.notices, own.tv, device == table.seating.host
        if table.running is not None and view.mine:
            self._add_own_play(view, table.running)
        elif table.running is not None and self._has_secrets:
            view.game = table.running.game.rules.view(table.running.state, ())
        view.can_add_card = not (table.is_playing or why_no_card(table, device, self._limits))
        may_call = table.may_call(device)
        view.may = _may(own.may, bool(view.moves), view.stoppable, bool(view.can_ask), may_call)
        encoded = encode(view)
        for side in table.side_games.values():
            if (
                fields := encode(side.view(table.turn, device, may_call, self._is_paused))
            ) != b"{}":
                encoded = b"%b,%b" % (encoded[:-1], fields[1:])
        return encoded

    def _add_own_play(self, view: View, running: RunningGame) -> None:
        table, mine = self._table, view.mine
        seats = table.seating.seats
        if self._has_secrets:
            view.game = running.game.rules.view(running.state, mine)
        for seat in mine:
            if moves := running.moves(seat):
                view.moves = (*view.moves, *moves)
                if seats[seat].helper and table.may_ask_helper(seat):
                    view.can_ask = [*(view.can_ask or ()), seat]
        if (advice := running.advice) and advice.seat in mine:
            view.advice = Advice(advice.move, advice.looks_right)
        if running.counts_for_ladder and (level := seats[1 - mine[0]].bot):
            view.ladder = Ladder(level, won=running.result.winners == mine)


def _painters(table: Table, running: RunningGame) -> dict[int, PersonId]:
    """Of the own cards that have been shown."""
    own = running.game.require(running.game.own_cards, "own cards")
    return {
        card: painter
        for card, number in running.own_cards.items()
        if own.has_shown(running.state, card)
        and (painter := table.own_cards.painter(number, table.seating))
    }


@lru_cache(maxsize=1024)
def _may(declared: Commands, move: bool, stop: bool, ask_helper: bool, call: bool) -> Types:
    """A command of the turn must also be on offer."""
    offers = {
        commands.Move: move,
        commands.Stop: stop,
        commands.AskHelper: ask_helper,
        commands.Call: call,
    }
    return cast("Types", raw(types_of(frozenset(k for k in declared if offers.get(k, True)))))
