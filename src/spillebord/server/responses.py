"""The route table's answers, in HTTP."""

from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response

from spillebord.live.routes.exchange import Answer
from spillebord.live.routes.tables import PICTURES_KEPT
from spillebord.server.static import Asset

_CACHE_CONTROL = {"never": "no-store", "unchanging": "private, max-age=86400, immutable"}


def response_to(request: Request, answer: Answer) -> Response:
    if not (answer.is_worth_packing and answer.media_type and answer.keep):
        return plain_response(answer)
    if answer.keep == "unchanging":
        asset = _packed_once(answer.body, answer.media_type)
    else:
        asset = Asset.of(answer.body, answer.media_type, level=3)
    return asset.response(request, _CACHE_CONTROL[answer.keep])


def plain_response(answer: Answer) -> Response:
    headers = {}
    if answer.file_name:
        headers["Content-Disposition"] = f'attachment; filename="{answer.file_name}"'
    if answer.keep:
        headers["Cache-Control"] = _CACHE_CONTROL[answer.keep]
    return Response(answer.body, answer.status, headers, answer.media_type)


@lru_cache(maxsize=PICTURES_KEPT)
def _packed_once(body: bytes, media_type: str) -> Asset:
    return Asset.of(body, media_type, level=4)
