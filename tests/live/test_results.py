"""A finished game as CSV."""

import csv
import io
import json

import pytest

from spillebord.live.ceremonies import Ceremonies
from spillebord.live.results import Wording, results_csv
from spillebord.live.review import review


def rows_of(server, devices, delimiter=",", **query):
    server.play(devices)
    game = devices[0].finished()
    data = results_csv(game, Wording.asked(query, "en"))
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


@pytest.mark.parametrize(
    ("query", "delimiter", "rank"),
    [({}, ",", "Rank"), ({"separator": "semicolon"}, ";", "Rank")],
)
def test_each_seat_has_a_row_and_the_best_comes_first(server, query, delimiter, rank):
    devices = server.seat(names=["Søren", 'Bo; "B", Jr'], bots=["easy"], start=False)
    devices[0].do("join-team", seat="s1", name="Åse")
    devices[0].do("start")
    head, *rows = rows_of(server, devices, delimiter, **query)
    scores = devices[0].view()["result"]["scores"]
    assert (head[0], rows[0][0], rows[0][2]) == (rank, "1", "3")
    assert {row[1]: row[2:] for row in rows} == {
        "Søren": [str(scores[0]), "Søren & Åse", ""],
        'Bo; "B", Jr': [str(scores[1]), "", ""],
        "Pixel": [str(scores[2]), "", "easy"],
    }
    assert [int(row[0]) for row in rows] == [1 + sum(s > int(r[2]) for s in scores) for r in rows]


@pytest.mark.parametrize(
    ("names", "mark"),
    [
        (["=1+1", "+45", "-x", "@SUM(A1)", "＝1"], "'"),
        (["007", "1-2", "May 5", "TRUE", "#N/A"], "'"),
        (["May", "Anna 2", "Sandra", "👩‍👩‍👧", "R2-D2"], ""),
    ],
)
def test_a_name_stays_text(server, names, mark):
    _, *rows = rows_of(server, server.seat(names=names))
    assert {row[1] for row in rows} == {mark + name for name in names}


def test_field_68_a_danish_file_has_the_names_and_words_of_the_screen(server):
    devices = server.seat(names=["Emil", "emil", "Player 1", "Ada"], bots=["easy"], start=False)
    devices[3].do("join-team", seat="s4", name="Cy")
    devices[0].do("start")
    head, *rows = rows_of(server, devices, ";", lang="da")
    assert head[0] == "Placering"
    assert {row[1]: row[4] for row in rows} == {
        **dict.fromkeys(["Emil (1)", "emil (2)", "Spiller 1", "Ada"], ""),
        "Pixel": "Let",
    }
    assert [seat.get("twin") for seat in devices[0].view()["seats"]] == [1, 2, None, None, None]


@pytest.mark.parametrize("separator", ["comma", "semicolon"])
@pytest.mark.parametrize("opened_with", ",;")
def test_field_69_a_name_is_text_under_either_separator(server, separator, opened_with):
    devices = server.seat(names=["x;=1+1;", "x,=1+1,", 'y;"@A1', "z, -2"])
    rows = rows_of(server, devices, opened_with, separator=separator)
    assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))]


def test_field_66_a_seat_that_a_bot_minded_is_marked_wherever_its_points_are_shown(server):
    ada, bo = server.seat("illusion-together", options={"rounds": 1})
    ada.do("mind-seat", seat="s2")
    server.play([ada], stop=lambda view: view["game"]["last"])
    bo.do("take-back", seat="s2")
    _, *rows = rows_of(server, [ada, bo])
    assert {row[1]: row[4] for row in rows} == {"Ada": "", "Bo": "normal"}
    assert [seat.get("was_minded") for seat in ada.view()["seats"]] == [None, True]
    assert json.loads(review(json.dumps(ada.record()).encode()))["minded"] == [1]
    live = server.tables.in_memory[ada.code]
    ceremony = json.loads(server.run(Ceremonies(server.tables.services).of(live, None)))
    assert {award["seat"] for award in [ceremony["moment"], *ceremony["awards"]] if award} == {0}
