"""`spillebord deck`."""

import json
from pathlib import Path
from typing import Annotated

import typer


def deck(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    seed: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="The same seed gives the same deck.")
    ] = None,
) -> None:
    """Draw a deck for Illusion. It is 98 SVG fronts, and deck.json with their backs."""
    from msgspec import to_builtins

    from spillebord.games.illusion.cards.deck import fresh_deck
    from spillebord.games.illusion.cards.svg import render
    from spillebord.games.illusion.colours import PALETTE
    from spillebord.games.seeds import given_or_fresh

    seed = given_or_fresh(seed)
    out.mkdir(parents=True, exist_ok=True)
    cards = []
    for number, (drawing, back) in enumerate(fresh_deck(seed), start=1):
        file = f"card-{number:02}.svg"
        (out / file).write_text(render(drawing), encoding="utf-8")
        cards.append({"file": file, "style": drawing.style, "shares": to_builtins(back)})
    index = json.dumps({"palette": PALETTE, "cards": cards}, indent=2)
    (out / "deck.json").write_text(index + "\n", encoding="utf-8")
    typer.echo(f"Wrote {len(cards)} cards to {out}, with seed {seed}.")
