"""A record is a game as a file: who sat, the options, and the events."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from spillebord.errors import Fault, Refusal
from spillebord.files import convert, read_json
from spillebord.games.game import AnyGame
from spillebord.games.registry import game_named
from spillebord.games.replay import Replay

FORMAT = "spillebord-record"
VERSION = 1

_EVENTS_AT_A_TIME = 1000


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

    def as_bad_record(self) -> BadRecord:
        broken = Fault("against-rules", field=("events", self.index), code=self.refusal.code)
        return BadRecord(str(self), fault=self.refusal.fault or broken)


class _Fields(Struct):
    format: str
    version: int
    game: str
    seats: tuple[str, ...]
    events: list[object]
    options: dict[str, object] = {}
    badges: tuple[Annotated[int, Meta(ge=0, lt=100)], ...] = ()
    minded: tuple[int, ...] = ()
    rules_version: Annotated[int, Meta(ge=1)] = 1


@dataclass(frozen=True)
class Record(Replay):
    """A file that the rules accept."""

    game: AnyGame
    badges: Sequence[int] = field(compare=False)
    """Each seat's mark at its table, which tells equal names apart."""
    minded: Sequence[int] = field(default=(), compare=False)
    """The people's seats that a bot minded for some of the game."""


def read_options(game: AnyGame, options: object) -> Any:
    return convert(options, game.options_type, BadOptions, "The options are wrong", ("options",))


def replay(data: bytes) -> Record:
    """Check a record file. Raises `RefusedEvent`, or a `Refusal` if it is no record."""
    fields = read_json(data, as_typed={"seats"})
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise BadRecord(f'This is not a record: its "format" should be "{FORMAT}".')
    _check_version(fields.get("version"))
    record: _Fields = convert(fields, _Fields, BadRecord, "The record is wrong")
    if (game := game_named(record.game).under(record.rules_version)) is None:
        raise NewerRecord(
            f"The record follows version {record.rules_version} of the rules, which this "
            "Spillebord does not know. Upgrade Spillebord."
        )
    game.check_seat_count(len(record.seats), BadRecord)
    badges = record.badges or range(len(record.seats))
    if not len(set(badges)) == len(badges) == len(record.seats):
        raise BadRecord(
            '"badges" should give each seat a number of its own.', fault=_wrong("badges")
        )
    options = read_options(game, record.options)
    own = {name: value for name, value in fields.items() if name not in _Fields.__struct_fields__}
    if "options" not in fields and (near := get_close_matches("options", own, cutoff=0.7)):
        raise BadRecord(
            f'The record has "{near[0]}", which should probably be "options".',
            fault=Fault("unknown", field=(near[0],), choices=("options",)),
        )
    setup = game.setup(len(record.seats), options, game.recording.read_materials(own))

    events: list[Any] = []
    states = [game.rules.start(setup)]
    try:
        for event in _read_events(record.events, game.event_type):
            states.append(game.rules.apply(states[-1], event))
            events.append(event)
    except Refusal as refusal:
        raise RefusedEvent(len(events), refusal) from None
    return Record(
        game.rules, record.seats, options, setup, events, states, game, badges, record.minded
    )


def write_record(game: AnyGame, names: Sequence[str], fields: Mapping[str, object]) -> bytes:
    """A record file, from what `Recording.export` gave."""
    head = {"format": FORMAT, "version": VERSION, "game": game.name}
    return msgspec.json.encode(
        {**head, "rules_version": game.rules_version, "seats": names, **fields}
    )


def _wrong(field: str) -> Fault:
    return Fault("wrong-value", field=(field,))


def _read_events(written: list[object], kind: Any) -> Iterator[Any]:
    """Many at a time, since msgspec studies the type anew at each call."""
    for first in range(0, len(written), _EVENTS_AT_A_TIME):
        some = written[first : first + _EVENTS_AT_A_TIME]
        try:
            yield from msgspec.convert(some, list[kind])
        except msgspec.ValidationError:
            for index, each in enumerate(some, first):
                yield convert(each, kind, BadRecord, "This is no event", ("events", index))


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadRecord(
            f'"version" is {version!r}; it should be a whole number such as {VERSION}.',
            fault=_wrong("version"),
        )
    if version > VERSION:
        raise NewerRecord(
            f"The record has version {version}, and this Spillebord reads up to {VERSION}. "
            "Upgrade Spillebord."
        )
