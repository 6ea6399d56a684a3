from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.modules import module
from tests.browser.shell.steps import open_seat

HEBREW = ("\u05d3\u05e0\u05d4", "\u05d0\u05d1\u05d9")
LEFT_EDGES = "found => found.map((each) => each.getBoundingClientRect().x)"


def seating(*seats):
    return {"seats": [{"badge": at, "name": ""} | seat for at, seat in enumerate(seats)]}


def test_seats_teams_and_devices_are_named_so_that_they_can_be_told_apart(devices):
    names = devices().page.evaluate_handle(module("shell/names.js"))

    def shown(*seats):
        each = "(names, view) => view.seats.map((_, at) => names.seatName(view, at))"
        return names.evaluate(each, seating(*seats))

    for one, other in [
        ("Bo", "Bo\u200b"),
        ("Bo", "bO"),
        ("Bo", "\u0412\u043e"),
        ("Bo", "\uff22\uff4f"),
        ("Åse", "A\u030ase"),
        ("Al", "AI"),
        ("Ann Li", "Ann \u00a0Li"),
    ]:
        assert shown({"name": one}, {"name": other}) == [f"{one} (1)", f"{other} (2)"]
    assert shown({"name": "Åse"}, {"name": "Ase"}) == ["Åse", "Ase"]

    team = [{"name": name, "device": at} for at, name in enumerate(["Ada", "Cy", *"BDEFG"])]
    assert shown({"members": team[:2]}, {"members": team}) == ["Ada & Cy", "Ada +6"]
    view = seating({"members": team[:2]}, {"name": "Bo", "device": 1})
    view["table"] = {"waiting": [{"name": "Di", "device": 3}]}
    each = "(names, view) => [0, 1, 2, 3].map((device) => names.deviceName(view, device))"
    assert names.evaluate(each, view) == ["Ada", "Cy and Bo", "Guest 3", "Di"]


def test_forty_badges_all_differ(devices):
    drawn = """({ seatBadge, badgeColour }) => Array.from({ length: 40 }, (_, badge) =>
      [badgeColour(badge), seatBadge(badge).values.at(-1)])"""
    pairs = devices().page.evaluate_handle(module("shell/ui/seat-tag.js")).evaluate(drawn)
    assert len({(colour, emblem) for colour, emblem in pairs if emblem}) == 40


def test_a_name_keeps_its_place_in_a_sentence_and_is_left_alone_by_a_translator(server, devices):
    host, *_ = server.seat(names=(*HEBREW, "Bo"), start=False)
    laptop = devices(LAPTOP).at(host)
    expect(laptop.page.locator(".table-code [translate=no]")).to_have_text(host.code)
    open_seat(laptop, "Bo")
    kept = laptop.top.locator("p", has_text="Order of play").locator("[translate=no]")
    assert [name.strip("\u2068\u2069") for name in kept.all_inner_texts()] == [*HEBREW, "Bo"]
    first, second, third = kept.evaluate_all(LEFT_EDGES)
    assert first < second < third


def test_an_unnamed_seat_reads_in_each_devices_own_language(server, devices):
    host = server.open_table()
    norwegian, english = devices(locale="nb").at(host.join()), devices().at(host)
    norwegian.button("Sett deg").click()
    expect(english.page.locator(".seat-list .seat-tag")).to_have_text(["Player 1"])
    english.button("Sit down").click()
    expect(norwegian.page.locator(".seat-list .seat-tag")).to_have_text(["Spiller 1", "Spiller 2"])
