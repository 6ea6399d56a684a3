"""Reading what devices send, and writing answers and errors."""

from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from spillebord.errors import BadRequest, Refusal, TooLarge
from spillebord.files import nests_deeper
from spillebord.table.limits import Limits

T = TypeVar("T")

encode = msgspec.json.Encoder().encode


async def read_body(request: Request, most: int) -> bytes:
    too_large = TooLarge(f"A request of this kind holds at most {most} bytes.")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and (len(declared) > 18 or int(declared) > most):
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise too_large
    except ClientDisconnect:
        raise BadRequest("The request broke off.") from None
    return bytes(body)


async def read_message(request: Request, decoder: "msgspec.json.Decoder[T]", limits: Limits) -> T:
    """A request's JSON. No body at all is an empty object."""
    return parse(await read_body(request, limits.message_bytes) or b"{}", decoder, limits)


def parse(data: bytes, decoder: "msgspec.json.Decoder[T]", limits: Limits) -> T:
    if len(data) > limits.message_bytes:
        raise TooLarge(f"A message holds at most {limits.message_bytes} bytes.")
    if nests_deeper(data, limits.nesting):
        raise BadRequest(f"A message nests at most {limits.nesting} levels deep.")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadRequest(f"The message is wrong: {error}.") from None


def error_of(refusal: Refusal) -> dict[str, Any]:
    return {"code": refusal.code, "message": str(refusal)}


def answer(value: object, status: int = 200) -> Response:
    """`value` as JSON; bytes are JSON already."""
    body = value if isinstance(value, bytes) else encode(value)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")
