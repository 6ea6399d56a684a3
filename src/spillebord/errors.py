"""The root of every error that a user is meant to read."""

from typing import ClassVar


class Refusal(Exception):
    """Something was not done, for a cause that the message names.

    Each way to be wrong is a subclass with a stable `code`, which is listed in
    docs/errors.md and translated by the page. `status` is its HTTP status.
    """

    code: ClassVar[str]
    status: ClassVar[int] = 400


class BadRequest(Refusal):
    code = "bad-request"


class BadFile(Refusal):
    code = "bad-file"


class NotFound(Refusal):
    code = "not-found"
    status = 404


class TooLarge(Refusal):
    code = "too-large"
    status = 413


class Unavailable(Refusal):
    """The outcome is unknown; the same request may be sent again."""

    code = "unavailable"
    status = 503
