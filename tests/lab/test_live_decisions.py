"""What a bot is given at a table is what it is given in the lab."""

from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from spillebord.errors import Unavailable
from spillebord.games.illusion.cards import svg, svg_reading
from spillebord.games.illusion.cards.drawing import FACES, Drawing, Patch
from spillebord.games.illusion.network_play import look
from spillebord.games.playout import Simulation
from spillebord.games.record import read_options
from spillebord.games.registry import game_named
from spillebord.lab.entrants import BadBot
from spillebord.lab.live_choice import Chooser, NoPicture
from spillebord.lab.table_http import Error, TableRefusal
from tests.illusion.small_stock import small_stock


def as_sent(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def table_view(game, options, state, seat, seats=3):
    return SimpleNamespace(
        game_number=1,
        table=SimpleNamespace(game=game.name, options=options),
        seats=[None] * seats,
        game=as_sent(game.rules.view(state, [seat])),
        moves=as_sent(game.rules.moves(state, seat)),
        pictures="pictures/",
    )


@pytest.mark.parametrize(
    ("name", "options"), [("illusion", {}), ("illusion-together", {}), ("svineheld", {"act": 2})]
)
def test_a_decision_is_the_labs_whoever_has_chosen_already(name, options):
    game, rng, given = game_named(name), Random(1), []
    lab = Simulation(game, read_options(game, options), 3, rng, small_stock() if game.stock else ())

    def bot(decision):
        given.append(decision)
        return rng.choice(decision.moves)

    chooser = Chooser(bot, table_view(game, options, lab.state, 0), None, rng)
    while lab.waiting:
        state, moves = lab.state, []
        for seat in lab.waiting:
            moves.append(chooser.move(table_view(game, options, state, seat), seat))
            expected = lab.decision(seat)
            assert (given[-1].view, given[-1].moves) == (expected.view, list(expected.moves))
            if moves[-1].type != "take":  # Parts that have been taken are there to see.
                state = game.rules.apply(state, moves[-1])
        lab.advance(moves)
    assert len({(each.seat, each.identity) for each in given}) == 3


def test_every_card_looks_from_its_svg_as_it_does_in_the_lab():
    for number, card in enumerate(small_stock()):
        face = number % FACES
        assert look(svg.render(card.drawing(face))) == card.patch_areas(face)


@pytest.mark.parametrize("order", [1, -1])
def test_a_patch_inside_anothers_hole_is_its_own(order):
    def square(inset):
        return (inset, inset, 900 - inset, inset, 900 - inset, 900 - inset, inset, 900 - inset)

    patches = (Patch("red", (square(0), square(100))), Patch("red", (square(200), square(300))))
    assert svg_reading.read(svg.render(Drawing("x", patches[::order]))).patches == patches[::order]


def move_when_pictures_fail(failure):
    def request(address):
        raise failure

    game = game_named("illusion")
    lab = Simulation(game, read_options(game, {}), 3, Random(1), small_stock())
    (seat,) = lab.waiting
    view = table_view(game, {}, lab.state, seat)
    chooser = Chooser(
        lambda d: d.look(d.view.top), view, SimpleNamespace(request=request), Random()
    )
    return chooser.move(view, seat)


def test_a_picture_that_does_not_come_is_blamed_on_the_bot_only_if_it_was_never_shown():
    assert move_when_pictures_fail(TableRefusal(Error("lost-card", ""))).type == "place"
    with pytest.raises(NoPicture):
        move_when_pictures_fail(Unavailable("Cannot reach it."))
    with pytest.raises(BadBot, match="has not been shown"):
        move_when_pictures_fail(TableRefusal(Error("not-found", "")))
