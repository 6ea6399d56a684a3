"""The web server that carries the application."""

from typing import Any

import uvicorn
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from spillebord.server.app import make_app
from spillebord.server.context import Context
from spillebord.server.transports import Transports

_PING_SECONDS = 15.0
_SECONDS_TO_STOP = 3


def web_server(context: Context, transports: Transports) -> uvicorn.Server:
    config = context.config
    app: Any = make_app(context)
    if config.trusted_proxies:
        # Not left to uvicorn, since a connection is known by its real address.
        app = ProxyHeadersMiddleware(app, config.trusted_proxies)
    return uvicorn.Server(
        uvicorn.Config(
            transports.serving(app),
            lifespan="off",
            ws="websockets-sansio",
            # Up to this size a message gets an error that names the limit; past it, a close.
            ws_max_size=4 * config.limits.message_bytes,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            ws_per_message_deflate=False,
            proxy_headers=False,
            timeout_graceful_shutdown=_SECONDS_TO_STOP,
            server_header=False,
            access_log=False,
            log_config=None,
            log_level="warning",
        )
    )
