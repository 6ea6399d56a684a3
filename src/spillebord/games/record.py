"""A record is a game as a file: who sat, the options, and the events."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import msgspec
from msgspec import Struct

from spillebord.errors import Refusal
from spillebord.files import convert, read_json
from spillebord.games.contract import MAX_SEATS, MIN_SEATS, Result, Seat
from spillebord.games.game import AnyGame
from spillebord.games.registry import game_named

FORMAT = "spillebord-record"
VERSION = 1


class BadRecord(Refusal):
    code = "bad-record"


class NewerRecord(Refusal):
    code = "newer-record"


class BadOptions(Refusal):
    code = "bad-options"


class RefusedEvent(Exception):
    """A record's event number `index` was refused."""

    def __init__(self, index: int, refusal: Refusal) -> None:
        super().__init__(index, refusal)
        self.index = index
        self.refusal = refusal

    def __str__(self) -> str:
        return f"Event {self.index}: {self.refusal}"


class _Record(Struct):
    format: str
    version: int
    game: str
    seats: tuple[str, ...]
    events: list[object]
    options: dict[str, object] = {}


@dataclass(frozen=True)
class Replay:
    """A record that the rules accept. `states[i]` is the state before `events[i]`."""

    game: AnyGame
    names: tuple[str, ...]
    options: Any
    setup: Any
    events: Sequence[Any]
    states: Sequence[Any]

    @property
    def result(self) -> Result:
        return self.game.rules.result(self.states[-1])

    @property
    def waiting(self) -> Sequence[Seat]:
        return self.game.rules.waiting(self.states[-1])


def check_seat_count(seats: int, refusal: type[Refusal]) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise refusal(f"A game has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}.")


def read_options(game: AnyGame, options: object) -> Any:
    return convert(options, game.options_type, BadOptions, "The options are wrong")


def replay(data: bytes) -> Replay:
    """Check a record file. Raises `RefusedEvent`, or a `Refusal` if it is no record."""
    fields = read_json(data, as_typed={"seats"})
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise BadRecord(f'This is not a record: its "format" should be "{FORMAT}".')
    _check_version(fields.get("version"))
    record: _Record = convert(fields, _Record, BadRecord, "The record is wrong")
    check_seat_count(len(record.seats), BadRecord)
    game = game_named(record.game)
    options = read_options(game, record.options)
    own = {name: value for name, value in fields.items() if name not in _Record.__struct_fields__}
    if "options" not in fields and (near := get_close_matches("options", own, cutoff=0.7)):
        raise BadRecord(f'The record has "{near[0]}", which should probably be "options".')
    setup = game.read_setup(len(record.seats), options, own)

    events: list[Any] = []
    states = [game.rules.start(setup)]
    for index, written in enumerate(record.events):
        try:
            events.append(convert(written, game.event_type, BadRecord, "This is no event"))
            states.append(game.rules.apply(states[-1], events[-1]))
        except Refusal as refusal:
            raise RefusedEvent(index, refusal) from None
    return Replay(game, record.seats, options, setup, events, states)


def write_record(game: AnyGame, names: Sequence[str], fields: Mapping[str, object]) -> bytes:
    """A record file, from what `Game.export` gave."""
    head = {"format": FORMAT, "version": VERSION, "game": game.name, "seats": names}
    return msgspec.json.encode({**head, **fields})


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadRecord(f'"version" is {version!r}; it should be a whole number such as {VERSION}.')
    if version > VERSION:
        raise NewerRecord(
            f"The record has version {version}, and this Spillebord reads up to {VERSION}. "
            "Upgrade Spillebord."
        )
