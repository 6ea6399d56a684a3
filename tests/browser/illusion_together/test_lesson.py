from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.illusion_together.test_board import GAME, at, skip_measuring, stop, title
from tests.browser.shell.steps import catch_up, close_dialog, from_result, open_options

PROJECTOR = (1024, 768)


@pytest.mark.journey
def test_a_teacher_chooses_a_lesson_a_pupil_comes_late_and_the_answers_are_saved(server, devices):
    host = server.open_table(GAME, {"rounds": 1})
    pupils = host.join()
    for name in ("Ada", "Bo"):
        pupils.do("sit", name=name)
    teacher = at(devices(LAPTOP, "sv-SE"), host)
    open_options(teacher).page.get_by_role("radio", name="A lesson").check()
    field = teacher.page.get_by_label("Set of cards")
    field.fill("4711")
    field.press("Enter")
    teacher.button("Done").click()
    expect(teacher.button("Options: 1 round · Set 4711")).to_be_visible()
    table = host.view()["table"]
    assert (table["options"]["questions"], table["settings"]["classroom"]) == ("estimates", True)
    teacher.page.locator(".start-bar button").click()
    teacher.page.locator(".tg-out").wait_for()

    late = at(devices(), host.join())
    late.button("Join in").click()
    late.top.get_by_label("Your name").fill("Cy")
    late.button("Sit down").click()
    expect(title(late)).to_have_text("You join in from the next card.")
    guesses = [{"type": "guess", "seat": n, "share": share} for n, share in enumerate((60, 71))]
    server.happen(pupils, *guesses)
    skip_measuring(teacher)
    expect(teacher.page.locator(".tg-guess")).to_have_count(2)
    expect(teacher.page.locator(".tg-middle")).to_have_text("The middle guess: 65.5%")
    teacher.button("Next card").click()
    skip_measuring(late)
    expect(late.page.get_by_role("slider")).to_be_visible()

    late.close()
    teacher.page.goto("about:blank")
    while not host.view()["result"]:
        stop(host)
    teacher.open(f"{server.url}/t/{host.code}")
    with teacher.page.expect_download() as download:
        from_result(teacher, "Save the answers")
    head, first, *_ = Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()
    assert (head[:10], first[:12]) == ("name;seat;", "Ada;0;;4711;")
    close_dialog(teacher)
    teacher.button("Review").click()
    leading = teacher.top.locator(".tg-review > *")
    expect(leading.nth(0)).to_have_text("The cards that fooled most")
    expect(leading.nth(1)).to_contain_text("2 of 2 saw too much.")
    expect(leading.nth(2)).to_have_text("The styles that fooled most")
    assert teacher.axe() == []


def test_field_70_forty_pupils_are_all_seen_in_the_lobby_and_all_counted_as_winners(
    server, devices
):
    host = server.open_table(GAME, {"rounds": 1}, {"classroom": True})
    pupils = host.join()
    for n in range(40):
        pupils.do("sit", name=f"Wilhelmine {n}")
    projector = devices(PROJECTOR).at(host)
    catch_up(projector, host)
    for seat in projector.page.locator(".seat-list .seat-tag").all():
        expect(seat).to_be_in_viewport(ratio=0.99)

    projector.page.goto("about:blank")
    host.do("start")
    while not host.view()["result"]:
        stop(host)
    projector.open(f"{server.url}/t/{host.code}").button("and 35 more").click()
    expect(projector.top.locator(".standings .won")).to_have_count(40)
