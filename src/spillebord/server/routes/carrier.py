"""Carries HTTP requests to the route table."""

from contextlib import suppress
from functools import partial
from ipaddress import IPv6Address, ip_address
from urllib.parse import unquote

from starlette.requests import HTTPConnection
from starlette.requests import Request as HttpRequest
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from spillebord.errors import Refusal
from spillebord.live.routes.exchange import Request
from spillebord.live.routes.route_table import RouteTable
from spillebord.server.messages import read_body
from spillebord.server.responses import response_to


def carrying_to(routes: RouteTable) -> ASGIApp:
    async def carry(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await WebSocketClose()(scope, receive, send)
        http = HttpRequest(scope, receive)
        return await response_to(http, await routes.answer(_request(http)))(scope, receive, send)

    return carry


def address_of(connection: HTTPConnection) -> str:
    """One household has one IPv4 address, or a whole IPv6 /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or int(address) >> 64)
    return host


def _request(http: HttpRequest) -> Request:
    scheme, _, key = http.headers.get("authorization", "").partition(" ")
    return Request(
        method=http.method,
        path=http.scope["path"],
        query=dict(http.query_params),
        sender=address_of(http),
        key=key.strip() if scheme.lower() == "bearer" else None,
        read=partial(read_body, http),
        until_gone=partial(_until_gone, http.receive),
        password=unquote(http.headers.get("spillebord-password", "")),
        language=http.headers.get("accept-language", ""),
        front_page=lambda: str(http.base_url),
    )


async def _until_gone(receive: Receive) -> None:
    with suppress(Refusal):  # A body that nobody asked for may stall.
        while (await receive())["type"] != "http.disconnect":
            pass
