"""Each way in which the server itself says no."""

from spillebord.errors import Refusal
from spillebord.table.refusals import Forbidden, PastLimit


class WrongMethod(Refusal):
    code = "wrong-method"
    status = 405


class NeedsPassword(Refusal):
    code = "needs-password"
    status = 401


class WrongPassword(NeedsPassword):
    code = "wrong-password"


class TooManyWrongPasswords(PastLimit):
    code = "too-many-wrong-passwords"


class NoWebSocket(Refusal):
    code = "no-websocket"
    status = 426


class TooSlow(Refusal):
    code = "too-slow"
    status = 408


class WrongRescue(Forbidden):
    code = "wrong-rescue"


class TooManyTables(PastLimit):
    code = "too-many-tables"


class TooManyWrongCodes(PastLimit):
    code = "too-many-wrong-codes"


class Busy(PastLimit):
    code = "busy"
