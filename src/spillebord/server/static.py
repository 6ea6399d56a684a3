"""The page's files and catalogues: as built, compressed, and cached for ever."""

import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from msgspec.json import encode
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spillebord import texts
from spillebord.errors import NotFound
from spillebord.games.registry import NAMES
from spillebord.table import codes

# Not left to `mimetypes`, which on Windows may call JavaScript plain text.
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
_ROOT = texts.PAGE / "static"
_INDEX = texts.PAGE / "index.html"
_HASHED = re.compile(r".+-[0-9A-Z]{8}")
_BARE_CODE = re.compile(rf"/[A-Za-z]{{{codes.LENGTH}}}/?")
_FOR_EVER = "public, max-age=31536000, immutable"


@dataclass(frozen=True, slots=True)
class Asset:
    body: bytes
    packed: bytes
    media_type: str
    etag: str

    @classmethod
    def of(cls, body: bytes, media_type: str, level: int = 9) -> "Asset":
        etag = f'W/"{hashlib.blake2b(body, digest_size=8).hexdigest()}"'
        return cls(body, gzip.compress(body, level, mtime=0), media_type, etag)

    def response(self, request: Request, cache: str = "no-cache") -> Response:
        headers = {"ETag": self.etag, "Cache-Control": cache, "Vary": "Accept-Encoding"}
        if request.headers.get("if-none-match") == self.etag:
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return Response(self.packed, 200, headers, self.media_type)
        return Response(self.body, 200, headers, self.media_type)


def routes() -> list[Route]:
    return [
        Route("/", _page),
        Route("/t/{code}", _page),
        Route("/t/{code}/", _page),
        Route("/static/{path:path}", _file),
        Route("/texts/{language}/{folder}.json", _catalogue),
        Route("/texts/{language}/{folder}/whole.json", _catalogue),
    ]


def is_a_person(request: Request) -> bool:
    """Whether a browser is opening this address for someone to look at."""
    is_api = request.scope["path"].startswith("/api/")
    wants_page = "text/html" in request.headers.get("accept", "")
    return request.method in ("GET", "HEAD") and wants_page and not is_api


def page_for_the_lost(request: Request) -> Response:
    """The page finds the table that an address nearly names, or else offers a way on."""
    index = _index_for(request)
    status = 200 if _BARE_CODE.fullmatch(request.scope["path"]) else NotFound.status
    return Response(index.body, status, {"Cache-Control": "no-store"}, index.media_type)


async def _page(request: Request) -> Response:
    return _index_for(request).response(request)


def _index_for(request: Request) -> Asset:
    # A relative base leads back to the front page, wherever a proxy has put it.
    escaped_slashes = request.scope.get("raw_path", b"").lower().count(b"%2f")
    base = "../" * (request.scope["path"].count("/") - escaped_slashes - 1) or "./"
    return _read_index(base, _changed_at(_INDEX))


async def _file(request: Request) -> Response:
    path = _find(request.path_params["path"])
    cache = _FOR_EVER if _HASHED.fullmatch(path.stem) else "no-cache"
    return _read(path, _changed_at(path)).response(request, cache)


async def _catalogue(request: Request) -> Response:
    """For programs, and for a tab that still runs the first release's page."""
    language, folder = request.path_params["language"], request.path_params["folder"]
    if language not in texts.LANGUAGES or folder not in ("shell", *NAMES):
        raise NotFound("There is no such catalogue.")
    parts = texts.parts(folder, language)
    wanted = parts.keys() - {"print"} if request.scope["path"].endswith("/whole.json") else {"page"}
    found = {text: forms for name in sorted(wanted) for text, forms in parts.get(name, {}).items()}
    return Asset.of(encode(found), MEDIA_TYPES[".json"]).response(request)


def _find(name: str) -> Path:
    # Only plain names are looked up at all: on Windows, others can mean a drive or a share.
    if re.fullmatch(r"[\w-]{1,100}\.\w{1,5}", name, re.ASCII):
        path = _ROOT / name
        if path.suffix in MEDIA_TYPES and path.is_file():
            return path
    raise NotFound("There is no such file.")


def _changed_at(path: Path) -> int:
    return path.stat().st_mtime_ns


@lru_cache(maxsize=512)
def _read(path: Path, _version: int) -> Asset:
    return Asset.of(path.read_bytes(), MEDIA_TYPES[path.suffix])


@lru_cache(maxsize=4)
def _read_index(base: str, _version: int) -> Asset:
    page = _INDEX.read_bytes().replace(b'<base href="./"', f'<base href="{base}"'.encode())
    return Asset.of(page, MEDIA_TYPES[".html"])
