import subprocess
import sys
from math import log
from statistics import fmean, stdev

import pytest

from spillebord.games.illusion import eye

EYES = [eye.POOR, eye.FAIR, eye.SHARP]
ONE_PATCH = {"red": (0.2,), "blue": ()}
SPECKS = {"red": (0.002,) * 100}


def looks(picture, eyesight):
    return [eye.estimate(picture, "red", eyesight, identity) for identity in range(1000)]


@pytest.mark.parametrize("eyesight", EYES)
def test_many_specks_look_like_more_than_one_patch_of_the_same_area(eyesight):
    assert fmean(looks(SPECKS, eyesight)) > 1.2 * fmean(looks(ONE_PATCH, eyesight))


def test_a_sharper_eye_is_less_fooled_by_specks():
    poor, fair, sharp = (fmean(looks(SPECKS, e)) / fmean(looks(ONE_PATCH, e)) for e in EYES)
    assert poor > fair > sharp


@pytest.mark.parametrize("eyesight", EYES)
def test_onlookers_disagree_by_the_blur_and_are_right_on_average(eyesight):
    errors = [log(seen / 4) for seen in looks({"red": (0.04,)}, eyesight)]
    assert stdev(errors) == pytest.approx(eyesight.blur, rel=0.1)
    assert fmean(errors) == pytest.approx(0, abs=0.1 * eyesight.blur)


def test_one_onlooker_errs_differently_on_different_pictures():
    unfooled = eye.Eyesight(power=1, blur=0.2)
    areas = [0.1 + n / 10_000 for n in range(500)]
    errors = [log(eye.estimate({"red": (a,)}, "red", unfooled, 7) / (100 * a)) for a in areas]
    assert stdev(errors) == pytest.approx(0.2, rel=0.15)


def test_a_card_looks_the_same_each_time_even_in_another_process():
    code = (
        "from spillebord.games.illusion import eye;"
        f"print(eye.estimate({ONE_PATCH}, 'red', eye.FAIR, 7))"
    )
    elsewhere = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert float(elsewhere) == eye.estimate(ONE_PATCH, "red", eye.FAIR, 7)


def test_an_estimate_stays_between_nothing_and_the_whole_card():
    assert eye.estimate(ONE_PATCH, "blue") == 0
    assert max(looks({"red": (0.001,) * 450}, eye.POOR)) == 100
    assert set(looks({"red": (1.0,)}, eye.POOR)) == {100}
