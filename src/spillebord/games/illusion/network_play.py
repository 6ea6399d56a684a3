"""Illusion for a bot in another program, which gets the cards as every screen does."""

from spillebord.games.illusion.cards import stock
from spillebord.games.illusion.eye import Picture
from spillebord.games.lab_parts import NetworkPlay


def look(svg: str) -> Picture:
    from spillebord.games.illusion.cards import svg_reading

    return stock.read(stock.pack(svg_reading.read(svg))).patch_areas(face=0)


NETWORK_PLAY = NetworkPlay(look=look)
