"""Illusion, as the rest of the product meets it."""

from typing import TYPE_CHECKING

from spillebord.games.contract import Decision, Rules
from spillebord.games.game import Game
from spillebord.games.illusion import awards, bots, encoding, practice, recording, rules, training
from spillebord.games.illusion.calls import Calls
from spillebord.games.illusion.events import IllusionEvent, Place
from spillebord.games.illusion.network_play import NETWORK_PLAY
from spillebord.games.illusion.pacing import PACING, Settings
from spillebord.games.illusion.state import Options, Setup
from spillebord.games.illusion.stock import STOCK
from spillebord.games.illusion.view import View, view
from spillebord.games.lab_parts import Lab, Length
from spillebord.games.parts import Recording, Reviewer

if TYPE_CHECKING:
    from spillebord.games.paper import Order, PrintSet


def _advise(decision: Decision[IllusionEvent, View], move: IllusionEvent) -> bool | None:
    return bots.looks_right(decision, move.at) if isinstance(move, Place) else None


def _printed(order: "Order") -> "PrintSet":
    from spillebord.games.illusion.printed import print_set

    return print_set(order)


GAME = Game(
    name="illusion",
    seats=range(2, 6),
    rules=Rules(
        rules.start,
        rules.waiting,
        rules.moves,
        rules.chance,
        rules.apply,
        view,
        rules.result,
        has_secrets=lambda state: False,
    ),
    rules_version=1,
    event_type=IllusionEvent,
    view_type=View,
    pacing=PACING,
    bot=lambda level, options: bots.make(level),
    options_type=Options,
    settings_type=Settings,
    setup=Setup,
    stock=STOCK,
    helper=_advise,
    side_game=Calls(),
    recording=Recording(
        export=recording.export, read_materials=recording.read_deck, retell=recording.retell
    ),
    reviewer=Reviewer("spillebord.games.illusion.review"),
    printed=_printed,
    ceremony=awards.ceremony,
    lab=Lab(
        encoding=encoding.ENCODING,
        network_play=NETWORK_PLAY,
        length=Length("rounds", lambda state: state.rounds_settled),
    ),
    aids=("patterns", "one-colour"),
    services={**training.SERVICES, "practice": practice.practice},
)
