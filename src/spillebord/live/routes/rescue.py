"""The one-use code in the terminal, which makes a device host when the host's key is lost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hmac import compare_digest
from random import Random

from spillebord.live.routes.refusals import WrongRescue
from spillebord.table import codes

_LENGTH = 10


class Rescue:
    def __init__(self, rng: Random, announce: Callable[[str], None]) -> None:
        self._rng, self._announce = rng, announce
        self._code: str | None = codes.new_code(rng, _LENGTH)

    @property
    def code(self) -> str:
        code = self._code or ""
        return f"{code[: _LENGTH // 2]}-{code[_LENGTH // 2 :]}"

    @contextmanager
    def using(self, typed: str) -> Iterator[None]:
        """The code is spent only if what it was used for succeeds."""
        code = self._code
        if code is None or not compare_digest(codes.tidy(typed).encode(), code.encode()):
            raise WrongRescue("That is not the rescue code that the terminal shows now.")
        self._code = None
        try:
            yield
        except BaseException:
            self._code = code
            raise
        self._code = codes.new_code(self._rng, _LENGTH)
        self._announce(self.code)
