"""What a browser hands the route table."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from spillebord.browser.stock import SiteStock
from spillebord.games.game import AnyGame
from spillebord.live.routes.access import Access
from spillebord.live.routes.backend import Abilities, Backend

CAN = Abilities()


def backend_of(site: SiteStock, access: Access, new_code: Callable[[], Awaitable[str]]) -> Backend:
    cards: dict[str, list[object]] = {}

    async def stock_and_secret(game: AnyGame) -> tuple[Sequence[Any], bytes]:
        """The site's own, which are the same on every device."""
        if game.name not in cards:
            stock = game.stock
            cards[game.name] = [*map(stock.read, site.items[stock.name])] if stock else []
        return cards[game.name], site.secret

    return Backend(can=CAN, access=access, stock_and_secret=stock_and_secret, new_code=new_code)
