"""JSON as people save it, and as programs send it."""

import codecs
import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import reduce
from operator import getitem
from typing import Any, TypeVar

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from spillebord.errors import BadFile, Fault, FaultKind, Field, Refusal

T = TypeVar("T")

MAX_DEPTH = 16

_STRING = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?\Z)', re.DOTALL)
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
_LARGEST_EXACT = 2**53
_USE_A_POINT = "has a decimal comma. Write it with a point, such as 0.5"


def nests_deeper(data: bytes, limit: int) -> bool:
    """Whether UTF-8 JSON nests more than `limit` deep; asked before a parser recurses."""
    if data.count(b"[") + data.count(b"{") <= limit:
        return False
    depth = 0
    for bracket in _STRING.sub(b"", data).translate(None, _NOT_BRACKETS):
        depth += 1 if bracket in b"[{" else -1
        if depth > limit:
            return True
    return False


def read_json(data: bytes, *, as_typed: Collection[str] = ()) -> object:
    """A file's JSON, whatever its encoding, with names in lower case and 2.0 as 2.

    Values under the keys in `as_typed` are people's own words, and stay as they are.
    """
    text = _decode(data).encode()
    if not text.strip():
        raise BadFile("The file is empty.", fault=Fault("empty"))
    if nests_deeper(text, MAX_DEPTH):
        raise BadFile(f"The file nests more than {MAX_DEPTH} levels deep.", fault=Fault("too-deep"))
    try:
        value = json.loads(text.decode(), object_pairs_hook=_fields, parse_float=_number)
        # JSON can spell half a surrogate pair, which no later step could print.
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise BadFile("The file holds a broken character.", fault=Fault("not-text")) from None
    except json.JSONDecodeError as error:
        raise _syntax_refusal(error) from None
    except ValueError:
        raise BadFile(
            "The file is not valid JSON: a number is too long.", fault=Fault("wrong-value")
        ) from None
    return _lower(value, as_typed)


def convert(
    value: object, kind: type[T] | Any, refusal: type[Refusal], what: str, at: Field = ()
) -> T:
    """`value` as a `kind`, or a refusal that says where it differs. It lies `at` in its file."""
    try:
        converted: T = msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        fault = _mismatch(str(error), value, kind)
        advice = f" Use one of: {', '.join(fault.choices)}." if fault.choices else ""
        if fault.kind == "decimal-comma":
            advice = f" The number {_USE_A_POINT}, and without quotes."
        placed = replace(fault, field=(*at, *fault.field))
        raise refusal(f"{what}: {error}.{advice}", fault=placed) from None
    return converted


def _mismatch(message: str, value: object, kind: Any) -> Fault:
    """msgspec gives the fault and its place only in words."""
    path = re.search(r" - at `\$([^`]*)`$", message)
    steps = re.findall(r"\.(\w+)|\[(\d+)\]", path[1] if path else "")
    field: Field = tuple(key or int(place) for key, place in steps)
    if named := re.match(r"Object (missing required|contains unknown) field `(.*?)`", message):
        is_missing = named[1] == "missing required"
        return Fault("missing" if is_missing else "unknown", field=(*field, named[2]))
    if message.startswith("Invalid enum value") and field:
        choices = dict.fromkeys(map(str, _choices(inspect.type_info(kind), str(field[-1]))))
        return Fault("wrong-value", field=field, choices=tuple(choices))
    if expected := re.match(r"Expected `(int|float)( \| null)?`, got `(\w+)`", message):
        if re.fullmatch(r"-?\d+,\d+", str(_value_at(field, value))):
            return Fault("decimal-comma", field=field)
        is_fraction = (expected[1], expected[3]) == ("int", "float")
        return Fault("not-whole" if is_fraction else "not-number", field=field)
    return Fault("wrong-value", field=field)


def _value_at(field: Field, value: Any) -> object:
    with suppress(LookupError, TypeError):
        return reduce(getitem, field, value)
    return None


def _syntax_refusal(error: json.JSONDecodeError) -> BadFile:
    before, after = error.doc[: error.pos], error.doc[error.pos :]
    kind: FaultKind = "syntax"
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    if not error.doc.lstrip().startswith(("{", "[")):
        kind = "not-json"
    elif re.fullmatch(r"\d,\d", before[-2:] + after[:1]):
        kind, cause = "decimal-comma", f"A number {_USE_A_POINT}"
    elif after.startswith(tuple("“”„«»‘’'")):
        kind, cause = "curly-quote", 'Quotation marks must be straight and double, like "'
    elif re.match(r".?,\s*[]}]", before.rstrip()[-1:] + after):
        cause = "A comma stands before a closing bracket"
    elif not after.strip() or error.msg.startswith("Unterminated"):
        kind, cause = "cut-short", "It ends too soon"
    message = f"The file is not valid JSON: {cause}: line {error.lineno} column {error.colno}."
    return BadFile(message, fault=Fault(kind, error.lineno, error.colno))


def _number(written: str) -> float:
    number = float(written)
    return int(number) if number.is_integer() and abs(number) < _LARGEST_EXACT else number


def _choices(kind: inspect.Type, wanted: str, name: str = "") -> Iterator[object]:
    """The words that a field of this name may hold, anywhere in a type."""
    match kind:
        case inspect.LiteralType() if name == wanted:
            yield from kind.values
        case inspect.UnionType():
            for member in kind.types:
                yield from _choices(member, wanted, name)
        case inspect.CollectionType():
            yield from _choices(kind.item_type, wanted, name)
        case inspect.StructType():
            for field in kind.fields:
                yield from _choices(field.type, wanted, field.encode_name)


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip(codecs.BOM_UTF8.decode())
    except UnicodeDecodeError as error:
        raise BadFile(
            f"The file is not {encoding.upper()} text (byte {error.start}). Save it as UTF-8.",
            fault=Fault("not-text"),
        ) from None


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields:
            raise BadFile(
                f"The file gives {name!r} twice in one place.", fault=Fault("twice", field=(name,))
            )
        fields[name] = value
    return fields


def _lower(value: object, as_typed: Collection[str]) -> object:
    match value:
        case str():
            return value.strip().lower()
        case list():
            return [_lower(item, as_typed) for item in value]
        case dict():
            return {k: v if k in as_typed else _lower(v, as_typed) for k, v in value.items()}
    return value
