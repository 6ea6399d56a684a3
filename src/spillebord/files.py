"""JSON as people save it, and as programs send it."""

import codecs
import json
import re
from collections.abc import Collection, Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from spillebord.errors import BadFile, Refusal

T = TypeVar("T")

MAX_DEPTH = 16

_STRING = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?\Z)', re.DOTALL)
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")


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
    """A file's JSON, whatever its encoding, with names in lower case.

    Values under the keys in `as_typed` are people's own words, and stay as they are.
    """
    text = _decode(data).encode()
    if not text.strip():
        raise BadFile("The file is empty.")
    if nests_deeper(text, MAX_DEPTH):
        raise BadFile(f"The file nests more than {MAX_DEPTH} levels deep.")
    try:
        value = json.loads(text.decode(), object_pairs_hook=_fields)
        # JSON can spell half a surrogate pair, which no later step could print.
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise BadFile("The file holds a broken character.") from None
    except ValueError as error:
        raise BadFile(f"The file is not valid JSON: {error}.") from None
    return _lower(value, as_typed)


def convert(value: object, kind: type[T] | Any, refusal: type[Refusal], what: str) -> T:
    """`value` as a `kind`, or a refusal that says where it differs."""
    try:
        converted: T = msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        field = re.search(r"^Invalid enum value .*\.(\w+)`$", str(error))
        choices = dict.fromkeys(_choices(inspect.type_info(kind), field[1])) if field else ()
        advice = f" Use one of: {', '.join(map(str, choices))}." if choices else ""
        raise refusal(f"{what}: {error}.{advice}") from None
    return converted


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
            f"The file is not {encoding.upper()} text (byte {error.start}). Save it as UTF-8."
        ) from None


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields:
            raise BadFile(f"The file gives {name!r} twice in one place.")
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
