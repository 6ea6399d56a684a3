"""A drawing as SVG. It holds geometry and colour, and nothing else about the card."""

from operator import sub

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH, Drawing, Ring
from spillebord.games.illusion.colours import COLOURS, PALETTE, Colour

# A tile is six pixels on a card 120 pixels wide. No mark is white, as white is the ground.
_TILE = 50
_TEXTURES: dict[Colour, str] = {
    "red": '<path d="M0 25H50" stroke="#FFC4B8" stroke-width="13"/>',
    "yellow": '<circle cx="25" cy="25" r="11" fill="#5C4A00"/>',
    "green": '<path d="M25 0V50" stroke="#06402C" stroke-width="15"/>',
    "blue": '<path d="M0 0 50 50M50 0 0 50" stroke="#B4C8FF" stroke-width="7"/>',
}


def render(drawing: Drawing, *, only: Colour | None = None, patterns: bool = False) -> str:
    """The picture inside the frame: all of it, or `only` one colour; plain, or with `patterns`."""
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"'
        f' fill-rule="evenodd"><rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>'
    ]
    for colour in COLOURS if only is None else (only,):
        rings = (r for patch in drawing.patches if patch.colour == colour for r in patch.rings)
        if path := "".join(map(_path, rings)):
            if patterns:
                parts.append(_pattern(colour))
            fill = f"url(#texture-{colour})" if patterns else PALETTE[colour]
            parts.append(f'<path fill="{fill}" d="{path}"/>')
    return "".join(parts) + "</svg>"


def _path(ring: Ring) -> str:
    steps = " ".join(map(str, map(sub, ring[2:], ring))).replace(" -", "-")
    return f"M{ring[0]} {ring[1]}l{steps}z"


def _pattern(colour: Colour) -> str:
    size = f'width="{_TILE}" height="{_TILE}"'
    return (
        f'<pattern id="texture-{colour}" {size} patternUnits="userSpaceOnUse">'
        f'<rect {size} fill="{PALETTE[colour]}"/>{_TEXTURES[colour]}</pattern>'
    )
