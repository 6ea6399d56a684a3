"""A table in a server's memory. It handles one change at a time: decide, store, publish."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from spillebord.errors import Refusal, Unavailable
from spillebord.table import playing
from spillebord.table.asking import Asking
from spillebord.table.audience import Watcher
from spillebord.table.commands import AnyCommand, Device, Start
from spillebord.table.deciding import decide
from spillebord.table.house import House
from spillebord.table.ledger import Ledger
from spillebord.table.log import AnyFact, Entry, Receipt
from spillebord.table.refusals import DamagedTable, LogFull, NoSuchTable, TooManyCommands
from spillebord.table.stage import Stage
from spillebord.table.table import Table

logger = logging.getLogger(__name__)

_MOST_RACES = 50
_RETRY_AFTER = 1.0


class Room:
    def __init__(self, code: str, house: House) -> None:
        self.code = code
        self.used_at = time.time()
        self.closed: Refusal | None = None
        self._house = house
        self._ledger = Ledger(code, house.store)
        self._lock = asyncio.Lock()
        self._tasks: dict[Callable[[], Awaitable[None]], asyncio.Task[None]] = {}
        self._is_behind = False
        self.stage = Stage(self.table, house, lambda: self._in_background(self._act))

    @property
    def table(self) -> Table:
        return self._ledger.table

    @property
    def is_idle(self) -> bool:
        return self.stage.is_idle and not (self._tasks or self._lock.locked())

    async def refresh(self) -> None:
        """Read the log, if it may hold more than this server knows of."""
        if self._house.store.shared or not self._ledger.is_sure:
            async with self._lock:
                if self._house.store.shared or not self._ledger.is_sure:
                    await self._catch_up()

    def device(self, key_hash: str) -> Device:
        device = self.table.device_of(key_hash)
        self.stage.audience.presence.hear(device, time.time())
        return device

    def admit(self, watcher: Watcher, device: Device) -> None:
        self._check_open()
        self.stage.admit(watcher, device)

    async def open(self, facts: list[AnyFact]) -> bool:
        """Write the first entry. `False` if the code is taken."""
        async with self._lock:
            return await self._write(facts)

    async def execute(self, device: Device, command: AnyCommand) -> int:
        house = self._house
        if not house.commands.spend((self.code, device)):
            most = house.limits.commands_per_minute
            raise TooManyCommands(f"A key sends at most {most} commands a minute.")
        if isinstance(command, Start):
            async with self._lock:
                await house.stockroom.for_a_game(self.table.choices(command.game).game)

        def facts(table: Table) -> list[AnyFact]:
            stock, presence = house.stockroom.of, self.stage.audience.presence
            asking = Asking(table, device, house.limits, house.rng, stock, presence)
            decided = decide(asking, command)
            if asking.is_onlooker and not house.onlooker_writes.spend((self.code, device)):
                most = house.limits.onlooker_writes_per_minute
                raise TooManyCommands(f"A key with no seat makes at most {most} changes a minute.")
            return decided

        return await self.change(facts, Receipt.of(device, command))

    async def change(
        self, facts_for: Callable[[Table], list[AnyFact]], receipt: Receipt | None = None
    ) -> int:
        """Write the facts for the newest table, and return their `seq` once they are durable."""
        async with self._lock:
            for _ in range(_MOST_RACES):
                if not self._ledger.is_sure:
                    await self._catch_up()
                try:
                    if receipt and (seq := self._ledger.answered(receipt)):
                        return seq
                    facts = facts_for(self.table)
                except Refusal:
                    # The sender may know of an entry that has not reached this server yet.
                    if self._house.store.shared and await self._catch_up():
                        continue
                    raise
                if await self._write(facts, receipt):
                    return self.table.seq
        raise Unavailable("Other servers kept writing to this table first. Try again.")

    def follow(self, *, after_outage: bool = False) -> None:
        """The log has changed, or may have: catch up soon."""
        self._is_behind = True
        self._ledger.had_outage |= after_outage
        self._in_background(self._follow)

    def tick(self, now: float) -> None:
        if not (self._ledger.is_sure or self._lock.locked()):
            self.follow()
        self.stage.tick(now)

    def close(self, why: Refusal) -> None:
        self.closed = why
        self._ledger.is_sure = False
        self.stage.close(why)

    async def _write(self, facts: list[AnyFact], receipt: Receipt | None = None) -> bool:
        self._check_open()
        if self.table.seq >= (most := self._house.limits.events_per_table):
            raise LogFull(f"This table has had its {most} events. Open a new one.")
        self.used_at = time.time()
        entry = Entry(round(self.used_at, 4), facts, receipt)
        after = self.table.after(entry)
        try:
            won = await self._ledger.write(entry, after, self.stage.clock.latest(after.play))
        except Unavailable:
            self._house.counts["unavailable"] += 1
            raise
        self._house.seconds_writing += time.time() - entry.at
        self._house.counts["entries" if won else "races"] += 1
        if won:
            self._present()
        return won

    async def _catch_up(self) -> bool:
        self._check_open()
        ledger, before = self._ledger, self.table
        try:
            await ledger.catch_up(self._house.stockroom)
        except (NoSuchTable, DamagedTable) as refusal:
            self.close(refusal)
            raise
        if ledger.had_outage or not before.seq:
            ledger.had_outage = False
            self.stage.reopen(self.table)
        self._present()
        return self.table is not before

    def _present(self) -> None:
        if self.closed is None:
            self._house.bots.prepare_for(self.table)
            self.stage.present(self.table)

    def _check_open(self) -> None:
        if self.closed is not None:
            raise type(self.closed)(*self.closed.args)

    async def _follow(self) -> None:
        while self._is_behind:
            self._is_behind = False
            async with self._lock:
                await self._catch_up()

    async def _act(self) -> None:
        """Do what the clock has made due. Of several servers, only one wins the write."""
        house, stage = self._house, self.stage
        await house.bots.ready_for(self.table)
        async with self._lock:
            if not self._ledger.is_sure:
                await self._catch_up()
            stage.review()
            play, plan, now = self.table.play, stage.plan, time.time()
            if play is not None and plan.bot is not None and now >= plan.bot_at:
                decision = play.decision(plan.bot, house.stockroom.of(play.game), house.rng)
                move = await house.bots.choose(self.table, play, decision)
                facts = playing.played(play, move, house.rng)
            elif play is not None and plan.countdown and now >= plan.countdown.closes_at:
                facts = playing.stopped(play, house.rng)
            else:
                return
            if not await self._write(facts):
                await self._catch_up()

    def _in_background(self, job: Callable[[], Awaitable[None]]) -> None:
        if job not in self._tasks and self.closed is None:
            self._tasks[job] = asyncio.create_task(self._run(job))

    async def _run(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except LogFull:
            self.stage.clock.is_stopped = True
        except Refusal:
            await asyncio.sleep(_RETRY_AFTER)
        except Exception:
            logger.exception("Table %s could not act by itself.", self.code)
            await asyncio.sleep(_RETRY_AFTER)
        finally:
            del self._tasks[job]
        self.stage.review()
