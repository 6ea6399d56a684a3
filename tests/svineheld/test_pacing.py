import pytest

from spillebord.games.contract import Begin
from spillebord.games.pacing import Conditions
from spillebord.games.svineheld import rules
from spillebord.games.svineheld.events import Land, Spin, Take
from spillebord.games.svineheld.pacing import PACING, Settings
from spillebord.games.svineheld.state import Setup
from spillebord.games.svineheld.wheel import PRESETS

OPENING = [Begin(0), *(Take(seat, part) for seat in range(2) for part in ("head", "ham"))]


@pytest.mark.parametrize(
    ("real_top", "bots", "by_hand"),
    [
        (False, (), [False] * 4),
        (True, (), [True] * 4),
        (True, (0,), [False, False, True, True]),
        (True, (1,), [True, True, False, False]),
    ],
)
def test_a_real_top_is_a_persons_from_the_spin_until_the_next_one(real_top, bots, by_hand):
    at = Conditions(Settings(real_top=real_top), frozenset(bots))
    state, told = rules.start(Setup(2, 1, PRESETS["odds"])), []
    for event in [*OPENING, Spin(0), Land(0), Spin(1), Land(0)]:
        state = rules.apply(state, event)
        told.append(PACING.tempo(state, at).by_hand)
    assert told[len(OPENING) :] == by_hand
