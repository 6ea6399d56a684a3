"""A drawing as SVG. It holds geometry and colour, and nothing else about the card."""

from operator import sub

from spillebord.games.illusion.cards.drawing import HEIGHT, WIDTH, Drawing, Ring
from spillebord.games.illusion.colours import COLOURS, PALETTE, Colour

# A tile is six pixels on a card 120 pixels wide. No mark is white, as white is the ground.
# Cards also lie on their sides, so no two patterns may differ only by a quarter turn.
_TILE = 50
_TEXTURES: dict[Colour, str] = {
    "red": '<path d="M0 0H9L0 9ZM41 0H50V9L9 50H0V41ZM50 41V50H41Z" fill="#FFC4B8"/>',
    "yellow": '<path d="M14 25a11 11 0 0 0 22 0 11 11 0 0 0-22 0" fill="#5C4A00"/>',
    "green": '<path d="M20 0H30V20H50V30H30V50H20V30H0V20H20Z" fill="#06402C"/>',
    "blue": '<path d="M0 0H25V50H50V25H0Z" fill="#7F9DF0"/>',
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
