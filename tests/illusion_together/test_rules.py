import json
from random import Random

import pytest

from spillebord.errors import Refusal
from spillebord.games.illusion_together.review import review
from spillebord.games.record import RefusedEvent, replay
from tests.commands import spillebord

BEGIN = {"type": "begin", "seat": 0}
MEASURE = {"type": "measure"}


def arrow(colour="red"):
    return {"type": "arrow", "colour": colour}


def draw(card):
    return {"type": "draw", "card": card}


def places(*gaps):
    return [{"type": "place", "seat": s, "at": at} for s, at in enumerate(gaps) if at is not None]


def guesses(*shares):
    return [{"type": "guess", "seat": seat, "share": share} for seat, share in enumerate(shares)]


def unanswered_round(first, colour="red"):
    cards = range(first + 1, first + 6)
    return [arrow(colour), draw(first), *(e for card in cards for e in (draw(card), MEASURE))]


REDS = (20, 10, 20, 30, 15, 22)
OPENING = [BEGIN, arrow(), draw(0), draw(1)]
ROUND = [
    *(*OPENING, *places(0, 1, 0), MEASURE),
    *(draw(2), *places(1, 2, 0), MEASURE),
    *(draw(3), *places(3, 2, None), MEASURE),
    *(draw(4), *places(1, 1, 4), MEASURE),
    *(draw(5), *guesses(22, 26, 60), MEASURE),
]


def record(events, reds=REDS, rounds=1, seats=("Ada", "Bo", "Cy"), **options):
    return json.dumps(
        {
            "format": "spillebord-record",
            "version": 1,
            "game": "illusion-together",
            "seats": seats,
            "options": {"rounds": rounds, **options},
            "deck": [{"red": red, "yellow": 5, "green": 5, "blue": 5} for red in reds],
            "events": events,
        }
    ).encode()


def measurings(events):
    return review(replay(record(events))).measurings


def test_a_right_pick_scores_as_many_points_as_the_row_had_cards():
    points = [each.points for each in measurings(ROUND)[:4]]
    assert points == [(1, 0, 1), (2, 2, 0), (3, 0, 0), (4, 4, 0)]


def test_either_side_of_an_equal_card_is_right_and_the_card_goes_after_it():
    _, equal, after, *_ = measurings(ROUND)
    assert equal.right == (1, 2)
    assert [shown.card for shown in after.row] == [1, 0, 2]


@pytest.mark.parametrize(("guess", "points"), [(22, 5), (21, 4), (26, 1), (27, 0), (0, 0)])
def test_a_guess_scores_five_less_what_it_is_off(guess, points):
    events = [*ROUND[:-4], *guesses(guess), MEASURE]
    assert measurings(events)[-1].points == (points, 0, 0)


def test_most_points_wins_after_the_last_round():
    result = replay(record(ROUND)).result
    assert (result.winners, result.scores) == ((0,), (15, 7, 1))
    assert replay(record(ROUND, rounds=2)).result.winners == ()


def test_a_tie_is_shared():
    assert replay(record([BEGIN, *unanswered_round(0)])).result.winners == (0, 1, 2)


def test_the_game_waits_for_those_who_have_not_answered():
    assert replay(record([*OPENING, *places(None, 1)])).waiting == (0, 2)


THREE_RED_ROUNDS = [BEGIN, *(event for first in (0, 6, 12) for event in unanswered_round(first))]


@pytest.mark.parametrize(
    ("events", "code", "cause"),
    [
        ([arrow()], "not-due", "round opens"),
        ([BEGIN, arrow(), draw(0), MEASURE], "not-due", "no card to measure"),
        ([*OPENING, draw(2)], "not-due", "No card is due"),
        ([*OPENING, *guesses(10)], "not-due", "asks for a gap"),
        ([*ROUND[:-4], *places(0)], "not-due", "asks for a share"),
        ([*OPENING, MEASURE, *places(0)], "not-due", "next card"),
        ([*OPENING, *places(0), *places(1)], "out-of-turn", "answered already"),
        ([*OPENING, *places(2)], "no-such-gap", "0 to 1"),
        ([*OPENING, *places(None, None, None, 0)], "no-such-seat", "0 to 2"),
        ([*ROUND[:-4], *guesses(101)], "no-such-share", "0 to 100"),
        ([*ROUND[:-4], *guesses(2.5)], "bad-record", "share"),
        ([*ROUND, draw(6)], "not-due", "No card is due"),
        ([*ROUND, arrow(), draw(5)], "not-in-pile", "no card comes twice"),
        ([*ROUND, arrow(), draw(18)], "not-in-pile", "0 to 17"),
        ([*THREE_RED_ROUNDS, arrow()], "no-arrow-left", "three red"),
        ([*THREE_RED_ROUNDS, arrow("blue"), draw(0)], "not-in-pile", "18 cards, .* needs 72"),
    ],
)
def test_a_wrong_event_is_refused_with_its_cause(events, code, cause):
    with pytest.raises(RefusedEvent, match=cause) as refused:
        replay(record(events, REDS * 3, rounds=12))
    assert (refused.value.index, refused.value.refusal.code) == (len(events) - 1, code)


def test_nothing_follows_the_last_measuring():
    with pytest.raises(RefusedEvent, match="over"):
        replay(record([*ROUND, arrow()]))


def test_chance_has_nothing_to_draw_from_a_deck_that_has_run_out():
    played = replay(record([*ROUND, arrow()], rounds=2))
    assert played.rules.chance(played.states[-1], Random(1)) is None


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"rounds": 0}, "bad-options"),
        ({"rounds": 13}, "bad-options"),
        ({"seats": ["Ada"]}, "bad-record"),
        ({"seats": ["Ada"] * 41}, "bad-record"),
    ],
)
def test_rounds_and_seats_have_their_bounds(wrong, code):
    with pytest.raises(Refusal) as refused:
        replay(record([], **wrong))
    assert refused.value.code == code


def test_the_review_tells_how_each_seat_saw():
    reviewed = review(replay(record(ROUND)))
    players = [(player.right, player.picks, player.off) for player in reviewed.players]
    assert players == [(4, 4, 0), (2, 4, 4), (1, 3, 38)]


@pytest.mark.slow
def test_a_record_is_retold(tmp_path):
    (tmp_path / "game.json").write_bytes(record(ROUND))
    story = spillebord("replay", tmp_path / "game.json").stdout
    for line in (
        "Card 0 opens the row, with 20 %.",
        "Ada puts it between 10 % and 20 %.",
        "Card 5 has 22 % red. Points: Ada 5, Bo 1.",
        "Won by Ada.",
    ):
        assert line in story


ESTIMATED = [
    *(*OPENING, *guesses(10, 16, 30), MEASURE),
    *(draw(2), *guesses(20, 23), MEASURE),
    *(draw(3), *guesses(20, 21, 40), MEASURE),
    *(draw(4), MEASURE),
    *(draw(5), *guesses(22, 22, 10), MEASURE),
]


def test_with_estimates_every_card_is_guessed_and_laid_in_the_row():
    played = replay(record(ESTIMATED, questions="estimates"))
    assert played.result.scores == (15, 7, 0)
    assert [shown.share for shown in played.states[-1].row] == sorted(REDS)
    assert [each.middle for each in review(played).measurings] == [16, 21.5, 21, None, 22]
    with pytest.raises(RefusedEvent, match="asks for a share"):
        replay(record([*OPENING, *places(0)], questions="estimates"))


def test_the_review_ranks_the_cards_and_the_styles_by_their_misses():
    written = json.loads(record(ESTIMATED, questions="estimates"))
    styles = ["rays", "maze", "stars", "rays", "rays", "maze"]
    for card, style in zip(written["deck"], styles, strict=True):
        card["drawing"] = {"style": style, "patches": []}
    found = review(replay(json.dumps(written).encode()))
    assert [(c.number, c.over, c.under, c.answers) for c in found.missed_cards] == [
        (3, 1, 2, 3),
        (1, 2, 0, 3),
        (5, 0, 1, 3),
    ]
    assert [(s.style, s.answers, s.over, s.under, s.lean) for s in found.missed_styles] == [
        ("rays", 3, 1, 2, -9),
        ("maze", 6, 2, 1, 3),
    ]


def test_a_wrong_gap_is_a_miss_on_the_side_that_it_was_picked():
    found = review(replay(record(ROUND)))
    sides = {card.number: (card.over, card.under) for card in found.missed_cards}
    assert sides == {1: (1, 0), 2: (0, 1), 3: (0, 1), 4: (1, 0), 5: (1, 0)}
    assert found.missed_styles == []
