"""Each way in which a request is refused before it gets to a table."""

from spillebord.errors import Refusal
from spillebord.table.refusals import Forbidden, PastLimit


class WrongMethod(Refusal):
    code = "wrong-method"
    status = 405

    def __init__(self) -> None:
        super().__init__("That address does not take this method.")


class NeedsPassword(Refusal):
    code = "needs-password"
    status = 401


class WrongPassword(NeedsPassword):
    code = "wrong-password"


class TooManyWrongPasswords(PastLimit):
    code = "too-many-wrong-passwords"


class WrongRescue(Forbidden):
    code = "wrong-rescue"


class TooManyTables(PastLimit):
    code = "too-many-tables"


class TooManyWrongCodes(PastLimit):
    code = "too-many-wrong-codes"


class Busy(PastLimit):
    code = "busy"
