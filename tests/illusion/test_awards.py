import json
from itertools import pairwise

import pytest

from spillebord.games.awards import Award, hand_out
from spillebord.games.illusion.awards import ceremony
from spillebord.games.illusion.review import review
from spillebord.games.record import replay
from tests.illusion.reviewed import bare_record, played_record


def game(shares, moves):
    """Three red rounds, without the opening of a fourth."""
    record = json.loads(bare_record([*shares, 1, 1], moves, names=("Ann", "Bo", "Cy")))
    del record["events"][-2:]
    return ceremony(replay(json.dumps(record).encode()))


def test_the_moment_is_the_doubt_that_took_the_last_arrow():
    held = [(0, 1), (1, "doubt")]
    told = game(
        [10, 30, 20, 40, 9, 25, 27, 5, 1], [*held, *held, (0, 1), (1, 2), (2, 3), (0, "doubt")]
    )
    assert told.moment == Award("winning-doubt", 0, {"colour": "red", "more": 27, "less": 5})
    assert told.awards == [
        Award("closest-call", 1, {"colour": "red", "more": 27, "less": 25}),
        Award("good-company", 2),
    ]


def test_the_moment_may_be_a_row_that_held():
    told = game([10, 30, 20, 40, 9, 25, 1], [(0, 1), (1, "doubt")] * 3)
    assert told.moment == Award("winning-row", 0, {"cards": 2, "doubter": 1})
    assert told.awards[0] == Award("brave-doubt", 1, {"cards": 2})


def test_a_seat_gets_a_kind_of_its_own_but_its_humblest_only_if_it_has_no_other():
    earned = [("best", 0), ("best", 1), ("best", 2), ("good", 1), *(("any", n) for n in range(4))]
    given = hand_out(Award(kind, seat) for kind, seat in earned)
    assert {a.seat: a.kind for a in given} == {0: "best", 1: "good", 2: "best", 3: "any"}


@pytest.mark.parametrize("goal", ["three-arrows", "twelve-rounds"])
def test_the_review_of_the_record_bears_out_every_award(goal, monkeypatch):
    monkeypatch.setattr("spillebord.games.illusion.review._fronts", lambda *_: {})
    kinds = set()
    for seed in range(12):
        played = replay(played_record(list("ABCDE"), goal, seed, level="random"))
        told, reviewed = ceremony(played), review(played)
        assert sorted(each.seat for each in (told.moment, *told.awards)) == [0, 1, 2, 3, 4]
        assert told.moment.seat in played.result.winners
        for award in told.awards:
            assert is_true(award, reviewed), (seed, award)
            kinds.add(award.kind)
    assert kinds >= {"boldest-doubt", "closest-call", "steadiest-hand", "poker-face"}


def is_true(award, reviewed):
    seat, facts = award.seat, award.facts
    right = [player.placements.right for player in reviewed.players]
    falls, margins = [], []
    for played in reviewed.rounds:
        row = [played.share]
        for placed in played.placements:
            beside = row[max(placed.at - 1, 0) : placed.at + 1]
            margin = min(abs(placed.share - other) for other in beside)
            if placed.at == placed.belongs and margin:
                margins.append((margin, placed.seat))
            row.insert(placed.at, placed.share)
        if played.taker == played.doubter:
            falls.append((max(a - b for a, b in pairwise(row)), played.doubter))
    apart = facts.get("more", 0) - facts.get("less", 0)
    match award.kind:
        case "boldest-doubt":
            return (apart, seat) in falls and apart == min(falls)[0]
        case "good-doubt":
            return (apart, seat) in falls
        case "closest-call":
            return (apart, seat) in margins and apart == min(margins)[0]
        case "steadiest-hand":
            return facts["cards"] == right[seat] == max(right)
        case "well-placed":
            return facts["cards"] == right[seat]
        case "poker-face":
            return any(
                each.broken_by is not None
                and each.placements[each.broken_by].seat == seat
                and each.placements[each.broken_by + 1 :]
                for each in reviewed.rounds
            )
        case "brave-doubt":
            doubted = [each for each in reviewed.rounds if each.doubter == seat]
            return facts["cards"] in [len(each.placements) + 1 for each in doubted]
    return award.kind == "good-company" and not right[seat]
