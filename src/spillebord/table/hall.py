"""All the tables of one server: it opens them, finds them, and lets idle ones go."""

import asyncio
import logging
import time
from collections.abc import Mapping

import msgspec

from spillebord.errors import Refusal, Unavailable
from spillebord.games.record import write_record
from spillebord.table import keys
from spillebord.table.commands import Device
from spillebord.table.house import House
from spillebord.table.log import AnyFact, HostChanged, KeyIssued
from spillebord.table.playing import configured
from spillebord.table.presence import Report
from spillebord.table.records import finished_game
from spillebord.table.refusals import NoSuchTable, NotHost, TableLocked, TooManyKeys
from spillebord.table.room import Room
from spillebord.table.table import Table

logger = logging.getLogger(__name__)

_TRIES_AT_A_LENGTH = 3
_MOST_TRIES = 12


class Hall:
    def __init__(self, house: House) -> None:
        self.house = house
        self.rooms: dict[str, Room] = {}
        house.store.listen(self)

    async def open_table(
        self, game_name: str, options: Mapping[str, object], settings: Mapping[str, object]
    ) -> tuple[str, str]:
        """A new table's code, and its host's key."""
        key = keys.new_key()
        choices = configured(Table("").choices(game_name), options, settings)
        for attempt in range(_MOST_TRIES):
            # Codes grow longer only once the short ones are getting scarce.
            code = keys.new_code(keys.CODE_LENGTH + attempt // _TRIES_AT_A_LENGTH)
            room = Room(code, self.house)
            if await room.open([KeyIssued(keys.hash_key(key)), choices]):
                self.rooms.setdefault(code, room)
                self.house.counts["tables_opened"] += 1
                return code, key
        raise Unavailable("No free code was found. Try again.")

    async def room(self, typed_code: str) -> Room:
        """The table with this code, up to date."""
        code = keys.read_code(typed_code)
        room = self.rooms.get(code)
        if room is None or room.closed:
            room = self.rooms[code] = Room(code, self.house)
        room.used_at = time.time()
        try:
            await room.refresh()
        except Refusal:
            if room.closed and self.rooms.get(code) is room:
                del self.rooms[code]
            raise
        return room

    async def issue_key(self, room: Room, *, as_host: bool = False) -> str:
        key = keys.new_key()
        most = self.house.limits.keys_per_table

        def facts(table: Table) -> list[AnyFact]:
            issued = KeyIssued(keys.hash_key(key))
            if as_host:
                return [issued, HostChanged(len(table.devices))]
            if table.locked:
                raise TableLocked("The host has locked this table.")
            if len(table.devices) >= most:
                raise TooManyKeys(f"A table gives out at most {most} keys.")
            return [issued]

        await room.change(facts)
        return key

    async def delete(self, room: Room, device: Device) -> None:
        if device != room.table.host:
            raise NotHost("Only the host can delete the table.")
        await self.house.store.delete(room.code)
        self.forget(room.code, NoSuchTable("The host has deleted this table."))

    async def record(self, room: Room, number: int | None) -> bytes:
        entries = await self.house.store.read(room.code)
        done = await asyncio.to_thread(finished_game, room.code, entries, number)
        play, game, stockroom = done.play, done.play.game, self.house.stockroom
        await stockroom.fetch(game, play.stock_needed)
        fields = await asyncio.to_thread(
            game.export, play.options, play.materials, done.events, stockroom.of(game)
        )
        return write_record(game, done.names, fields)

    def forget(self, code: str, why: Refusal) -> None:
        if room := self.rooms.pop(code, None):
            room.close(why)

    # What the store hears from other servers

    def changed(self, code: str, seq: int) -> None:
        if (room := self.rooms.get(code)) and not 0 < seq <= room.table.seq:
            room.follow()

    def signalled(self, code: str, signal: str) -> None:
        if room := self.rooms.get(code):
            try:
                room.stage.hear(msgspec.json.decode(signal, type=Report))
            except msgspec.DecodeError:
                logger.warning("Another server sent a signal that this one cannot read.")

    def reconnected(self) -> None:
        self.house.stockroom.start_over()
        for room in self.rooms.values():
            room.follow(after_outage=True)
