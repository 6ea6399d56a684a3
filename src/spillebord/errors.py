"""The root of every error that a user is meant to read."""

from typing import ClassVar, Literal

from msgspec import Struct

FaultKind = Literal[
    "empty",
    "not-text",
    "not-json",
    "too-deep",
    "cut-short",
    "syntax",
    "decimal-comma",
    "curly-quote",
    "twice",
    "missing",
    "unknown",
    "not-whole",
    "not-number",
    "wrong-value",
    "against-rules",
]
Field = tuple[str | int, ...]
"""The way to a value in JSON: keys, and places in lists from 0."""


class Fault(Struct, frozen=True, omit_defaults=True):
    """What is wrong in a file and where, so that a page can say it in its own language."""

    kind: FaultKind
    line: int | None = None
    column: int | None = None
    field: Field = ()
    choices: tuple[str, ...] = ()
    code: str | None = None


class Refusal(Exception):
    """Something was not done, for a cause that the message names.

    Each way to be wrong is a subclass with a stable `code`, which is listed in
    docs/errors.md and translated by the page. `status` is its HTTP status.
    """

    code: ClassVar[str]
    status: ClassVar[int] = 400

    def __init__(self, *message: object, fault: Fault | None = None) -> None:
        super().__init__(*message)
        self.fault = fault


class BadRequest(Refusal):
    code = "bad-request"


class BadFile(Refusal):
    code = "bad-file"


class NotFound(Refusal):
    code = "not-found"
    status = 404


class NeedsServer(Refusal):
    """The static site cannot do it."""

    code = "needs-server"
    status = 501


class TooLarge(Refusal):
    code = "too-large"
    status = 413


class Unavailable(Refusal):
    """The outcome is unknown; the same request may be sent again."""

    code = "unavailable"
    status = 503
