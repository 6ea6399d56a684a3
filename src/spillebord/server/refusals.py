"""Each way in which the server itself says no."""

from spillebord.errors import Refusal


class NoWebSocket(Refusal):
    code = "no-websocket"
    status = 426


class TooSlow(Refusal):
    code = "too-slow"
    status = 408
