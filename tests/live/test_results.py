"""A finished game as CSV."""

import csv
import io

import pytest

from spillebord.live.results import results_csv


def rows_of(server, devices, language="en", delimiter=","):
    server.play(devices)
    game = devices[0].finished()
    data = results_csv(game, language)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


@pytest.mark.parametrize(
    ("language", "delimiter", "rank"), [("en", ",", "Rank"), ("da", ";", "Placering")]
)
def test_each_seat_has_a_row_and_the_best_comes_first(server, language, delimiter, rank):
    devices = server.seat(names=["Søren", 'Bo; "B", Jr'], bots=["easy"], start=False)
    devices[0].do("join-team", seat="s1", name="Åse")
    devices[0].do("start")
    head, *rows = rows_of(server, devices, language, delimiter)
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
