"""Each way in which a table says no."""

from spillebord.errors import Refusal


class BadName(Refusal):
    code = "bad-name"


class BadSettings(Refusal):
    code = "bad-settings"


class BadKey(Refusal):
    code = "bad-key"
    status = 401


class NoSuchTable(Refusal):
    code = "no-such-table"
    status = 404


class NoSuchDevice(Refusal):
    code = "no-such-device"
    status = 404


class NoSuchPerson(Refusal):
    code = "no-such-person"
    status = 404


class NoSuchRequest(Refusal):
    code = "no-such-request"
    status = 404


class NoSuchGame(Refusal):
    code = "no-such-game"
    status = 404


class DamagedTable(Refusal):
    code = "damaged-table"
    status = 410


class Forbidden(Refusal):
    status = 403


class NotHost(Forbidden):
    code = "not-host"


class NotSeated(Forbidden):
    code = "not-seated"


class NotYourSeat(Forbidden):
    code = "not-your-seat"


class TableLocked(Forbidden):
    code = "table-locked"


class NotLetIn(Forbidden):
    code = "not-let-in"


class NameWasRemoved(Forbidden):
    code = "name-was-removed"


class NotNow(Refusal):
    status = 409


class IdReused(NotNow):
    code = "id-reused"


class TableFull(NotNow):
    code = "table-full"


class TooFewSeats(NotNow):
    code = "too-few-seats"


class GameRunning(NotNow):
    code = "game-running"


class NoGame(NotNow):
    code = "no-game"


class Paused(NotNow):
    code = "paused"


class StaleTurn(NotNow):
    code = "stale-turn"


class NotOffered(NotNow):
    code = "not-offered"


class SeatIsBot(NotNow):
    code = "seat-is-bot"


class HostPresent(NotNow):
    code = "host-present"


class InClassroom(NotNow):
    code = "in-classroom"


class TooManyCards(NotNow):
    code = "too-many-cards"


class NoAdvice(NotNow):
    code = "no-advice"


class BadgeTaken(NotNow):
    code = "badge-taken"


class NoCall(NotNow):
    code = "no-call"


class LogFull(NotNow):
    code = "log-full"


class PastLimit(Refusal):
    status = 429


class TooManyKeys(PastLimit):
    code = "too-many-keys"


class TooManySockets(PastLimit):
    code = "too-many-sockets"


class TooManyCommands(PastLimit):
    code = "too-many-commands"
