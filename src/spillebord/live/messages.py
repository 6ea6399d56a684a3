"""Reading what devices send, and writing errors, whatever carries them."""

from typing import TypeVar

import msgspec

from spillebord.errors import BadRequest, Refusal, TooLarge
from spillebord.files import nests_deeper
from spillebord.table.limits import Limits

T = TypeVar("T")


def parse(data: bytes, decoder: "msgspec.json.Decoder[T]", limits: Limits) -> T:
    if len(data) > limits.message_bytes:
        raise TooLarge(f"A message holds at most {limits.message_bytes} bytes.")
    if nests_deeper(data, limits.nesting):
        raise BadRequest(f"A message nests at most {limits.nesting} levels deep.")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadRequest(f"The message is wrong: {error}.") from None


def error_of(refusal: Refusal) -> dict[str, object]:
    error: dict[str, object] = {"code": refusal.code, "message": str(refusal)}
    return error if refusal.fault is None else {**error, "fault": refusal.fault}
