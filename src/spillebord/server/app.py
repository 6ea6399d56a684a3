"""The ASGI application: its routes, its errors and its headers."""

import asyncio
from contextlib import suppress
from urllib.parse import unquote, urlsplit

from msgspec.json import encode
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spillebord.errors import NotFound, Refusal, Unavailable
from spillebord.live.routes.exchange import Answer, refused
from spillebord.live.routes.refusals import WrongMethod
from spillebord.server import static
from spillebord.server.context import Context
from spillebord.server.responses import plain_response
from spillebord.server.routes import socket
from spillebord.server.routes.carrier import carrying_to
from spillebord.server.uploads import Uploads

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; font-src 'self'; manifest-src 'self'; base-uri 'self'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = (
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
)
_ADVICE = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "1"},
}


def make_app(context: Context) -> ASGIApp:
    async def health(request: Request) -> Response:
        await context.services.store.check()
        damage = {what: count for what, count in context.services.damage().items() if count}
        return plain_response(Answer(encode({"status": "ready", **damage})))

    async def refuse(request: Request, error: Exception) -> Response:
        refusal = error if isinstance(error, Refusal) else WrongMethod()
        if isinstance(refusal, NotFound) and static.is_a_person(request):
            return static.page_for_the_lost(request)
        context.services.counts["refusals"] += 1
        response = plain_response(refused(refusal))
        response.headers.update(_ADVICE.get(refusal.status, {}))
        return response

    routes: list[BaseRoute] = [
        *socket.routes(context),
        *static.routes(),
        Route("/health", health),
    ]
    if context.config.metrics:
        from spillebord.server.routes import metrics

        routes.append(metrics.route(context.tables))
    app = Starlette(routes=routes, exception_handlers={Refusal: refuse, 405: refuse})
    app.router.redirect_slashes = False
    app.router.default = carrying_to(context.routes)
    prefix = unquote(urlsplit(context.config.public_url or "").path).rstrip("/")
    uploads = Uploads(context.limits, context.services.clock)
    return _with_headers(_until_stopped(uploads.serving(_below(prefix, app))))


def _below(prefix: str, app: ASGIApp) -> ASGIApp:
    """A proxy may pass the public address's path on, or strip it."""

    async def stripped(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] == prefix and scope["type"] == "http":
            return await RedirectResponse(f"{prefix}/")(scope, receive, send)
        if scope["path"].startswith(f"{prefix}/"):
            scope = {**scope, "path": scope["path"].removeprefix(prefix)}
        return await app(scope, receive, send)

    return stripped if prefix else app


def _until_stopped(app: ASGIApp) -> ASGIApp:
    """A server that stops cancels what is still waiting, such as a request for a PDF."""

    async def cut_short(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await app(scope, receive, send)
        except asyncio.CancelledError:
            if scope["type"] == "http":
                stopping = Unavailable("The server is stopping.")
                with suppress(RuntimeError):  # The answer may have been begun.
                    await plain_response(refused(stopping))(scope, receive, send)

    return cut_short


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    return guarded
