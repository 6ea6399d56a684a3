"""A table in a server's memory. It handles one change at a time: decide, store, publish."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from spillebord.errors import Refusal, Unavailable
from spillebord.games.contract import Event
from spillebord.live.connections import Connection
from spillebord.live.log import Log
from spillebord.live.publisher import Publisher
from spillebord.live.services import Services
from spillebord.store.contract import AppendsMany, Conflict
from spillebord.table import keys
from spillebord.table.commands import AnyCommand, Device, Move, Start
from spillebord.table.decide import decide
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import BotsMove, Change, Steps, with_due
from spillebord.table.facts import AnyFact, Entry, Receipt, encode
from spillebord.table.refusals import DamagedTable, LogFull, NoSuchTable, TooManyCommands
from spillebord.table.state import Table

logger = logging.getLogger(__name__)

_MOST_RACES = 50
_RETRY_AFTER = 1.0


class _Written(NamedTuple):
    entry: bytes
    receipt: Receipt | None
    after: Table


class LiveTable:
    """The owner of the current `table`, which only ever shows what is durable."""

    def __init__(self, code: str, services: Services) -> None:
        self.code = code
        self.table = Table(code)
        self.used_at = services.clock.monotonic()
        self.closed: Refusal | None = None
        self.log = Log(code, services)
        self._services = services
        self._is_sure = False
        """False while the log may hold entries that `table` lacks."""
        self._is_behind = False
        """Whether another server has said so since the log was last read."""
        self._had_outage = False
        self._lock = asyncio.Lock()
        self._many = services.store if isinstance(services.store, AppendsMany) else None
        self._queued: dict[Device, tuple[Receipt, Callable[[Table], Change]]] = {}
        """Moves that wait for the lock. An earlier write may take them along."""
        self._tasks: dict[Callable[[], Awaitable[None]], asyncio.Task[None]] = {}
        self.publisher = Publisher(self, services, lambda: self._in_background(self._act))

    @property
    def is_idle(self) -> bool:
        return self.publisher.is_idle and not (self._tasks or self._lock.locked())

    async def refresh(self) -> None:
        """Read the log, if it may hold more than this server knows of."""
        if self._services.store.shared or not self._is_sure:
            async with self._lock:
                if self._services.store.shared or not self._is_sure:
                    await self._catch_up()

    def device(self, key: str) -> Device:
        device = self.table.seating.device_of(keys.hash_key(key))
        self.publisher.connections.hear(device)
        self.table.seating.check_inside(device)
        return device

    def admit(self, connection: Connection, device: Device) -> None:
        self._check_open()
        self.publisher.admit(connection, device)

    async def open(self, facts: list[AnyFact]) -> bool:
        """Write the first entry. `False` if the code is taken."""
        async with self._lock:
            return await self._write(facts)

    def context(self, table: Table, device: Device) -> Context:
        services, is_away = self._services, self.publisher.connections.is_away
        return Context(table, device, services.limits, services.rng, services.stocks.of, is_away)

    async def execute(self, device: Device, command: AnyCommand) -> int:
        services, limits = self._services, self._services.limits
        if not services.commands.spend((self.code, device)):
            most = limits.commands_per_minute
            raise TooManyCommands(f"A key sends at most {most} commands a minute.")
        if isinstance(command, Start):
            async with self._lock:
                await services.stocks.for_a_game(self.table.choices(command.game).game)

        def decided(table: Table) -> Change:
            context = self.context(table, device)
            change = decide(context, command)
            if context.is_onlooker and not services.onlooker_writes.spend((self.code, device)):
                most = limits.onlooker_writes_per_minute
                raise TooManyCommands(f"A key with no seat makes at most {most} changes a minute.")
            return change

        receipt = Receipt.of(device, command)
        if not (self._many and isinstance(command, Move)):
            return await self.change(decided, receipt)
        self._queued.setdefault(device, (receipt, decided))
        try:
            return await self.change(decided, receipt)
        finally:
            self._queued.pop(device, None)

    async def change(
        self, change_for: Callable[[Table], Change], receipt: Receipt | None = None
    ) -> int:
        """Write a change to the newest table, and return its `seq` once it is durable."""
        async with self._lock:
            for _ in range(_MOST_RACES):
                if not self._is_sure:
                    await self._catch_up()
                try:
                    if receipt and (seq := self.log.receipts.answered(receipt)):
                        return seq
                    change = change_for(self.table)
                except Refusal:
                    # The sender may know of an entry that has not reached this server yet.
                    if self._services.store.shared and await self._catch_up():
                        continue
                    raise
                seq = self.table.seq + 1
                if await self._write(change, receipt):
                    return seq
        raise Unavailable("Other servers kept writing to this table first. Try again.")

    def follow(self, *, after_outage: bool = False) -> None:
        """The log has changed, or may have: catch up soon."""
        self._is_behind = True
        self._had_outage |= after_outage
        self._in_background(self._follow)

    def tick(self) -> None:
        if not (self._is_sure or self._lock.locked()):
            self.follow()
        self.publisher.tick()

    def close(self, why: Refusal) -> None:
        self.closed = why
        self._is_sure = False
        self._services.bots.forget(self.code)
        self.publisher.close(why)

    async def _write(self, change: Change, receipt: Receipt | None = None) -> bool:
        """`False` if another server wrote first."""
        services, clock = self._services, self._services.clock
        self._check_open()
        written = [self._entry(self.table, await self._with_bots_moves(change), receipt)]
        self._take_along(written)
        first, after = self.table.seq + 1, written[-1].after
        wake_at = self.publisher.timers.schedule.latest(after.running)
        self.used_at = began_at = clock.monotonic()
        self._is_sure = False
        try:
            if self._many and len(written) > 1:
                await self._many.append_many(self.code, first, [w.entry for w in written], wake_at)
            else:
                await services.store.append(self.code, first, written[0].entry, wake_at)
        except Conflict:
            services.counts["races"] += 1
            return False
        except Unavailable:
            self._had_outage = True
            services.counts["unavailable"] += 1
            raise
        finally:
            services.seconds_writing += clock.monotonic() - began_at
        services.counts["entries"] += len(written)
        for each in written:
            self.log.add(*each)
        self._become(after)
        return True

    def _entry(self, before: Table, steps: Steps, receipt: Receipt | None) -> _Written:
        services = self._services
        if before.seq >= (most := services.limits.events_per_table):
            raise LogFull(f"This table has had its {most} events. Open a new one.")
        at = round(services.clock.wall(), 4)
        facts, after = with_due(before, steps, services.rng, at, receipt)
        services.bots.check_can_play(after)
        is_timed = before.running is not None and before.running.game.answer_sheet is not None
        shown_at = self.publisher.shown_at(receipt.device) if receipt and is_timed else None
        return _Written(encode(Entry(at, facts, receipt, shown_at)), receipt, after)

    def _take_along(self, written: list[_Written]) -> None:
        """Adds the queued moves. Each then finds its receipt; one that is left has its own turn."""
        leader = written[0].receipt
        for device, (receipt, change_for) in self._queued.items():
            with suppress(Refusal):
                if (leader and leader.device == device) or self.log.receipts.answered(receipt):
                    continue
                change = change_for(before := written[-1].after)
                steps = [step for step in change if not isinstance(step, BotsMove)]
                if len(steps) == len(change):
                    written.append(self._entry(before, steps, receipt))

    async def _catch_up(self) -> bool:
        """Apply what is new in the log, if anything, and fetch the stock that it refers to."""
        self._check_open()
        before, self._is_sure = self.table, False
        try:
            await self.log.read_on()
            if running := self.log.table.running:
                await self._services.stocks.fetch(running.game, running.stock_needed)
        except Unavailable:
            self._had_outage = True
            raise
        except (NoSuchTable, DamagedTable) as refusal:
            self.close(refusal)
            raise
        self._become(self.log.table, reopened=self._had_outage or not before.seq)
        return self.table is not before

    def _become(self, table: Table, *, reopened: bool = False) -> None:
        before, self.table = self.table, table
        if self.closed is not None:
            return
        self._is_sure = True
        if reopened:
            self._had_outage = False
            self.publisher.reopen()
        self._services.bots.prepare_for(table, self.publisher.connections.presence.last_seen)
        self.publisher.changed_from(before)

    def _check_open(self) -> None:
        if self.closed is not None:
            raise type(self.closed)(*self.closed.args)

    async def _follow(self) -> None:
        while self._is_behind:
            self._is_behind = False
            async with self._lock:
                await self._catch_up()

    async def _act(self) -> None:
        """Do what time has made due. Of several servers, only one wins the write."""
        services = self._services
        if self.closed or not await services.bots.ready_for(self.table):
            return
        async with self._lock:
            if not self._is_sure:
                await self._catch_up()
            self.publisher.refresh()
            running, plan = self.table.running, self.publisher.timers.plan
            now = services.clock.monotonic()
            if running is not None and plan.bots and now >= plan.bot_at:
                change: Change = await services.bots.moves(self.table, plan.bots)
            elif running is not None and plan.is_time_to_stop(now):
                change = [BotsMove(), running.stop(services.rng)]
            else:
                return
            if not await self._write(change):
                await self._catch_up()

    async def _with_bots_moves(self, change: Change) -> Steps:
        steps: list[AnyFact | Event] = []
        for step in change:
            if not isinstance(step, BotsMove):
                steps.append(step)
            elif (running := self.table.running) is not None:
                steps += await self._services.bots.moves(self.table, running.waiting_bots())
        return steps

    def _in_background(self, job: Callable[[], Awaitable[None]]) -> None:
        if job not in self._tasks and self.closed is None:
            self._tasks[job] = asyncio.create_task(self._run(job))

    async def _run(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except LogFull:
            self.publisher.timers.schedule.is_stopped = True
        except Refusal:
            await self._services.clock.sleep(_RETRY_AFTER)
        except Exception:
            logger.exception("Table %s could not act by itself.", self.code)
            await self._services.clock.sleep(_RETRY_AFTER)
        finally:
            del self._tasks[job]
        self.publisher.refresh()
