"""`spillebord print`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from spillebord.cli import game_options
from spillebord.errors import BadFile, BadRequest
from spillebord.files import read_json
from spillebord.table.limits import Limits
from spillebord.texts import LANGUAGES


def print_set(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game to print.")],
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The file to write.")],
    seed: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="The same seed gives the same deck.")
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The paper's size.")] = "a4",
    lang: Annotated[str, typer.Option(metavar="|".join(LANGUAGES), help="The language.")] = "en",
    layout: Annotated[
        str | None,
        typer.Option(
            metavar="duplex|fold",
            help="Print on both sides, or on one side to fold and glue. "
            "Without it: what suits the game.",
        ),
    ] = None,
    flip: Annotated[
        str, typer.Option(metavar="long|short", help="The edge that the printer flips on.")
    ] = "long",
    offset_x: Annotated[
        float, typer.Option(metavar="MM", help="Move the backs right, as the test page says.")
    ] = 0,
    offset_y: Annotated[
        float, typer.Option(metavar="MM", help="Move the backs down, as the test page says.")
    ] = 0,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A game's option, such as wheel=@my-wheel.json."),
    ] = None,
    deck: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A saved deck of own cards, to print in place of a set."),
    ] = None,
    card_size: Annotated[
        str | None,
        typer.Option(metavar="WIDTHxHEIGHT", help="For a deck, in millimetres, such as 63x88."),
    ] = None,
) -> None:
    """Make a set to print and cut out."""
    from spillebord.printing import make_pdf, read_request

    fields = {
        "paper": paper.lower(),
        "lang": lang.lower(),
        "seed": seed,
        "options": game_options.parse(option or []),
        "layout": layout and layout.lower(),
        "flip": flip.lower(),
        "offset_x": offset_x,
        "offset_y": offset_y,
        "deck": None if deck is None else _saved_deck(deck),
        "card_size": None if card_size is None else _size(card_size),
    }
    out.write_bytes(make_pdf(read_request(game.lower(), fields)))
    typer.echo(f"Wrote {out}. Its first page says how to print it.")


def _saved_deck(path: Path) -> object:
    most = 2 * Limits().upload_bytes
    with path.open("rb") as file:
        if len(data := file.read(most + 1)) > most:
            raise BadFile(f"{path} is too large for a deck, which has at most {most} bytes.")
    return read_json(data)


def _size(typed: str) -> list[float]:
    if not (found := re.fullmatch(r"(\d+\.?\d*) *[xX×] *(\d+\.?\d*)", typed.replace(",", "."))):
        raise BadRequest(f"--card-size is a width and a height such as 63x88, not {typed!r}.")
    return [float(found[1]), float(found[2])]
