"""What cards cost, how their shares are spread, and how well a raster agrees with their backs.

python benchmarks/cards.py [--cards N] [--seed N] [--sheet FILE.png]
"""

import argparse
import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from PIL import Image

from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.cards.drawing import FACES, HEIGHT, WIDTH
from spillebord.games.illusion.cards.styles import STYLES
from spillebord.games.illusion.cards.svg import render

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.cards.raster import counted_shares, picture

RASTER_WIDTHS = (250, 500, 700, 1000)
SHEET_COLUMNS, SHEET_ROWS, SHEET_CARD, SHEET_GAP = 8, 4, 170, 14


def timed(work, *arguments):
    """The result, and the milliseconds of CPU that it took."""
    start = time.thread_time()
    result = work(*arguments)
    return result, 1000 * (time.thread_time() - start)


def measure(number: int, seed: int, face: int) -> dict:
    item, making = timed(stock.make, number, seed)
    card = stock.read(item)
    svg, rendering = timed(render, card.drawing(face))
    back = card.back(face)
    errors = {
        width: max(abs(share - back.share(c)) for c, share in counted_shares(svg, width).items())
        for width in RASTER_WIDTHS
    }
    return {
        "card": card,
        "make": making,
        "render": rendering,
        "item": len(item),
        "svg": len(svg),
        **errors,
    }


def report(name: str, rows: list[dict]) -> None:
    shares = [share for row in rows for share in row["card"].shares]
    spread = (min(shares), *quantiles(shares, n=4), max(shares))
    print(
        f"{name:9}{mean(row['make'] for row in rows):8.1f}"
        f"{mean(row['render'] for row in rows):10.2f}"
        f"{median(row['item'] for row in rows):8.0f}{median(row['svg'] for row in rows):7.0f}  "
        + "".join(f"{share:4.0f}" for share in spread)
        + f"{median(100 - sum(row['card'].shares) for row in rows):7.0f}  "
        + "".join(f"{max(row[width] for row in rows):6.2f}" for width in RASTER_WIDTHS)
    )


def contact_sheet(seed: int, file: Path) -> None:
    across, down = SHEET_CARD + SHEET_GAP, SHEET_CARD * HEIGHT // WIDTH + SHEET_GAP
    size = (SHEET_COLUMNS * across + SHEET_GAP, SHEET_ROWS * down + SHEET_GAP)
    sheet = Image.new("RGB", size, "#8A8D91")
    for number in range(SHEET_COLUMNS * SHEET_ROWS):
        row, column = divmod(number, SHEET_COLUMNS)
        svg = render(stock.read(stock.make(number, seed)).drawing(0))
        sheet.paste(picture(svg, SHEET_CARD), (column * across + SHEET_GAP, row * down + SHEET_GAP))
    sheet.quantize(128, Image.Quantize.FASTOCTREE).save(file, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=60 * len(STYLES))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sheet", type=Path, help="draw a contact sheet instead")
    options = parser.parse_args()
    if options.sheet:
        contact_sheet(options.seed, options.sheet)
        return
    rng = Random(options.seed)
    stock.make(0, 0)  # Pays for the imports.
    rows = [measure(n, options.seed, rng.randrange(FACES)) for n in range(options.cards)]
    by_style = defaultdict(list)
    for row in rows:
        by_style[row["card"].style].append(row)
    print("style     make ms render ms  item B  SVG B   quartiles of shares  white   worst error")
    for name, group in (*by_style.items(), ("all", rows)):
        report(name, group)
    for width in RASTER_WIDTHS:
        misses = sum(row[width] > 0.6 for row in rows)
        print(f"{width} px wide: {misses} of {len(rows)} cards are off by more than 0.6")


if __name__ == "__main__":
    main()
