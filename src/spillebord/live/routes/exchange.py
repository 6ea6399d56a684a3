"""A request and its answer, as they are whatever carries them."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from msgspec.json import Decoder, encode

from spillebord.errors import Refusal, TooLarge
from spillebord.live.messages import error_of, parse
from spillebord.table.limits import Limits

T = TypeVar("T")

Sender = str | None
"""Whom the limits count against. `None` is the device that the backend runs on, and has none."""


@dataclass(slots=True, kw_only=True)
class Request:
    method: str
    path: str
    """From the first slash, with its percent escapes decoded."""
    query: Mapping[str, str]
    sender: Sender
    key: str | None
    read: Callable[[int], Awaitable[bytes]]
    """The body, or `too_large` past so many bytes. A route reads it once its checks have passed."""
    until_gone: Callable[[], Awaitable[object]]
    """Returns when nobody is waiting for the answer any more."""
    password: str = ""
    language: str = ""
    """A tag such as `nn-NO`."""
    front_page: Callable[[], str] = lambda: ""
    """Its address as the sender sees it, if the carrier can tell."""

    async def message(self, decoder: "Decoder[T]", limits: Limits) -> T:
        """No body at all is an empty object."""
        return parse(await self.read(limits.message_bytes) or b"{}", decoder, limits)


@dataclass(frozen=True, slots=True)
class Answer:
    body: bytes
    status: int = 200
    media_type: str | None = "application/json"
    file_name: str | None = None
    """What to save it as."""
    is_worth_packing: bool = False
    keep: Literal["never", "unchanging"] | None = "never"
    """Whether the device may keep it, rather than ask again."""


Route = tuple[str, str, Callable[..., Awaitable[Answer]]]
"""A method, an address, and what answers. That is given the request, and each `{part}` in turn."""


def refused(refusal: Refusal) -> Answer:
    return Answer(encode({"error": error_of(refusal)}), refusal.status)


def too_large(most: int) -> TooLarge:
    return TooLarge(f"A request of this kind holds at most {most} bytes.")
