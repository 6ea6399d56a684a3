"""Every style, by name. A style is a function that paints on a sketch."""

from collections.abc import Callable

from spillebord.games.illusion.cards.sketch import Sketch
from spillebord.games.illusion.cards.styles import (
    blocks,
    cubes,
    fields,
    flowers,
    fronds,
    globes,
    halftone,
    letters,
    maze,
    pebbles,
    rays,
    ribbons,
    stars,
    targets,
    tiles,
    waves,
)

STYLES: dict[str, Callable[[Sketch], None]] = {
    "blocks": blocks.draw,
    "cubes": cubes.draw,
    "fields": fields.draw,
    "flowers": flowers.draw,
    "fronds": fronds.draw,
    "globes": globes.draw,
    "halftone": halftone.draw,
    "letters": letters.draw,
    "maze": maze.draw,
    "pebbles": pebbles.draw,
    "rays": rays.draw,
    "ribbons": ribbons.draw,
    "stars": stars.draw,
    "targets": targets.draw,
    "tiles": tiles.draw,
    "waves": waves.draw,
}
