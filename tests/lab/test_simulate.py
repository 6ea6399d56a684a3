import json
import resource
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pytest

from spillebord.games.registry import NAMES
from spillebord.lab import Refusal, replay, simulate
from spillebord.lab.records import RecordFolder
from spillebord.lab.report import WHOLE_WIN, share
from tests.commands import spillebord

PURPLE = {"arcs": [{"colour": "purple", "pays": 8}] * 12, "unclear": 0}


def report(*arguments, **more):
    done = spillebord("simulate", *arguments, "--json", **more)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) | {"seconds": None}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["illusion", "svineheld"])
def test_a_seed_gives_the_same_result_on_any_number_of_cores(game):
    arguments = (game, "--bots", "normal,random,easy", "--games", 150, "--seed", 4)
    alone = report(*arguments, "--workers", 1)
    assert alone == report(*arguments, "--workers", 2)
    assert [bot["name"] for bot in alone["bots"]] == ["normal", "random", "easy"]
    assert sum(bot["win_rate"] for bot in alone["bots"]) == pytest.approx(1)
    assert alone["bots"][0]["low"] > alone["bots"][1]["high"]


def test_a_users_bot_plays_on_a_users_wheel_and_a_shared_win_is_split(tmp_path):
    (tmp_path / "mine.py").write_text("last = lambda decision: decision.moves[-1]\n")
    (tmp_path / "wheel.json").write_text(json.dumps(PURPLE), encoding="utf-16")
    bots = ("--bots", "mine:last,mine:last", "--option", "wheel=@wheel.json", "--games", 20)
    found = report("svineheld", *bots, cwd=tmp_path)
    assert [bot["win_rate"] for bot in found["bots"]] == [0.5, 0.5]
    assert (found["length"]["mean"], found["length"]["unit"]) == (1, "spins")
    assert found["events"] == 20 * (1 + 4 + 1 + 2 + 1 + 12)


@dataclass
class Nth:
    n: int

    def __call__(self, decision):
        return decision.moves[self.n]


def test_a_bot_may_be_an_object_that_has_no_hash():
    simulate("svineheld", [Nth(0), Nth(-1)], games=2, seed=1, progress=(done := []).append)
    assert done[-1] == 2


def test_an_unfair_seat_is_noticed():
    def only_as_spinner(decision):
        return decision.moves[-1 if decision.view.spinner == decision.seat else 0]

    found = simulate("svineheld", [only_as_spinner] * 2, games=50, options={"wheel": PURPLE})
    assert ([seat.win_rate for seat in found.seats], found.fair) == ([1, 0], False)
    assert simulate("svineheld", ["random"] * 3, games=300, seed=1).fair


def test_a_win_that_a_whole_class_shares_is_split_exactly(drawn_cards):
    alike = [lambda decision: decision.moves[0]] * 37
    found = simulate("illusion-together", alike, games=3, options={"rounds": 1})
    assert {bot.win_rate for bot in found.bots} == {1 / 37}
    assert (found.length.mean, found.length.unit, found.fair) == (1, "rounds", True)


def test_the_interval_is_wilsons():
    found = share("", won=81 * WHOLE_WIN, games=263)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        ("random", "2 to 5 seats"),
        ("random,genius", "no bot 'genius'"),
        ("random,gone:bot", "Cannot import"),
        ("random,mine:cheat", "not one of its moves"),
        ("random,sys:exit", "SystemExit"),
        ("random,mine:crash", "line 2: ZeroDivisionError"),
    ],
)
def test_a_wrong_bot_is_explained(tmp_path, bots, cause):
    (tmp_path / "mine.py").write_text(
        "cheat = lambda decision: 7\ncrash = lambda decision: 1 / 0\n"
    )
    done = spillebord("simulate", "svineheld", "--bots", bots, "--games", 4, cwd=tmp_path)
    assert done.returncode == 1
    assert cause in done.stderr


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.usefixtures("drawn_cards")
def test_the_records_are_the_games_that_the_report_counts(tmp_path, game):
    asked = {"games": 6, "seed": np.int64(2)}
    found = simulate(game, ["normal", "random", "easy"], **asked, records=tmp_path / "new")
    files = sorted((tmp_path / "new").iterdir())
    assert [file.name for file in files] == [f"{game}-000{n}.json" for n in range(1, 7)]
    games, wins = [replay(file.read_bytes()) for file in files], Counter()
    for each in games:
        for seat in each.result.winners:
            wins[each.names[seat]] += 1 / len(each.result.winners) / 6
    assert [bot.win_rate for bot in found.bots] == pytest.approx([wins[b.name] for b in found.bots])
    assert found.events == sum(len(each.events) for each in games)
    assert found.bots == simulate(game, ["normal", "random", "easy"], **asked).bots


def test_a_second_run_adds_to_the_records_on_any_number_of_cores(tmp_path):
    for workers in (1, 2):
        asked = ("--games", 3, "--seed", 1, "--workers", workers, "--records", tmp_path)
        report("svineheld", "--bots", "easy,easy", *asked)
    records = [file.read_bytes() for file in sorted(tmp_path.iterdir())]
    assert (len(set(records)), records[:3]) == (3, records[3:])


def test_records_do_not_replace_a_file(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(Refusal, match="is a file, and the records need a folder"):
        simulate("svineheld", ["easy", "easy"], records=tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"


def test_two_runs_at_once_keep_all_their_records(tmp_path):
    runs = [RecordFolder.for_games(tmp_path, "svineheld", 2) for _ in "ab"]
    for number in range(2):
        for run, name in zip(runs, "ab", strict=True):
            run.save(number, f"{name}{number}".encode())
    assert [file.read_text() for file in sorted(tmp_path.iterdir())] == ["a0", "a1", "b0", "b1"]


def test_a_record_that_finds_no_room_leaves_no_half_file(tmp_path):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    asked = ("--bots", "easy,easy", "--games", 1, "--workers", 1, "--records", tmp_path)
    done = spillebord("simulate", "svineheld", *asked, preexec_fn=little_room)
    assert f"Cannot save {tmp_path / 'svineheld-0001.json'}: File too large." in done.stderr
    assert list(tmp_path.iterdir()) == []
