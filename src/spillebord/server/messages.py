"""Reading a request's body, and writing its answer."""

from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from spillebord.errors import BadRequest, TooLarge
from spillebord.live.messages import parse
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


def answer(value: object, status: int = 200) -> Response:
    """`value` as JSON; bytes are JSON already."""
    body = value if isinstance(value, bytes) else encode(value)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")
