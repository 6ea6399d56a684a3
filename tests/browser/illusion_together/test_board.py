import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, TABLET, TV
from tests.browser.shell.steps import from_menu, open_options
from tests.browser.svineheld.screen import HOLD_PAUSES

GAME = "illusion-together"
LONG_NAMES = [f"Alexandra-Wilhelmine Østergaard-Bø {n}" for n in range(40)]
OVERFLOW = "(it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]"


def title(device):
    return device.page.locator("together-board h2")


def gaps(device):
    return device.page.locator("button.tg-spot")


def confirm(device):
    device.page.get_by_role("button", name="Confirm: ").click()


def stop(host):
    host.do("stop", turn=host.view()["turn"])


def at(device, client):
    """Each measuring stays until it is skipped."""
    device.context.add_init_script(HOLD_PAUSES)
    return device.at(client)


def skip_measuring(device):
    skip = device.page.locator(".tg-foot .quiet")
    skip.click()
    expect(skip).to_have_count(0)


def overflow(device):
    return device.page.locator("together-board").evaluate(OVERFLOW)


@pytest.mark.journey
def test_a_tv_a_phone_and_a_shared_tablet_play_a_whole_game(server, devices):
    host = server.open_table(GAME)
    ada, shared = host.join(), host.join()
    for client, name in ((ada, "Ada"), (shared, "Bo"), (shared, "<b>Cy</b>")):
        client.do("sit", name=name)
    tv, phone, tablet = at(devices(TV), host), at(devices(), ada), at(devices(TABLET), shared)
    from_menu(phone, "Options")
    open_options(tv).page.get_by_label("How long do you want to play?").select_option("1")
    tv.page.get_by_role("radio", name="The host").check()
    expect(phone.page.get_by_text("1 round, about 3 minutes")).to_be_visible()
    expect(phone.page.get_by_text("The host brings each new card")).to_be_visible()
    tv.button("Done").click()
    expect(tv.button("Options: 1 round · The host")).to_be_visible()
    tv.page.locator(".start-bar button").click()

    def answer(device, cards, choice):
        if cards == 5:
            device.page.get_by_role("slider").fill(str(choice + 14))
            device.button("One more").click()
        else:
            expect(gaps(device)).to_have_count(cards + 1)
            gaps(device).nth(choice).click()
        confirm(device)

    for cards in range(1, 6):
        answer(phone, cards, 0)
        expect(title(phone)).to_have_text("Your answer is in.")
        expect(tv.page.locator(".tg-crowd .answered")).to_have_text(["Ada"])
        expect(title(tablet)).to_contain_text("Bo: ")
        answer(tablet, cards, 1)
        expect(title(tablet)).to_contain_text("<b>Cy</b>: ")
        expect(tablet.page.locator(".tg-spot .ill-card, .tg-hundred i")).to_have_count(0)
        expect(tv.page.locator(".tg-foot")).to_contain_text("Waiting for <b>Cy</b>")
        if cards == 2:
            assert phone.button("Measure now").count() == 0
            tv.button("Measure now").click()
        else:
            answer(tablet, cards, 0)
        for device in (tv, phone, tablet):
            skip_measuring(device)
        game = host.view()["game"]
        answers = [15, 16, 15] if cards == 5 else [0, 1, None if cards == 2 else 0]
        assert game["last"]["answers"] == answers
        expect(tv.page.locator(".tg-hundred i")).to_have_count(game["last"]["share"])
        place = 1 + sum(score > game["scores"][0] for score in game["scores"])
        own = f"{game['scores'][0]} point"
        expect(phone.page.locator(".tg-foot")).to_contain_text(own)
        if any(game["scores"]):
            expect(phone.page.locator(".tg-foot")).to_contain_text(f"no. {place} of 3")
        if cards < 5:
            expect(tv.page.locator(".tg-pile").first).to_contain_text("Ada")
            expect(tv.page.locator(".tg-gap.right")).to_have_count(len(game["last"]["right"]))
            tv.button("Next card").click()

    phone.button("Review").click()
    expect(phone.top.locator(".tg-review table:last-child tbody tr")).to_have_count(3)
    off, closest = (
        (game["last"]["share"] - 16, "Bo")
        if game["last"]["share"] > 15
        else (15 - game["last"]["share"], "Ada and <b>Cy</b>")
    )
    expect(phone.top.locator(".review-lead li").last).to_have_text(
        f"±{off}Closest guesses{closest}"
    )
    for _ in range(4):
        phone.button("Step forward").click()
    expect(phone.top.locator(".tg-number-line")).to_have_accessible_name(
        f"The truth: {game['last']['share']}%. The guesses went from 15% to 16%. "
        "The middle guess: 15%"
    )
    assert phone.axe() == []


def test_a_class_with_long_names_fits_and_axe_finds_nothing(server, devices):
    host = server.open_table(GAME, {"rounds": 2}, {"pace": "host"})
    pupils = host.join()
    for seat, name in enumerate(LONG_NAMES):
        (pupils if seat else host).do("sit", name=name)
    host.do("start")
    for _ in range(6):
        stop(host)
    tv, phone = at(devices(TV, "da"), host.join()), at(devices(PHONE, "nb"), host)
    large_text = at(devices(PHONE, "da", text=200), host)

    def check(shown):
        for device in (tv, phone):
            device.page.locator(shown).first.wait_for()
            assert overflow(device) == [0, 0], shown
            assert device.axe() == [], shown
        large_text.page.locator(shown).first.wait_for()
        assert overflow(large_text)[0] == 0, shown

    for asked, measured in ((".tg-spot", ".tg-pile"), (".tg-caption", ".tg-number-line")):
        check(asked)
        moves = pupils.view()["moves"]
        server.happen(pupils, *moves[1 :: len(moves) // 39], {"type": "measure"})
        for device in (tv, phone, large_text):
            skip_measuring(device)
        check(measured)
        stop(host)


def test_teammates_see_a_try_and_a_keyboard_answers_before_the_countdown_ends(server, devices):
    settings = {"pace": "countdown", "seconds": 120}
    ada, _ = server.seat(GAME, start=False, settings=settings)
    mate = ada.join()
    mate.do("join-team", seat=ada.view()["seats"][0]["id"], name="Cy")
    ada.do("start")
    first, second = at(devices(), ada), devices().at(mate)
    expect(first.page.get_by_role("timer")).to_be_visible()

    gaps(second).last.focus()
    second.page.keyboard.press("Enter")
    expect(first.page.locator(".tg-gap").last).to_contain_text("Cy")
    second.page.get_by_role("button", name="Confirm: More than").press("Enter")
    expect(title(second)).to_be_focused()
    expect(first.page.locator(".tg-gap").last.locator(".ill-card")).to_be_visible()
    expect(first.page.locator(".tg-foot")).to_contain_text("Waiting for Bo")

    ada.do("give-controls", device=mate.view()["device"])
    second.button("Measure now").click()
    skip_measuring(first)
    expect(gaps(first)).to_have_count(3)
    share = ada.view()["game"]["last"]["share"]
    expect(first.page.get_by_role("log")).to_contain_text(f"{share}% ")
