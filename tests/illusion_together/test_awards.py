from spillebord.games.awards import Award
from spillebord.games.illusion_together.awards import ceremony
from spillebord.games.record import replay
from tests.illusion_together.test_rules import (
    BEGIN,
    MEASURE,
    arrow,
    draw,
    guesses,
    places,
    record,
    unanswered_round,
)


def game(*picks, guessed):
    """Each card has more red than the last, so gap N is right for card N. The last has 60 %."""
    events = [BEGIN, arrow(), draw(0)]
    for card, gaps in enumerate(picks, 1):
        events += [draw(card), *places(*gaps), MEASURE]
    events += [draw(5), *guesses(*guessed), MEASURE]
    seats = list("ABCDEFG"[: len(guessed)])
    return ceremony(replay(record(events, reds=(10, 20, 30, 40, 50, 60), seats=seats)))


def test_each_seat_is_told_what_it_did_best():
    told = game(
        (0, 1, 0, 0, 0, 1, 0),
        (2, 0, 2, 0, 0, 2, 0),
        (3, 0, 3, 0, 0, 3, 0),
        (4, 4, 4, 0, 0, 0, 0),
        guessed=(60, 0, 0, 60, 57, 0, 56),
    )
    assert told.moment == Award("took-the-lead", 0, {"round": 1, "card": 5})
    assert told.awards == [
        Award("not-fooled", 1, {"right": 2, "of": 7}),
        Award("longest-run", 2, {"cards": 3}),
        Award("exact-guess", 3, {"guess": 60, "share": 60, "colour": "red"}),
        Award("near-guess", 4, {"guess": 57, "share": 60, "colour": "red"}),
        Award("good-run", 5, {"cards": 3}),
        Award("good-company", 6),
    ]


def test_a_lead_that_was_lost_again_decided_nothing():
    told = game((1, 0), (0, 2), (3, 0), (4, 4), guessed=(0, 0))
    assert told.moment == Award("took-the-lead", 0, {"round": 1, "card": 3})
    assert told.awards == [Award("well-placed", 1, {"cards": 2})]


def test_a_game_that_nobody_answered_has_no_moment_and_claims_nothing():
    told = ceremony(replay(record([BEGIN, *unanswered_round(0)])))
    assert told.moment is None
    assert told.awards == [Award("good-company", seat) for seat in range(3)]
