"""Writes the static site: works out what a browser cannot, and has `static-site/` do the rest."""

import argparse
import hashlib
import re
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import product, repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

import msgspec

import spillebord
from spillebord import printing
from spillebord.browser import stock
from spillebord.browser.backend import CAN
from spillebord.games.game import AnyGame
from spillebord.games.registry import all_games, game_named
from spillebord.live.routes.games import games_on_offer
from spillebord.printing.request import PAPER_SIZES
from spillebord.texts import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
HERE = ROOT / "scripts" / "static-site"
PACKAGE = Path(spillebord.__file__).parent
NOT_IN_A_BROWSER = ("cli", "server", "lab", "printing", "page", "store/sqlite", "store/postgres")


def prepare(folder: Path, seed: int, pool: Executor, *, has_relay: bool = False) -> None:
    """`tables/` is what a first move needs, and `extension/` what the expert and reviews add."""
    sources = [
        path
        for path in PACKAGE.rglob("*.py")
        if not any(path.is_relative_to(PACKAGE / left) for left in NOT_IN_A_BROWSER)
        and {"printed", "paper"}.isdisjoint(path.relative_to(PACKAGE).parts)
    ]
    texts = _texts_for("".join(path.read_text(encoding="utf-8") for path in sources))
    sources += PACKAGE.rglob("*.generated.msgpack")
    tables = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in sources}
    _write(folder / "tables", {**tables, **texts, stock.FILE: _stock(seed, pool)})
    for name, part in (("msgspec", "tables"), ("numpy", "extension")):
        with zipfile.ZipFile(_wheel(name)) as wheel:
            wheel.extractall(folder / part)
    recipes = [(g.name, each) for g in all_games() if g.prepared for each in g.prepared.options]
    for files in pool.map(_prepared_files, recipes):
        _write(folder / "extension", files)
    _write(folder, {"games.json": _games(has_relay), **_prints(seed, pool)})


def _texts_for(code: str) -> dict[str, bytes]:
    """Of each catalogue, only what this code asks for."""
    files = {}
    for path in PACKAGE.glob("page/data/*/texts.*.json"):
        parts = msgspec.json.decode(path.read_bytes()).values()
        used = {text: to for part in parts for text, to in part.items() if f'"{text}"' in code}
        files[path.relative_to(PACKAGE.parent).as_posix()] = msgspec.json.encode({"all": used})
    return files


def _stock(seed: int, pool: Executor) -> bytes:
    stocks = {game.stock.name: game.stock for game in all_games() if game.stock}
    items = {
        name: list(pool.map(each.make, range(each.size), repeat(seed), chunksize=16))
        for name, each in stocks.items()
    }
    secret = hashlib.sha256(f"site {seed}".encode()).digest()
    return msgspec.msgpack.encode(stock.SiteStock(secret, items))


def _prepared_files(recipe: tuple[str, object]) -> Mapping[str, bytes]:
    game = game_named(recipe[0])
    return game.require(game.prepared, "prepared files").files(recipe[1])


def _games(has_relay: bool) -> bytes:
    offer = games_on_offer(CAN)
    if has_relay:
        # The page makes the invitation itself.
        offer["can"].append("invite")
    for game, facts in zip(all_games(), offer["games"], strict=True):
        if game.prepared:
            facts["prepared"] = {"options": game.prepared.options, "bots": tuple(game.slow_bots)}
    return msgspec.json.encode(offer)


def _prints(seed: int, pool: Executor) -> dict[str, bytes]:
    orders = [
        (game.name, {"options": options, "paper": paper, "lang": language})
        for game in all_games()
        if game.printed
        for options, paper, language in product(_options_of(game), PAPER_SIZES, LANGUAGES)
    ]
    asked = [printing.read_request(game, {**fields, "seed": seed}) for game, fields in orders]
    files = {f"print-{n}.pdf": pdf for n, pdf in enumerate(pool.map(printing.make_pdf, asked))}
    listed = [
        {"game": game, **fields, "file": file}
        for (game, fields), file in zip(orders, files, strict=True)
    ]
    return {**files, "prints.json": msgspec.json.encode(listed)}


def _options_of(game: AnyGame) -> list[Any]:
    """The default first."""
    return list(msgspec.to_builtins(game.prepared.options if game.prepared else [{}]))


def _wheel(name: str) -> Path:
    pins = HERE / "wheels.txt"
    cache = ROOT / "node_modules/.cache" / hashlib.sha256(pins.read_bytes()).hexdigest()[:12]
    if not any(cache.glob(f"{name}-*.whl")):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "-r", str(pins)]
        target = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
        if subprocess.call([*pip, *target, "--dest", str(cache)]):
            sys.exit("pip could not fetch the packages that the site bundles.")
    return next(cache.glob(f"{name}-*.whl"))


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def _check_is_ours(out: Path) -> None:
    """A build removes the files of the last one, and must remove nothing else."""
    if out.exists() and not out.is_dir():
        sys.exit(f"{out} is a file. Name a folder.")
    shown = [path for path in out.glob("*") if not path.name.startswith(".")]
    if shown and not (out / "service-worker.js").exists():
        sys.exit(f"{out} holds other files. Name an empty folder, or one with an earlier build.")


def _relay(typed: str) -> str:
    """Its host goes into the content security policy, which takes only a plain name."""
    url = urlsplit(typed.strip())
    is_plain = re.fullmatch(r"(.*@)?[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?", url.netloc.lower())
    if url.scheme not in ("ws", "wss") or not is_plain or url.fragment:
        raise argparse.ArgumentTypeError(f"{typed} should be like wss://example.org/relay")
    if url.scheme == "ws" and url.hostname not in ("localhost", "127.0.0.1"):
        print(f"A page that comes over HTTPS cannot reach {typed}. Use wss://.", file=sys.stderr)
    return url.geturl()


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/build-site")
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder to put on a web host")
    parser.add_argument("--seed", type=int, default=1, help="gives other cards for tables")
    parser.add_argument("--link", default="", metavar="URL", help="where people get Spillebord")
    parser.add_argument(
        "--relay",
        type=_relay,
        action="append",
        default=[],
        metavar="URL",
        help="an MQTT broker's WebSocket, through which guests come; it may be repeated",
    )
    asked = parser.parse_args()
    _check_is_ours(asked.out)
    with TemporaryDirectory() as folder:
        print("Drawing the cards, solving the wheels and making the PDFs…", flush=True)
        with ProcessPoolExecutor() as pool:
            prepare(Path(folder), asked.seed, pool, has_relay=bool(asked.relay))
        print("Compiling and packing…", flush=True)
        given = [folder, asked.out, asked.link, *dict.fromkeys(asked.relay)]
        if subprocess.call(["node", HERE / "command.js", *given]):
            sys.exit("The site could not be built; the lines above say why.")
    print(f"The site is in {asked.out}. Put that folder on any web host with HTTPS.")


if __name__ == "__main__":
    main()
