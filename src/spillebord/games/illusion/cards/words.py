"""What the page calls the colours and the styles, for files that people read beside it."""

from spillebord.texts import Texts


def colour_names(texts: Texts) -> dict[str, str]:
    t = texts.t
    return {"red": t("red"), "yellow": t("yellow"), "green": t("green"), "blue": t("blue")}


def style_names(texts: Texts) -> dict[str, str]:
    t = texts.t
    return {
        "blocks": t("Blocks"),
        "cubes": t("Cubes"),
        "fields": t("Fields"),
        "flowers": t("Flowers"),
        "fronds": t("Leaves"),
        "globes": t("Globes"),
        "halftone": t("Dots"),
        "letters": t("Letters"),
        "maze": t("Mazes"),
        "pebbles": t("Pebbles"),
        "rays": t("Rays"),
        "ribbons": t("Ribbons"),
        "stars": t("Stars"),
        "targets": t("Rings"),
        "tiles": t("Tiles"),
        "waves": t("Waves"),
        "own": t("Own cards"),
    }
