"""Svineheld on paper: chips, the wheel and its top, five pigs and the rules."""

from spillebord.games.paper import SHEET_WIDTH, Card, Cards, Order, PrintSet, Sheet
from spillebord.games.paper.marks import Group, Mark
from spillebord.games.svineheld.pieces import COLOURS
from spillebord.games.svineheld.printed import chips, pigs
from spillebord.games.svineheld.printed.rules_sheet import rules_sheet
from spillebord.games.svineheld.printed.top_sheet import gate_sheet, top_face
from spillebord.games.svineheld.printed.tops import tops_for
from spillebord.games.svineheld.printed.wheel_sheet import wheel_sheet
from spillebord.games.svineheld.state import Options
from spillebord.games.svineheld.wheel import Wheel
from spillebord.texts import Texts

PLAYERS = 5


def print_set(order: Order) -> PrintSet:
    texts, t = order.texts, order.texts.t
    options: Options = order.options
    wheel = options.whole_wheel
    gate = tops_for(wheel).gate
    all_chips = [Card(chips.front(c), chips.back()) for c in COLOURS for _ in range(PLAYERS)]
    steps = [
        t("Make the top from a short pencil and a cereal box, as its page shows."),
        t("Cut out the wheel and the five pigs. Cut each pig into its eight parts."),
    ]
    return PrintSet(
        title="Svineheld",
        edition=_wheel_name(options, texts),
        contents=t("A wheel, a top, five pigs, 20 chips and the rules"),
        cover=_cover(wheel, texts),
        steps=steps,
        cards=Cards(t("Chips"), chips.SIZE, chips.SIZE, all_chips),
        layout="fold",
        sheets=[
            Sheet(t("Wheel and top"), wheel_sheet(wheel, texts)),
            *([Sheet(t("The purple top"), gate_sheet(gate, wheel, texts))] if gate else []),
            *(Sheet(t("Pigs"), marks) for marks in pigs.sheets(PLAYERS, texts)),
            Sheet(t("Rules"), rules_sheet(wheel, texts)),
        ],
    )


def _wheel_name(options: Options, texts: Texts) -> str:
    if isinstance(options.wheel, Wheel):
        return texts.t("Your own wheel")
    names = {"odds": texts.t("Safe or bold"), "even": texts.t("Pure luck")}
    return texts.t("The “{name}” wheel", name=names[options.wheel])


def _cover(wheel: Wheel, texts: Texts) -> list[Mark]:
    places = ((148, 14), (170, 16), (146, 37), (168, 39))
    return [
        Group(top_face(tops_for(wheel).main, wheel, texts), 27, 26, 0.6),
        pigs.pig(SHEET_WIDTH / 2 - 35, 0, 70),
        *(chips.disc(colour, x, y, 9.5) for colour, (x, y) in zip(COLOURS, places, strict=True)),
    ]
