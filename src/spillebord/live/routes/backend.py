"""What a backend hands the route table."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from spillebord.errors import NeedsServer
from spillebord.games.game import AnyGame
from spillebord.live.routes.access import Access
from spillebord.live.routes.exchange import Sender
from spillebord.live.routes.rescue import Rescue

T = TypeVar("T")

PrintJob = tuple[Callable[[Any], bytes], Hashable]
"""What makes a PDF in a worker, and the order to give it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Abilities:
    """What not every backend can do. It can do those for which it hands in the means."""

    invite: Callable[[str, str], object] | None = None
    """The invitation to a table, from its code and the front page's address."""
    rescue: Rescue | None = None
    print_to_order: Callable[[str, object], PrintJob] | None = None
    """From a game's name, and the fields of a print order."""

    def words(self) -> list[str]:
        """As `GET /api/games` gives them."""
        means = {
            "invite": self.invite,
            "rescue": self.rescue,
            "print-to-order": self.print_to_order,
        }
        return [word for word, given in means.items() if given is not None]


async def _any_code() -> str:
    return ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Backend:
    can: Abilities
    access: Access
    stock_and_secret: Callable[[AnyGame], Awaitable[tuple[Sequence[Any], bytes]]]
    """What a game's own services work from."""
    check_password: Callable[[Sender, str], None] = lambda sender, given: None
    new_code: Callable[[], Awaitable[str]] = _any_code
    """For a table that is being opened. If it is empty, one is drawn."""


def require(ability: T | None, what: str) -> T:
    if ability is None:
        raise NeedsServer(f"{what} needs a server.")
    return ability
