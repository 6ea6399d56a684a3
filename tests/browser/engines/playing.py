"""How a visitor plays either game with clicks."""

from tests.browser.shell.steps import TABLE

ONWARD = ["^Next round", "^See who won"]
CONTROLS = {
    "doubt": ["^Doubt"],
    "place": ["^Confirm", "^First in the row"],
    "take": ["^(head|jowl|shoulder|chop|belly|trotter|ham|tail)$"],
    "spin": ["^Spin"],
    "bet": ["^Red,"],
    "hide": ["^No chip"],
    "raid": ["^No raid"],
}
"""For each type of move. Of those on offer, the first is made."""


def next_spot(visitor, controls):
    offered = visitor.run(f"{TABLE}?.view?.moves.map((move) => move.type) ?? []")
    names = next((names for kind, names in controls.items() if kind in offered), [])
    return visitor.find(*ONWARD, *names)


def click_once(visitor, controls=CONTROLS, others_move=lambda: None):
    """Makes the next click of the game. False if it is over."""

    def look():
        others_move()
        return "over" if visitor.has(".winner") else next_spot(visitor, controls)

    if (spot := visitor.wait_for(look, "something to click")) == "over":
        return False
    visitor.click(spot)
    return True
