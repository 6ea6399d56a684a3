"""All the tables of one server: it opens them, finds them, and lets idle ones go."""

import logging
from collections.abc import Mapping

import msgspec

from spillebord.errors import Refusal, Unavailable
from spillebord.games.record import write_record
from spillebord.live.live_table import LiveTable
from spillebord.live.log import Log
from spillebord.live.presence import Report
from spillebord.live.services import Services
from spillebord.table import codes, keys
from spillebord.table.decide.game import configured
from spillebord.table.decide.keys import new_key, rescue
from spillebord.table.facts import KeyIssued
from spillebord.table.records import Finished
from spillebord.table.refusals import DamagedTable, NoSuchTable, NotHost
from spillebord.table.state import Table

logger = logging.getLogger(__name__)

_TRIES_AT_A_LENGTH = 3
_MOST_TRIES = 12


class Tables:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.in_memory: dict[str, LiveTable] = {}
        self._repairs = services.store.repairs
        services.store.listen(self)

    async def open(
        self,
        game_name: str,
        options: Mapping[str, object],
        settings: Mapping[str, object],
        later_settings: Mapping[str, Mapping[str, object]] | None = None,
        chosen_code: str = "",
    ) -> tuple[str, str]:
        """A new table's code, and its host's key."""
        rng = self.services.rng
        drawn = keys.new_key(rng)
        defaults, later = Table("").choices, (later_settings or {}).items()
        choices = [configured(defaults(name), settings=wanted) for name, wanted in later]
        choices.append(configured(defaults(game_name), options, settings))
        secret = await self.services.store.secret()
        for attempt in range(_MOST_TRIES):
            # Codes grow longer only once the short ones are getting scarce.
            code = chosen_code or codes.new_code(rng, codes.LENGTH + attempt // _TRIES_AT_A_LENGTH)
            live, key = LiveTable(code, self.services), keys.with_mac(drawn, code, secret)
            if await live.open([KeyIssued(keys.hash_key(key)), *choices]):
                self.in_memory.setdefault(code, live)
                self.services.counts["tables_opened"] += 1
                return code, key
        raise Unavailable("No free code was found. Try again.")

    async def find(self, typed_code: str) -> LiveTable:
        """The table with this code, up to date."""
        live = self._holding(typed_code)
        await self._refresh(live)
        return live

    async def issue_key(self, live: LiveTable, knock: str | None = None) -> str:
        key, limits = await self._new_key(live), self.services.limits
        await live.change(lambda table: new_key(table.seating, keys.hash_key(key), knock, limits))
        return key

    async def rescue(self, live: LiveTable, key: str | None = None) -> str:
        """The new host's key: this one if it is the table's, and else a new one."""
        if key is None or keys.hash_key(key) not in live.table.seating.devices:
            key = await self._new_key(live)
        key_hash = keys.hash_key(key)
        await live.change(lambda table: rescue(table.seating, key_hash))
        return key

    async def gave(self, typed_code: str, key: str) -> bool:
        """Whether this store made the key for a table with this code, which may be gone now."""
        return keys.has_mac(key, codes.tidy(typed_code), await self.services.store.secret())

    async def delete(self, typed_code: str, key: str) -> None:
        """A damaged table's host is whoever was so before the damage."""
        live = self._holding(typed_code)
        try:
            await self._refresh(live)
        except DamagedTable:
            seating = live.log.table.seating
            if seating.devices:
                is_host = seating.devices.get(keys.hash_key(key)) == seating.host
            else:
                is_host = await self.gave(live.code, key)
        else:
            is_host = live.device(key) == live.table.seating.host
        if not is_host:
            raise NotHost("Only the host can delete the table.")
        await self.services.store.delete(live.code)
        self.services.damaged_tables.discard(live.code)
        self.forget(live.code, NoSuchTable("The host has deleted this table."))

    async def finished(self, typed_code: str, key: str, number: int | None) -> Finished:
        """Game `number`, or else the latest. A damaged table still has those before the damage."""
        live = self._holding(typed_code)
        try:
            await self._refresh(live)
        except DamagedTable:
            if number not in live.log.spans or not _is_inside(live.log, key):
                raise
        else:
            live.device(key)
        try:
            return await live.log.finished(number)
        except DamagedTable as damaged:
            # It could play on from memory, but no move could ever be read back.
            self.forget(live.code, damaged)
            raise

    async def record(self, done: Finished) -> bytes:
        stocks, in_thread = self.services.stocks, self.services.jobs.in_thread
        running, game = done.running, done.running.game
        await stocks.fetch(game, running.stock_needed)
        fields = await in_thread(
            game.recording.export, running.options, running.materials, done.events, stocks.of(game)
        )
        seats = done.seating.seats
        names, badges = [seat.name for seat in seats], [seat.badge for seat in seats]
        minded = {"minded": sorted(running.was_minded)} if running.was_minded else {}
        return write_record(game, names, {"badges": badges, **minded, **fields})

    def forget(self, code: str, why: Refusal) -> None:
        if live := self.in_memory.pop(code, None):
            live.close(why)

    async def _new_key(self, live: LiveTable) -> str:
        return keys.with_mac(
            keys.new_key(self.services.rng), live.code, await self.services.store.secret()
        )

    def _holding(self, typed_code: str) -> LiveTable:
        code = codes.read_code(typed_code)
        live = self.in_memory.get(code)
        if live is None or live.closed:
            live = self.in_memory[code] = LiveTable(code, self.services)
        live.used_at = self.services.clock.monotonic()
        return live

    async def _refresh(self, live: LiveTable) -> None:
        try:
            await live.refresh()
        except Refusal:
            if live.closed and self.in_memory.get(live.code) is live:
                del self.in_memory[live.code]
            raise

    # What the store hears from other servers

    def changed(self, code: str, seq: int) -> None:
        if (live := self.in_memory.get(code)) and not 0 < seq <= live.table.seq:
            live.follow()

    def signalled(self, code: str, signal: str) -> None:
        if live := self.in_memory.get(code):
            try:
                live.publisher.hear(msgspec.json.decode(signal, type=Report))
            except msgspec.DecodeError:
                logger.warning("Another server sent a signal that this one cannot read.")

    def reconnected(self) -> None:
        self.services.stocks.start_over()
        if self._repairs != self.services.store.repairs:
            # Any part of any log may be gone, so each is read from its start.
            self._repairs = self.services.store.repairs
            for code in list(self.in_memory):
                self.forget(code, Unavailable("The database was damaged, and has been rebuilt."))
        for live in self.in_memory.values():
            live.follow(after_outage=True)


def _is_inside(log: Log, key: str) -> bool:
    seating = log.table.seating
    try:
        seating.check_inside(seating.device_of(keys.hash_key(key)))
    except Refusal:
        return False
    return True
