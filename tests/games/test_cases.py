import json

import pytest

from tests.commands import FIXTURES, spillebord

ANSWERS = json.loads((FIXTURES / "case-answers.json").read_text())
CODES = {
    "illusion-no-doubt-of-one-card.json": "must-place",
    "illusion-out-of-turn.json": "out-of-turn",
    "illusion-fourth-red-arrow.json": "no-arrow-left",
    "svineheld-no-spares.json": "part-does-not-fit",
    "svineheld-hidden-chip-is-spent.json": "chip-is-hidden",
    "svineheld-no-spite-while-a-part-fits.json": "part-does-not-fit",
    "svineheld-raid-comes-first.json": "not-due",
}


@pytest.mark.parametrize("case", sorted(path.name for path in (FIXTURES / "cases").iterdir()))
def test_a_case_replays_to_its_answer(case):
    done = spillebord("replay", FIXTURES / "cases" / case, "--json")
    said, right = json.loads(done.stdout), ANSWERS[case]["answer"]
    if "error" in right:
        assert done.returncode == 1
        assert said["error"].pop("message")
        assert said["error"] == {"code": CODES[case], **right["error"]}
    else:
        assert (done.returncode, said) == (0, right)


@pytest.mark.parametrize(
    ("case", "sentence"),
    [
        ("illusion-rulebook", "reads 4, 9, 16, 11, 21 and is faulty, so Tim takes the arrow."),
        ("illusion-twelve-rounds-shared", "Won by Ada and Bo."),
        ("svineheld-raid-to-the-pile", "Ada raids Bo for the head, and puts it in the pile."),
        ("svineheld-unclear-landing", "no clear arc: purple wins and pays 1."),
    ],
)
def test_a_record_is_retold_in_sentences(case, sentence):
    assert sentence in spillebord("replay", FIXTURES / "cases" / f"{case}.json").stdout


def test_a_missing_file_is_named(tmp_path):
    done = spillebord("replay", tmp_path / "gone.json")
    assert done.returncode == 1
    assert "gone.json" in done.stderr


def test_a_name_cannot_steer_the_terminal(tmp_path):
    record = json.loads((FIXTURES / "cases" / "illusion-rulebook.json").read_text())
    record["seats"] = ["\x1b[2J\u202eTim\u2028", "[bold]Åse", "Bo", "Bo"]
    (tmp_path / "game.json").write_text(json.dumps(record))
    told = spillebord("replay", tmp_path / "game.json").stdout
    assert set(told).isdisjoint("\x1b\u202e\u2028")
    assert "[bold]Åse 0, Bo (seat 2) 0, Bo (seat 3) 0" in told
