import json
from datetime import date, timedelta
from math import log
from statistics import median

import pytest
from msgspec import to_builtins

from spillebord.errors import Refusal
from spillebord.games.illusion.cards import common, svg
from spillebord.games.illusion.colours import COLOURS
from spillebord.games.illusion.training import SERVICES
from spillebord.games.parts import ServiceRequest
from tests.illusion.small_stock import small_stock

DAY = date(2027, 3, 1)


def ask(service, body=None, *, stock=None, secret=b"secret", today=DAY):
    raw = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
    return SERVICES[service](ServiceRequest(raw, stock or small_stock(), secret, today))


def pairs(**wish):
    return [ask("pair", {"seed": seed, **wish}) for seed in range(100)]


def true_share(card, colour):
    return common.card_numbered(card.drawing, small_stock()).back(card.face).share(colour)


@pytest.mark.parametrize("ratio", [1.1, 1.5, 3])
def test_a_pair_differs_by_about_the_ratio_asked_for(ratio):
    found = [abs(log(p.cards[0].share / p.cards[1].share)) for p in pairs(ratio=ratio)]
    assert median(found) == pytest.approx(log(ratio), rel=0.15)


@pytest.mark.parametrize("ratio", [1, 1.2, 10])
def test_a_pair_has_two_styles_and_two_true_shares_that_differ(ratio):
    for pair in pairs(ratio=ratio):
        left, right = pair.cards
        assert left.style != right.style
        assert true_share(left, pair.colour) == left.share != right.share
        assert true_share(right, pair.colour) == right.share


def test_neither_the_side_nor_the_wanted_style_gives_the_answer_away():
    style = small_stock()[0].style
    dealt = pairs(ratio=1.3, style=style)
    assert all(style in {card.style for card in pair.cards} for pair in dealt)
    assert {pair.colour for pair in dealt} == set(COLOURS)
    assert 35 <= sum(pair.cards[0].share > pair.cards[1].share for pair in dealt) <= 65
    larger = [max(pair.cards, key=lambda card: card.share) for pair in dealt]
    assert 35 <= sum(card.style == style for card in larger) <= 65


def test_a_pair_avoids_drawings_just_seen_and_passes_over_a_style_that_is_gone():
    dealt = pairs(ratio=1.3, avoid=list(range(64)), style="no-longer-drawn")
    assert min(card.drawing for pair in dealt for card in pair.cards) >= 64


def test_a_server_that_keeps_few_drawings_still_deals():
    few = small_stock()[:16]
    wish = {"ratio": 2, "seed": 1, "avoid": list(range(16))}
    assert len({card.drawing for card in ask("pair", wish, stock=few).cards}) == 2
    assert len({card.share for card in ask("daily", {"stock": True}, stock=few).cards}) == 8


def test_every_host_has_the_same_daily_row_and_each_day_another():
    assert ask("daily") == ask("daily", b"", stock=small_stock()[50:], secret=b"another")
    assert ask("daily", today=DAY + timedelta(4)).cards != ask("daily").cards
    assert ask("challenge", {"row": str(DAY)}, today=date.min).cards == ask("daily").cards


def test_a_day_from_before_the_common_deck_keeps_its_cards_while_the_stock_grows():
    released = [(57, 19), (45, 56), (67, 14), (62, 53), (88, 50), (31, 86), (1, 25), (91, 70)]
    for stock in (small_stock(), small_stock() * 6):
        row = ask("daily", {"stock": True}, stock=stock)
        assert [(card.drawing, card.face) for card in row.cards] == released


def test_a_common_cards_front_is_asked_for_as_any_other():
    row = ask("challenge", {"row": 7})
    card = row.cards[0]
    wish = {"drawing": card.drawing, "face": card.face, "share": card.share, "colour": row.colour}
    assert ask("front", wish)["all"] == svg.render(common.card(card.drawing).drawing(card.face))


@pytest.mark.parametrize("days", [-1, 0, 1])
def test_a_player_in_any_time_zone_gets_the_row_of_their_own_date(days):
    local = DAY + timedelta(days)
    assert ask("daily", {"local_date": str(local)}) == ask("daily", today=local)


@pytest.mark.parametrize("local", ["2027-03-03", "2027-02-27", "1970-01-01"])
def test_a_date_that_is_nobodys_today_gets_the_row_of_utc(local):
    assert ask("daily", {"local_date": local}) == ask("daily")


def test_a_past_day_has_the_row_that_it_had_then():
    past = DAY - timedelta(40)
    assert ask("daily", {"day": str(past)}) == ask("daily", today=past)


def endless_run(seed, cards=40):
    """Each card that is dealt, with the five that it is placed among."""
    row = []
    for score in range(-1, cards):
        dealt = ask("endless", {"seed": seed, "score": max(score, 0), "row": to_builtins(row)})
        yield dealt, row
        row = [*row, dealt.card][-5:]


def test_an_endless_row_has_one_colour_and_one_right_gap_for_each_card():
    for seed in range(10):
        run = list(endless_run(seed))
        assert len({dealt.colour for dealt, _ in run}) == 1
        for dealt, row in run:
            assert dealt.card.share == true_share(dealt.card, dealt.colour)
            assert dealt.card.share not in [card.share for card in row]
            assert dealt.card.drawing not in [card.drawing for card in row]


def test_an_endless_row_gets_harder_and_a_reload_deals_the_same_card():
    runs = [list(endless_run(seed)) for seed in range(20)]
    assert runs[0] == list(endless_run(0))

    def ratio(n):
        turns = [run[n] for run in runs]
        return median(min(abs(log(d.card.share / c.share)) for c in row) for d, row in turns)

    assert ratio(1) > log(1.6) > ratio(10) > log(1.15) > ratio(40)


def test_every_daily_row_has_eight_styles_and_one_right_order():
    for days in range(60):
        row = ask("daily", today=DAY + timedelta(days))
        assert [card.share for card in row.cards] == [true_share(c, row.colour) for c in row.cards]
        assert len({card.share for card in row.cards}) == 8
        assert len({card.style for card in row.cards}) == 8


@pytest.mark.parametrize("patterns", [False, True])
def test_a_front_is_the_face_asked_for_whole_and_in_one_colour(patterns):
    drawing = small_stock()[5].drawing(41)
    assert ask("front", {"drawing": 5, "face": 41, "colour": "red", "patterns": patterns}) == {
        "all": svg.render(drawing, patterns=patterns),
        "alone": svg.render(drawing, only="red", patterns=patterns),
    }


@pytest.mark.parametrize(
    ("service", "body", "cause"),
    [
        ("pair", b"", "ratio"),
        ("pair", b"[1", "JSON"),
        ("pair", b'{"ratio": NaN, "seed": 1}', "ratio"),
        ("pair", {"ratio": 0.5, "seed": 1}, "ratio"),
        ("pair", {"ratio": 2, "seed": "x"}, "seed"),
        ("pair", {"ratio": 2, "seed": 1, "avoid": list(range(98))}, "avoid"),
        ("daily", {"date": "2027-03-02"}, "date"),
        ("daily", {"day": "2027-03-02"}, "has not come yet"),
        ("daily", {"day": "2026-02-31"}, "day"),
        ("challenge", {"row": 0}, "row"),
        ("challenge", {"row": 1_000_000}, "row"),
        ("front", {"drawing": 1_000_256, "face": 0, "colour": "red"}, "no drawing 1000256"),
        ("endless", {"seed": 1, "score": -1}, "score"),
        ("endless", {"seed": 1, "row": [{"share": 3}]}, "row"),
        ("front", {"drawing": 98, "face": 0, "colour": "red"}, "no drawing 98"),
        ("front", {"drawing": -1, "face": 0, "colour": "red"}, "drawing"),
        ("front", {"drawing": 0, "face": 96, "colour": "red"}, "face"),
        ("front", {"drawing": 0, "face": 0, "colour": "pink"}, "pink"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(service, body, cause):
    with pytest.raises(Refusal, match=cause):
        ask(service, body)
