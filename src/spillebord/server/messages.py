"""Reading a request's body."""

from starlette.requests import ClientDisconnect, Request

from spillebord.errors import BadRequest
from spillebord.live.routes.exchange import too_large


async def read_body(request: Request, most: int) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and (len(declared) > 18 or int(declared) > most):
        raise too_large(most)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise too_large(most)
    except ClientDisconnect:
        raise BadRequest("The request broke off.") from None
    return bytes(body)
