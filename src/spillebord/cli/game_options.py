"""`--option KEY=VALUE` and its like."""

import json
from pathlib import Path

from spillebord.errors import BadRequest


def parse(pairs: list[str]) -> dict[str, object]:
    """A value is JSON, a word, or `@FILE` for the JSON in a file."""
    values = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not (key and equals):
            raise BadRequest(f"{pair!r} should be KEY=VALUE.")
        values[key.strip().lower().replace("-", "_")] = _value(value.strip())
    return values


def _value(typed: str) -> object:
    from spillebord.files import read_json

    if typed.startswith("@") or typed.lower().endswith(".json"):
        return read_json(Path(typed.removeprefix("@")).read_bytes())
    if typed.startswith(("{", "[")):
        return read_json(typed.encode(errors="replace"))
    try:
        return json.loads(typed.lower())
    except ValueError:
        return typed.lower()
