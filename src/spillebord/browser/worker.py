"""What the JavaScript around the tables gives them. Only numbers and text cross, but for a body."""

from collections.abc import Awaitable
from typing import Protocol


class Storage(Protocol):
    def ask(self, question: str) -> Awaitable[str]:
        """A method of `web/workers/database.js` and its arguments, as a JSON list.

        Questions are taken in the order in which they are asked, also if nobody awaits them.
        """

    def broadcast(self, code: str, what: int | str) -> None:
        """Tell the other tabs of a table's new sequence number, or give them a signal."""


class Worker(Storage, Protocol):
    def answer(self, request: int, status: int, media_type: str, body: str) -> None: ...

    def send(self, socket: int, message: str) -> None: ...

    def close(self, socket: int) -> None: ...

    def new_code(self) -> Awaitable[str]:
        """One that follows from a new key pair, or else none, where no guest could come."""

    def extend(self) -> Awaitable[None]:
        """Install NumPy, and the files that the games have prepared. It may wait for a network."""


class Body(Protocol):
    def to_bytes(self) -> bytes: ...
