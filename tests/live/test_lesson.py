"""Illusion together in a classroom, with a set, and its file of answers."""

import csv
import io
import json
from contextlib import ExitStack

import pytest

from spillebord.games.illusion.own.tracing import item_of
from spillebord.games.record import replay
from spillebord.live.presence import GRACE
from spillebord.live.results import Wording, answers_csv
from spillebord.table.refusals import BadSettings
from tests.illusion.painted import band
from tests.live.test_own_cards import add
from tests.live.test_together import GAME, measured, stop

ESTIMATES = {"rounds": 1, "questions": "estimates"}
A_WHILE = 3 * GRACE


def lesson(server, names=("Ada", "Bo"), bots=(), start=True, **settings):
    """The teacher, who has no seat, and a device for each pupil."""
    teacher = server.open_table(GAME, ESTIMATES, {"classroom": True, **settings})
    pupils = [teacher.join() for _ in names]
    for pupil, name in zip(pupils, names, strict=True):
        pupil.do("sit", name=name)
    for level in bots:
        teacher.do("add-bot", level=level)
    if start:
        teacher.do("start")
    return teacher, *pupils


def answers(teacher, delimiter=",", **query):
    stock = teacher.server.tables.services.stocks.of(teacher.finished().running.game)
    file = answers_csv(teacher.finished(), Wording.asked(query, "en"), stock).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(file), delimiter=delimiter))


def test_a_set_gives_the_same_game_on_any_host_whatever_the_table_has_seen(servers):
    def dealt(host):
        record = host.record()
        return [event for event in record["events"] if event["type"] == "arrow"], record["deck"]

    def played(server, pace, games, number=4711):
        devices = server.seat(GAME, options={"rounds": 2}, settings={"set": number, "pace": pace})
        for game in range(games):
            if game:
                devices[0].do("start")
            while not devices[0].view()["result"]:
                stop(devices[0])
        return dealt(devices[0])

    first = played(servers(seed=1), "auto", games=1)
    assert played(servers(seed=2), "host", games=2) == first
    assert played(servers(seed=1), "auto", games=1, number=4712)[1] != first[1]


@pytest.mark.parametrize("number", [0, 1_000_000, "7", 1.5])
def test_a_set_is_a_number_of_up_to_six_digits(server, number):
    with pytest.raises(BadSettings, match="set"):
        server.open_table(GAME, settings={"set": number})


def test_field_65_a_late_pupil_has_her_own_seat_from_the_next_card(server):
    teacher, ada, bo = lesson(server)
    stop(teacher)
    ada.move(share=10)
    cy, turn = teacher.join(), ada.view()["turn"]
    assert "sit" in cy.view()["may"]
    cy.do("sit", name="Cy")
    view = cy.view()
    assert (view["turn"], view["mine"], view["moves"], view["game"]["late"]) == (turn, [2], [], [2])
    assert view["game"]["last"]["points"] == [0, 0, 0]
    guess = {"type": "guess", "seat": 2, "share": 10}
    assert cy.refused("move", turn=turn, move=guess) == "out-of-turn"
    server.restart()
    assert cy.view()["game"] == view["game"]

    bo.move(share=10)
    assert (measured(cy), len(cy.view()["moves"])) == (2, 101)
    result = server.play([ada, bo, cy])["result"]
    played = replay(json.dumps(teacher.record()).encode())
    assert (played.names, list(played.result.scores)) == (("Ada", "Bo", "Cy"), result["scores"])
    given = [row["answer"] != "" for row in answers(teacher) if row["name"] == "Cy"]
    assert given == [False, False, True, True, True]


def test_a_pupil_who_sits_down_between_two_cards_gets_the_next(server):
    teacher, *_ = lesson(server, pace="host")
    stop(teacher)
    cy = teacher.join()
    cy.do("sit", name="Cy")
    stop(teacher)
    assert cy.view()["moves"]


def test_nobody_sits_down_late_outside_a_classroom_or_at_a_locked_or_full_table(server):
    teacher, *_ = lesson(server, classroom=False)
    assert teacher.join().refused("sit", name="Cy") == "game-running"
    teacher, *_ = lesson(server)
    cy = teacher.join()
    teacher.do("lock", locked=True)
    assert cy.refused("sit", name="Cy") == "table-locked"
    teacher, *_ = lesson(server, bots=["random"] * 38)
    assert teacher.join().refused("sit", name="Cy") == "table-full"


@pytest.mark.parametrize(("classroom", "cards"), [(True, 2), (False, 0)])
def test_field_65_a_class_does_not_wait_for_a_seat_that_is_away(server, classroom, cards):
    _, ada, _ = lesson(server, bots=["easy"], classroom=classroom)
    with ada.live():
        ada.move()
        server.wait(GRACE - 1)
        assert measured(ada) == 0
        server.wait(A_WHILE)
        if ada.view()["moves"]:
            ada.move()
            server.wait(0.01)
        assert measured(ada) == cards


def test_a_class_waits_for_a_pupil_who_is_there_and_loses_no_card_when_all_drop_out(server):
    teacher, ada, bo, _ = lesson(server, ["Ada", "Bo", "Cy"])
    with teacher.live():
        with ExitStack() as wifi:
            for pupil in (ada, bo):
                wifi.enter_context(pupil.live())
            ada.move()
            server.wait(A_WHILE)
        server.wait(A_WHILE)
        assert measured(teacher) == 0


@pytest.mark.parametrize("start", [False, True])
def test_fields_66_and_67_the_teacher_keeps_the_class_and_no_bot_answers_for_a_pupil(server, start):
    teacher, ada, _ = lesson(server, start=start)
    with ada.live() as socket:
        server.wait(A_WHILE)
        assert socket.view["host_away"]
        assert {"take-host", "mind-seat"}.isdisjoint(socket.view["may"])
        assert ada.refused("take-host") == "in-classroom"
    assert teacher.refused("mind-seat", seat="s2") == "in-classroom"


def test_a_seat_that_was_minded_before_a_lesson_is_its_pupils_again(server):
    teacher, _, bo = lesson(server, start=False, classroom=False)
    teacher.do("mind-seat", seat="s2")
    teacher.do("configure", settings={"classroom": True})
    teacher.do("start")
    assert bo.view()["moves"]
    assert "was_minded" not in bo.view()["seats"][1]


def test_the_file_has_every_answer_and_the_time_from_when_its_card_was_seen(server):
    teacher, ada, bo = lesson(server, ["Ada", "=Bo"], set=4711)
    with ada.live(screen=True) as screen, bo.live():
        server.wait(10)
        screen.see()
        server.wait(2.5)
        ada.move(share=30)
        bo.move(share=0)
        last = ada.view()["game"]["last"]
        teacher.do("pause")
        server.wait(60)
        teacher.do("resume")
        server.wait(4)
        ada.move(share=30)
        for _ in range(4):
            stop(teacher)
    server.restart()
    rows, share = answers(teacher), last["share"]
    assert [(row["name"], row["card"]) for row in rows] == [
        (name, card) for card in "12345" for name in ("Ada", "'=Bo")
    ]
    front = teacher.record()["deck"][1]["drawing"]
    assert float(rows[0].pop("largest")) <= share + 0.5
    assert rows[0] == {
        "name": "Ada",
        "seat": "0",
        "bot": "",
        "set": "4711",
        "round": "1",
        "card": "1",
        "question": "share",
        "colour": last["arrow"],
        "style": front["style"],
        "patches": str(sum(colour == last["arrow"] for colour, _ in front["patches"])),
        "row": str(last["row"][0]["share"]),
        "share": str(share),
        "answer": "30",
        "error": str(30 - share),
        "points": str(last["points"][0]),
        "seconds": "2.5",
    }
    assert [(row["answer"], row["seconds"]) for row in rows[1:4]] == [
        ("0", "12.5"),
        ("30", "4"),
        ("", ""),
    ]
    danish = answers(teacher, ";", lang="da")[0]
    assert (danish["sekunder"], danish["spørgsmål"]) == ("2,5", "gæt")
    assert danish["farve"] in {"rødt", "gult", "grønt", "blåt"}


def test_the_file_marks_each_answer_that_a_bot_gave(server):
    teacher, ada, bo = lesson(server, classroom=False)
    teacher.do("mind-seat", seat="s2")
    stop(teacher)
    bo.do("take-back", seat="s2")
    server.play([ada, bo])
    assert [row["bot"] for row in answers(teacher)[1::2]] == ["normal", "", "", "", ""]


def test_a_card_that_lacks_the_colour_has_0_patches_in_the_file(server):
    choices = {"options": {"rounds": 1, "questions": "estimates"}, "settings": {"own_cards": True}}
    devices = ada, _ = server.seat("illusion-together", start=False, **choices)
    add(ada, *[item_of(band("r", 0))] * 6)
    ada.do("start")
    server.play(devices)
    assert {(row["patches"], row["largest"]) for row in answers(ada)} == {("0", "")}
