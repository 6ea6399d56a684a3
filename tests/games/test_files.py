"""Records and wheel files as people save them, and as nobody should."""

import json
import pickle
import re
from contextlib import suppress
from unittest.mock import Mock

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spillebord.errors import Fault, Refusal
from spillebord.games.record import RefusedEvent, replay
from spillebord.games.svineheld.pieces import PARTS
from spillebord.games.svineheld.wheel import PRESETS, read_wheel
from tests.commands import FIXTURES
from tests.fuzz import damaged

WHEEL = msgspec.to_builtins(PRESETS["odds"]) | {
    "arcs": list(msgspec.to_builtins(PRESETS["odds"].arcs))
}
ILLUSION = json.loads((FIXTURES / "cases" / "illusion-rulebook.json").read_text())
SVINEHELD = json.loads((FIXTURES / "cases" / "svineheld-last-part-is-safe.json").read_text())
SVINEHELD |= {"seats": ["Søren", "ÅSE"], "options": {"act": 2, "wheel": WHEEL}}

SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "capitals": lambda text: text.replace('"red"', '"RED"').replace('"type"', '"Type"').encode(),
    "2.0 for 2": lambda text: re.sub(r"(?m)(: \d+)(,?)$", r"\1.0\2", text).encode(),
    "padded": lambda text: text.replace('"yellow"', '" Yellow "').encode() + b"\n\n",
}


def clean(value):
    return json.dumps(value, indent=1, ensure_ascii=False)


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize("record", [ILLUSION, SVINEHELD], ids=["illusion", "svineheld"])
def test_a_record_is_the_same_however_it_was_saved(record, saved):
    played = replay(SAVED_AS[saved](clean(record)))
    assert played == replay(clean(record).encode())
    assert list(played.names) == record["seats"]


@pytest.mark.parametrize("saved", SAVED_AS)
def test_a_wheel_is_the_same_however_it_was_saved(saved):
    assert read_wheel(SAVED_AS[saved](clean(WHEEL))) == PRESETS["odds"]


@pytest.mark.parametrize(
    ("data", "code", "cause"),
    [
        (b"", "bad-file", "empty"),
        (b'{"format":\n"spillebord-record",}', "bad-file", "line 2"),
        (b'{"seats": ["Ada", "Bo",]}', "bad-file", "comma stands before"),
        (b"[" * 100_000, "bad-file", "nests"),
        (b'{"a": 1, "A": 2}', "bad-file", "twice"),
        (b'["\\ud800"]', "bad-file", "broken character"),
        (b"9" * 5000, "bad-file", "not valid JSON"),
        (b'["S\xf8ren\x81"]', "bad-file", "Save it as UTF-8"),
        (clean(WHEEL).encode(), "bad-record", "not a record"),
        (clean(ILLUSION).replace('"options"', '"option"').encode(), "bad-record", "probably"),
        ({"version": 1.5}, "bad-record", "1.5; it should be a whole number"),
        ({"version": 2}, "newer-record", "Upgrade"),
        ({"game": "chess"}, "unknown-game", "illusion, svineheld"),
        ({"seats": ["Ada"]}, "bad-record", "2 to 5 seats"),
        ({"options": {"gaol": "twelve-rounds"}}, "bad-options", "gaol"),
        ({"options": {"goal": "ten"}}, "bad-options", "one of: three-arrows, twelve-rounds"),
        ({"deck": ILLUSION["deck"][:1]}, "bad-record", "deck"),
        ({"deck": [dict.fromkeys(ILLUSION["deck"][0], 40)] * 2}, "bad-record", "160 %"),
        ({"deck": [ILLUSION["deck"][0] | {"drawing": "<svg/>"}] * 2}, "bad-record", "drawing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_record_is_refused_with_its_cause(data, code, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        replay(data if isinstance(data, bytes) else clean(ILLUSION | data).encode())
    assert refused.value.code == code


def test_an_event_that_cannot_be_read_is_pointed_at():
    events = [ILLUSION["events"][0], {"type": "arrow", "colour": "pink"}]
    with pytest.raises(RefusedEvent, match=r"Event 1: .*pink"):
        replay(clean(ILLUSION | {"events": events}).encode())


@pytest.mark.parametrize(
    ("change", "code", "cause"),
    [
        ({"arcs": WHEEL["arcs"][1:]}, "bad-arc-count", "not 11"),
        ({"arcs": [{"colour": "red", "pays": 9}] * 12}, "bad-payout", "Arc 0 pays 9"),
        (
            {"arcs": [{"colour": "green", "pays": 1}] * 12},
            "bad-wheel",
            "green.*one of: blue, purple",
        ),
        ({"unclear": 0.91}, "bad-unclear", "0.91"),
        ({"unclear": float("nan")}, "bad-unclear", "nan"),
    ],
)
def test_a_wrong_wheel_is_refused_with_its_cause(change, code, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        read_wheel(clean(WHEEL | change).encode())
    assert refused.value.code == code


def first_arc(**fields):
    return json.dumps(WHEEL | {"arcs": [fields, *WHEEL["arcs"][1:]]})


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (" ", Fault("empty")),
        ("milk, eggs", Fault("not-json", 1, 1)),
        ('{"arcs": [],\n "unclear": 0,143}', Fault("decimal-comma", 2, 15)),
        ('{"arcs": [],\n “unclear”: 0}', Fault("curly-quote", 2, 2)),
        ('{"arcs": []\n "unclear": 0}', Fault("syntax", 2, 2)),
        ('{"arcs": [', Fault("cut-short", 1, 11)),
        ('{"arcs": [], "Arcs": []}', Fault("twice", field=("arcs",))),
        (json.dumps(WHEEL | {"unclear": "0,143"}), Fault("decimal-comma", field=("unclear",))),
        (first_arc(colour="red"), Fault("missing", field=("arcs", 0, "pays"))),
        (first_arc(color="red"), Fault("unknown", field=("arcs", 0, "color"))),
        (first_arc(colour="red", pays=2.5), Fault("not-whole", field=("arcs", 0, "pays"))),
        (first_arc(colour="red", pays="2"), Fault("not-number", field=("arcs", 0, "pays"))),
        (
            first_arc(colour="grøn", pays=2),
            Fault(
                "wrong-value",
                field=("arcs", 0, "colour"),
                choices=("blue", "purple", "red", "yellow"),
            ),
        ),
    ],
    ids=lambda value: value.kind if isinstance(value, Fault) else "",
)
def test_a_fault_has_a_kind_and_a_place_also_when_it_comes_from_a_worker(text, fault):
    with pytest.raises(Refusal) as refused:
        read_wheel(text.encode())
    assert pickle.loads(pickle.dumps(refused.value)).fault == fault
    assert ("decimal comma" in str(refused.value)) == (fault.kind == "decimal-comma")


@pytest.mark.parametrize(
    ("event", "fault"),
    [
        ({"type": "arrow"}, Fault("missing", field=("events", 1, "colour"))),
        (ILLUSION["events"][0], Fault("against-rules", field=("events", 1), code="not-due")),
    ],
)
def test_a_fault_in_an_event_is_placed_in_its_record(event, fault):
    with pytest.raises(RefusedEvent) as refused:
        replay(clean(ILLUSION | {"events": [ILLUSION["events"][0], event]}).encode())
    assert refused.value.as_bad_record().fault == fault


@settings(max_examples=600)
@given(damaged(ILLUSION) | damaged(SVINEHELD))
def test_a_damaged_record_is_replayed_or_refused(record):
    with suppress(Refusal, RefusedEvent):
        played = replay(json.dumps(record).encode())
        assert len(played.result.scores) == len(record["seats"])
        for event, after in zip(played.events, played.states[1:], strict=True):
            assert played.game.recording.retell(event, after, played.names)


@settings(max_examples=300)
@given(damaged(WHEEL).map(lambda wheel: json.dumps(wheel).encode()) | st.binary(max_size=40))
def test_a_damaged_wheel_is_read_or_refused(data):
    with suppress(Refusal):
        assert len(read_wheel(data).arcs) == 12


def endless(spins):
    """Svineheld, where nobody ever bets."""
    events = [{"type": "begin", "seat": 0}]
    events += [{"type": "take", "seat": s, "part": p} for s in (0, 1) for p in PARTS[:2]]
    for spin in range(spins):
        events += [{"type": "spin", "seat": spin % 2}, {"type": "land", "arc": 0}]
    head = {"format": "spillebord-record", "version": 1, "game": "svineheld"}
    return head | {"seats": ["Ada", "Bo"], "events": events}


def test_a_long_record_is_not_read_one_event_at_a_time(monkeypatch):
    monkeypatch.setattr(msgspec, "convert", convert := Mock(wraps=msgspec.convert))
    assert len(replay(json.dumps(endless(5000)).encode()).events) == 10_005
    assert convert.call_count < 100


@pytest.mark.parametrize(("illegal", "unreadable"), [(1500, 1600), (1600, 1500), (2001, 1000)])
def test_the_first_fault_of_a_long_record_is_the_one_that_is_named(illegal, unreadable):
    record = endless(1000)
    record["events"][illegal] = {"type": "begin", "seat": 0}
    record["events"][unreadable] = {"type": "dance"}
    with pytest.raises(RefusedEvent) as refused:
        replay(json.dumps(record).encode())
    assert refused.value.index == min(illegal, unreadable)
