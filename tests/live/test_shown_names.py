import pytest

from spillebord.table.shown_names import twins


@pytest.mark.parametrize(
    "names",
    [
        ("Bo", "Bo\u200b"),
        ("Bo", "bO"),
        ("Bo", "\u0412\u043e"),
        ("Bo", "\uff22\uff4f"),
        ("Åse", "A\u030ase"),
        ("Al", "AI"),
        ("Ann Li", "Ann \u00a0Li"),
        ("❤", "❤\ufe0f"),
        ("Player 2", "Spiller 2"),
    ],
)
def test_names_that_look_alike_are_numbered_by_badge(names):
    assert twins([*names, "Cy"], [7, 3, 5]) == [2, 1, 0]


def test_names_that_differ_get_no_number():
    assert twins(["Åse", "Ase", "Player 1", "Player 2"], range(4)) == [0, 0, 0, 0]
