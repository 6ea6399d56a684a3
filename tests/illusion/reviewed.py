"""Records to review."""

import json
from random import Random

from spillebord.games.illusion.game import GAME
from spillebord.games.illusion.state import Options
from spillebord.games.playout import Simulation
from spillebord.games.record import write_record
from tests.illusion.small_stock import small_stock


def bare_record(shares, moves, names=("Ann", "Bo")):
    """Red rounds with cards that have no drawing. A move is a seat, and a gap or "doubt"."""
    events = [{"type": "begin", "seat": 0}]
    cards = iter(range(len(shares)))

    def draw():
        events.append({"type": "draw", "card": next(cards)})

    events.append({"type": "arrow", "colour": "red"})
    draw()
    draw()
    for seat, move in moves:
        if move == "doubt":
            events += [{"type": "doubt", "seat": seat}, {"type": "arrow", "colour": "red"}]
        else:
            events.append({"type": "place", "seat": seat, "at": move})
        draw()
    deck = [{"red": share, "yellow": 1, "green": 1, "blue": 1} for share in shares]
    head = {"format": "spillebord-record", "version": 1, "game": "illusion", "seats": names}
    return json.dumps({**head, "deck": deck, "events": events}).encode()


def played_record(names, goal="three-arrows", seed=1, level="normal"):
    """A whole game between bots, as a table exports it."""
    options = Options(goal)
    bot = GAME.bot(level, options)
    game = Simulation(GAME, options, len(names), Random(seed), small_stock())
    while game.waiting:
        game.advance([bot(game.decision(*game.waiting))])
    fields = GAME.recording.export(options, game.state.setup.deck, game.events, small_stock())
    return write_record(GAME, names, fields)
