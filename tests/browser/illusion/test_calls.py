import pytest
from playwright.sync_api import expect

from tests.browser.devices import TV
from tests.browser.illusion.screen import (
    LONG_NAMES,
    grow_row,
    on_turn,
)
from tests.browser.shell.steps import comes_true, stop_clock
from tests.serving import until


@pytest.mark.journey
def test_those_who_wait_call_in_secret_and_the_reveal_and_the_end_tell_who_saw_it(server, screens):
    ada, bo, cy = server.seat(names=["Ada", "Bo", "Cy"])
    guest = ada.join()
    player, onlooker, tv = screens(ada), screens(guest), screens(ada.join(), TV)
    expect(onlooker.calls).to_have_count(0)
    ada.move(type="place")

    expect(onlooker.page.locator(".hint")).to_contain_text("Guess in secret")
    expect(player.board.get_by_role("group", name="Is the row right?")).to_be_visible()
    expect(player.doubt).to_have_count(0)
    for answer, sound in (("Yes", True), ("No", False)):
        onlooker.device.button(answer).click()
        expect(onlooker.board.get_by_role("button", pressed=True)).to_have_text(answer)
        comes_true(onlooker.device, lambda sound=sound: guest.view().get("my_call") is sound)
    player.device.button("Yes").click()
    expect(tv.board.get_by_role("img", name="2 have guessed")).to_be_visible()
    expect(tv.board.locator(".ill-call:visible")).to_have_count(0)
    assert [client.view().get("my_call") for client in (ada, guest, cy)] == [True, False, None]
    assert onlooker.device.axe() == []
    stop_clock(tv.device)

    bo.move(type="doubt")

    tv.watch_until(tv.verdict, step_ms=10)
    broken = bool(ada.view()["game"]["last_round"]["breaks"])
    right, wrong = (onlooker, player) if broken else (player, onlooker)
    name = "Guest 4" if broken else "Ada"
    expect(right.reveal.get_by_role("heading", level=3)).to_have_text("You saw it!")
    expect(wrong.reveal.get_by_role("heading", level=3)).to_have_text("It fooled you!")
    expect(tv.reveal.locator(".saw bdi")).to_have_text([name])
    expect(tv.reveal.locator(".ill-sharpest b")).to_have_text(name)
    player.device.button("Who saw it?").click()
    expect(player.reveal.locator(".saw")).to_be_visible()
    assert player.device.axe() == []

    server.finish(ada)
    honours = tv.page.locator(".winner .ill-sharpest")
    tv.watch_until(honours, step_ms=2500)
    expect(honours).to_contain_text(f"Sharpest eye tonight {name} 1 of 1 right")


def test_a_call_that_comes_just_as_the_turn_does_is_no_doubt(server, screens):
    ada, bo = server.seat()
    ada.move(type="place")
    screen = screens(ada)
    expect(screen.calls).to_have_count(2)
    stop_clock(screen.device)

    bo.move(type="place")

    until(lambda: screen.pass_time(10) or screen.doubt.count(), "the turn")
    assert screen.doubt.is_disabled()
    screen.pass_time(1000)
    assert screen.doubt.is_enabled()


def test_forty_callers_with_long_names_all_fit_on_a_tv(server, screens):
    clients = server.seat(names=LONG_NAMES, start=False)
    people = list(clients)
    for n, team in enumerate(clients[0].view()["seats"] * 7):
        people.append(clients[0].join())
        people[-1].do("join-team", seat=team["id"], name=f"{team['name'][:17]} {n}")
    clients[0].do("start", starter=0)
    for cards, callers in ((2, people[2::5]), (3, people)):
        grow_row(clients, cards)
        turn = clients[0].view()["turn"]
        for person in callers:
            person.send("call", turn=turn, sound=True)
    tv = screens(clients[0].join(), TV, locale="nb")
    stop_clock(tv.device)
    on_turn(clients).move(type="doubt")

    callers = tv.reveal.locator(".ill-calls li")
    tv.watch_until(callers.last)
    assert callers.count() == 40
    fits = "list => list.scrollHeight <= list.clientHeight"
    assert tv.reveal.locator(".ill-calls ul").evaluate(fits)
    assert tv.overflow() == (0, 0)


def test_the_hint_about_calls_is_gone_when_the_reveal_opens(server, screens):
    ada, bo = server.seat()
    screen = screens(ada)
    ada.move(type="place")
    hint = screen.page.locator(".hint")
    expect(hint).to_contain_text("While you wait")

    bo.move(type="doubt")

    screen.reveal.wait_for()
    assert hint.count() == 0
