"""The link and the QR code that bring a phone to a table."""

from itertools import groupby
from urllib.parse import urlsplit

from spillebord.errors import BadRequest
from spillebord.server import network
from spillebord.server.config import Config

_LONGEST_URL = 300
_QUIET_ZONE = 4


def front_page(typed: str) -> str:
    """The front page's address with its final slash, if it is a web address at all."""
    try:
        url = urlsplit(typed)
        is_plain = url.hostname and url.port != 0 and not (url.query or url.fragment)
    except ValueError:
        is_plain = False
    if not is_plain or url.scheme not in ("http", "https") or len(typed) > _LONGEST_URL:
        raise BadRequest("The page's address should be like https://example.org/games/.")
    return typed.rstrip("/") + "/"


def invitation(code: str, page: str, config: Config, port: int) -> dict[str, object]:
    """`page` is the front page as the asking device sees it, which a phone may not reach."""
    pages = [config.public_url or front_page(page)]
    reachable = not network.is_local(urlsplit(pages[0]).hostname or "")
    if not (reachable or config.public_url) and (hosts := network.addresses(config.host)):
        pages, reachable = [network.url_of(host, port) for host in hosts], True
    url, *others = (f"{front}t/{code}" for front in pages)
    return {"url": url, "others": others, "reachable": reachable, "qr": _qr(url)}


def _qr(url: str) -> dict[str, object]:
    """The dark modules as a path to fill, in a square that includes the quiet zone."""
    import segno

    rows = list(segno.make_qr(url, error="m").matrix_iter(border=_QUIET_ZONE))
    path = []
    for y, row in enumerate(rows):
        x = 0
        for dark, modules in groupby(row):
            width = len(list(modules))
            if dark:
                path.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return {"size": len(rows), "path": "".join(path)}
