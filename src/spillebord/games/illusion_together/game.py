"""Illusion together, as the rest of the product meets it."""

from spillebord.games.contract import Rules
from spillebord.games.game import Game
from spillebord.games.illusion.game import GAME as ILLUSION
from spillebord.games.illusion.recording import export, read_deck
from spillebord.games.illusion_together import awards, bots, encoding, rules
from spillebord.games.illusion_together.answer_sheet import answer_sheet
from spillebord.games.illusion_together.events import TogetherEvent
from spillebord.games.illusion_together.network_play import NETWORK_PLAY
from spillebord.games.illusion_together.pacing import PACING
from spillebord.games.illusion_together.retelling import retell
from spillebord.games.illusion_together.settings import Settings
from spillebord.games.illusion_together.state import Options, Setup
from spillebord.games.illusion_together.stock import STOCK
from spillebord.games.illusion_together.view import View, view
from spillebord.games.lab_parts import Lab, Length
from spillebord.games.parts import Recording, Reviewer

GAME = Game(
    name="illusion-together",
    seats=range(2, 41),
    rules=Rules(
        rules.start,
        rules.waiting,
        rules.moves,
        rules.chance,
        rules.apply,
        view,
        rules.result,
        has_secrets=lambda state: state.card is not None,
    ),
    rules_version=1,
    event_type=TogetherEvent,
    view_type=View,
    pacing=PACING,
    bot=lambda level, options: bots.make(level),
    options_type=Options,
    settings_type=Settings,
    setup=Setup,
    stock=STOCK,
    recording=Recording(export=export, read_materials=read_deck, retell=retell),
    reviewer=Reviewer("spillebord.games.illusion_together.review"),
    answer_sheet=answer_sheet,
    ceremony=awards.ceremony,
    lab=Lab(
        encoding=encoding.ENCODING,
        network_play=NETWORK_PLAY,
        length=Length("rounds", lambda state: state.round),
    ),
    aids=ILLUSION.aids,
)
