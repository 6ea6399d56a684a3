"""Svineheld, as the rest of the product meets it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from spillebord.games.contract import Rules
from spillebord.games.game import Game
from spillebord.games.lab_parts import Lab, Length
from spillebord.games.parts import Prepared, Recording, Reviewer
from spillebord.games.svineheld import awards, bots, encoding, retelling, rules, services
from spillebord.games.svineheld.events import SvineheldEvent
from spillebord.games.svineheld.network_play import NETWORK_PLAY
from spillebord.games.svineheld.pacing import PACING, Settings
from spillebord.games.svineheld.state import Options, Setup
from spillebord.games.svineheld.view import View, view
from spillebord.games.svineheld.wheel import PRESETS

if TYPE_CHECKING:
    from spillebord.games.paper import Order, PrintSet


def _export(
    options: Options, materials: None, events: Sequence[SvineheldEvent], stock: Sequence[Any]
) -> dict[str, object]:
    """A preset is spelled out, so that the record outlives it."""
    return {"options": Options(options.act, options.whole_wheel), "events": events}


def _printed(order: "Order") -> "PrintSet":
    from spillebord.games.svineheld.printed import print_set

    return print_set(order)


def _solved(options: Options) -> Mapping[str, bytes]:
    from spillebord.games.svineheld.solver.prepared import as_file

    return as_file(options.act, options.whole_wheel)


GAME = Game(
    name="svineheld",
    seats=range(2, 6),
    rules=Rules(
        rules.start,
        rules.waiting,
        rules.moves,
        rules.chance,
        rules.apply,
        view,
        rules.result,
        has_secrets=lambda state: any(state.hidden),
    ),
    rules_version=1,
    event_type=SvineheldEvent,
    view_type=View,
    pacing=PACING,
    bot=bots.make,
    options_type=Options,
    settings_type=Settings,
    setup=lambda seats, options, materials: Setup(seats, options.act, options.whole_wheel),
    slow_bots=("expert",),
    recording=Recording(export=_export, retell=retelling.retell),
    reviewer=Reviewer("spillebord.games.svineheld.review"),
    ceremony=awards.ceremony,
    printed=_printed,
    lab=Lab(
        encoding=encoding.ENCODING,
        network_play=NETWORK_PLAY,
        length=Length("spins", lambda state: state.spins_settled),
    ),
    prepared=Prepared([Options(act, wheel) for act in (1, 2) for wheel in PRESETS], _solved),
    presets=services.presets(),
    services=services.SERVICES,
)
