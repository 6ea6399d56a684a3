"""Illusion for a bot in another program, which gets the cards as every screen does."""

from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.eye import Picture
from spillebord.games.parts import Remote


def look(svg: str) -> Picture:
    from spillebord.games.illusion.cards import svg_reading

    return stock.read(stock.pack(svg_reading.read(svg))).patch_areas(face=0)


REMOTE = Remote(look=look)
