"""The two sides of a card, and of an arrow."""

from collections.abc import Sequence

from spillebord.games.illusion.cards import drawing as art
from spillebord.games.illusion.colours import COLOURS, PALETTE, Back, Colour
from spillebord.games.paper.marks import INK, SOFT_INK, WHITE, Group, Label, Mark, Shape
from spillebord.games.paper.paths import box, circle, polygon
from spillebord.texts import Texts

# Sixteen fit on either paper. The frame reaches the cut, so a slip of the scissors hides in it.
WIDTH, HEIGHT = 46, 62
FRAME = 3
FRAME_GREY = "#D2D2D2"

NUMBER_GREY = "#7D7D7D"
_NUMBER_SIZE = 11
_TINTS: dict[Colour, str] = {
    "red": "#F7CFC9",
    "yellow": "#FCF1AE",
    "green": "#C6EEDF",
    "blue": "#CCD7F3",
}
_ARROW = ((-16, -5), (2, -5), (2, -12), (17, 0), (2, 12), (2, 5), (-16, 5))


def colour_name(colour: Colour, texts: Texts) -> str:
    t = texts.t
    return {"red": t("Red"), "yellow": t("Yellow"), "green": t("Green"), "blue": t("Blue")}[colour]


Size = tuple[float, float]


def front(drawing: art.Drawing, size: Size = (WIDTH, HEIGHT)) -> list[Mark]:
    """On a card of another shape, the frame takes up what the picture leaves."""
    scale = min((size[0] - 2 * FRAME) / art.WIDTH, (size[1] - 2 * FRAME) / art.HEIGHT)
    left, top = (size[0] - scale * art.WIDTH) / 2, (size[1] - scale * art.HEIGHT) / 2
    picture = [
        Shape(path, PALETTE[colour], even_odd=True)
        for colour in COLOURS
        if (path := _path(drawing, colour))
    ]
    return [*_frame(size, left, top), Group(picture, left, top, scale)]


def back(shares: Back, texts: Texts, size: Size = (WIDTH, HEIGHT)) -> list[Mark]:
    """Small and pale, so that nothing shows through; far from the edges, for any printer."""
    marks: list[Mark] = []
    for row, colour in enumerate(COLOURS):
        y, share = HEIGHT / 2 + (row - 1.5) * 10.5, shares.share(colour)
        marks += [
            Shape(box(9, y - 4, WIDTH - 18, 8, 4), _TINTS[colour]),
            Shape(circle(WIDTH - 13, y, 3.3), WHITE),
            Label(12.5, y, colour_name(colour, texts), 8, NUMBER_GREY, align="left"),
            Label(WIDTH - 13, y, str(share), _NUMBER_SIZE if share < 100 else 9, NUMBER_GREY),
        ]
    scale = min(size[0] / WIDTH, size[1] / HEIGHT)
    return [Group(marks, (size[0] - scale * WIDTH) / 2, (size[1] - scale * HEIGHT) / 2, scale)]


def arrow_front(colour: Colour, texts: Texts) -> list[Mark]:
    middle = WIDTH / 2
    arrow = Shape(polygon(_ARROW), PALETTE[colour], PALETTE[colour], 1.5)
    return [
        *_frame(),
        Label(middle, 12, colour_name(colour, texts), 16, INK, bold=True),
        Group([arrow], middle, HEIGHT / 2),
        Label(7, 51, texts.t("less"), 9, SOFT_INK, align="left"),
        Label(WIDTH - 7, 51, texts.t("more"), 13, SOFT_INK, bold=True, align="right"),
    ]


def arrow_back() -> list[Mark]:
    """Dark behind the arrow and its name, as the arrows lie face down."""
    arrow = Shape(polygon(_ARROW), "#8F8F8F")
    arrows = [
        Group([arrow], WIDTH / 2 + 8.5 * x, HEIGHT / 2 + 7.8 * y, 0.17, 180 * ((x + y) % 2))
        for x in (-1.5, -0.5, 0.5, 1.5)
        for y in (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5)
    ]
    return [Shape(box(4, 5, WIDTH - 8, HEIGHT - 10, 3), "#4D4D4D"), *arrows]


def cut_out(side: Sequence[Mark]) -> list[Mark]:
    """A card as it lies on the table."""
    edge = box(0, 0, WIDTH, HEIGHT)
    return [Shape(edge, WHITE), *side, Shape(edge, stroke="#9A9A9A", width=0.4)]


def _frame(size: Size = (WIDTH, HEIGHT), left: float = FRAME, top: float = FRAME) -> list[Mark]:
    return [
        Shape(box(0, 0, *size), FRAME_GREY),
        Shape(box(left, top, size[0] - 2 * left, size[1] - 2 * top), WHITE),
    ]


def _path(drawing: art.Drawing, colour: Colour) -> str:
    rings = (ring for patch in drawing.patches if patch.colour == colour for ring in patch.rings)
    return "".join(f"M{' '.join(map(str, ring))}Z" for ring in rings)
