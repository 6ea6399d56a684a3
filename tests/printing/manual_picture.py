"""Draws the manual's picture of both sets: `python -m tests.printing.manual_picture`."""

import pypdfium2
from PIL import Image

from spillebord.printing import make_pdf, read_request
from tests.commands import ROOT

PAGES = {"illusion": (0, 2, 3, -1), "svineheld": (1, 2, 3, -1)}
WIDTH, HEIGHT, GAP = 400, 566, 20


def pages(game):
    pdf = list(pypdfium2.PdfDocument(make_pdf(read_request(game, {"seed": 7, "lang": "en"}))))
    return [pdf[at].render(scale=2).to_pil().resize((WIDTH, HEIGHT)) for at in PAGES[game]]


def main():
    sheet = Image.new("RGB", (GAP + 4 * (WIDTH + GAP), GAP + 2 * (HEIGHT + GAP)), "#5a3623")
    for row, game in enumerate(PAGES):
        for column, page in enumerate(pages(game)):
            sheet.paste(page, (GAP + column * (WIDTH + GAP), GAP + row * (HEIGHT + GAP)))
    sheet.quantize(dither=Image.Dither.NONE).save(ROOT / "docs/pictures/printed.png", optimize=True)


if __name__ == "__main__":
    main()
