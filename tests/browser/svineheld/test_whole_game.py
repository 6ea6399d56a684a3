import pytest
from playwright.sync_api import expect

from spillebord.games.svineheld.pieces import PARTS
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.shell.steps import catch_up, client_of, finish, from_result, sit
from tests.browser.svineheld.screen import Screen, land, open_pigs, spin, sure_wheel, takes
from tests.serving import until

GENEROUS = {"arcs": [{"colour": chip, "pays": 3} for chip in ("red", "yellow")] * 6, "unclear": 0}
CHIPS = [{"hide": "red", "bet": "yellow"}, {"hide": "yellow", "bet": "red"}]
"""By seat. Wherever the top lands, one of the two raids and the other is paid."""


def button_for(move):
    if chip := CHIPS[move["seat"]].get(move["type"]):
        return f"{chip.title()},"
    return move.get("part", "Spin!")


def click(screen, client, move):
    """One click, which must count."""
    before = client.view()["seq"]
    catch_up(screen.device, client)
    screen.press(button_for(move))
    until(lambda: client.view()["seq"] > before, f"the click for {move} to count")


@pytest.mark.journey
def test_two_devices_and_a_bot_click_their_way_to_a_whole_pig(server, devices):
    clients = server.seat("svineheld", bots=["normal"], options={"act": 2, "wheel": GENEROUS})
    screens = [Screen(devices(PHONE), clients[0]), Screen(devices(LAPTOP), clients[1])]
    clicked = set()
    while not (result := clients[0].view()["result"]):
        for screen, client in zip(screens, clients, strict=True):
            server.bots_move(client)
            if moves := client.view()["moves"]:
                click(screen, client, moves[0])
                clicked.add(moves[0]["type"])
    assert clicked == {"take", "hide", "spin", "bet", "raid"}

    view = clients[0].view()
    for screen in screens:
        for seat in result["winners"]:
            expect(screen.page.locator(".winner h2")).to_contain_text(view["seats"][seat]["name"])
        from_result(screen.device, "See the board")
        shown = [screen.parts(seat["name"]) for seat in view["seats"]]
        assert shown == view["game"]["pigs"]


def test_one_view_with_a_landing_forced_takes_and_the_end_is_told_in_order(server, devices):
    ada, bo = server.seat("svineheld", options={"wheel": sure_wheel(8)})
    open_pigs(ada, bo)
    server.happen(ada, *spin(0, "red"))
    screen = Screen(devices(motion=True), ada)
    bo.move(colour="blue")

    expect(screen.page.locator(".winner h2")).to_have_text("Ada wins!")
    told = "\n".join(screen.heard)
    assert told.index("Red pays 8. Lucky pig: Ada!") < told.index("and has 8 of 8")
    expect(screen.board.locator(".sv-dancing [data-part]")).to_have_count(8)


def test_the_winner_screen_and_the_review_give_the_pieces_that_broke_a_tie(server, devices):
    arcs = [{"colour": c, "pays": n} for c, n in (("red", 2), ("blue", 1), ("yellow", 6))] * 4
    wheel = {"arcs": arcs, "unclear": 0}
    ada, _ = server.seat("svineheld", options={"wheel": wheel})
    events = [*takes(0, PARTS[:2]), *takes(1, PARTS[:2])]
    events += [*spin(0, "red", "blue"), land(0), *takes(0, PARTS[2:4])]
    events += [*spin(1, "red", "blue"), land(1), *takes(1, PARTS[2:3])]
    events += [*spin(0, "yellow", "yellow"), land(2), *takes(0, PARTS[4:]), *takes(1, PARTS[3:])]
    server.happen(ada, *events)
    screen = Screen(devices(), ada)
    expect(screen.page.locator(".winner")).to_contain_text("10 pieces to 9.")
    screen.device.button("Review").click()
    expect(screen.page.locator(".svr-ending")).to_contain_text("10 pieces to 9.")


def test_a_reload_shows_the_table_as_it_stands_without_acting_it_out_again(server, devices):
    ada, bo = server.seat("svineheld", options={"wheel": sure_wheel(2)})
    open_pigs(ada, bo)
    server.happen(ada, *spin(0, "red", "blue"), land())
    screen = Screen(devices(motion=True), ada)
    assert screen.headline.inner_text() == "Ada, take 2 parts"
    assert screen.byline.inner_text() == "Red pays 2. Lucky pig: Ada!"
    expect(screen.seat("Bo").get_by_role("img", name="Thrown: Blue")).to_be_visible()


def test_a_seat_that_is_handed_over_brings_its_chips_along(server, devices):
    ada, bo = server.seat("svineheld")
    open_pigs(ada, bo)
    ada.move(type="spin")
    screen = Screen(devices(), ada)
    assert screen.chip("Bo", "Red").count() == 0
    view = ada.view()
    bo.do("hand-over", seat=view["seats"][1]["id"], device=view["device"])
    screen.chip("Bo", "Blue").click()
    assert until(lambda: ada.view()["game"]["bets"][1]) == "blue"


@pytest.mark.journey
def test_two_at_a_table_that_the_page_opens_scramble_and_are_offered_act_2(server, devices):
    tablet = devices(stored={"hints": False}).open(server.url)
    tablet.page.get_by_role("button", name="Play Svineheld").click()
    for name in ("Ada", "Bo"):
        sit(tablet, name)
    client = client_of(tablet, server)
    client.do("start", starter=0)
    open_pigs(client)
    tablet.button("Spin!").click()
    expect(tablet.page.get_by_role("timer")).to_be_visible()
    hands = tablet.page.locator(".sv-hands")
    expect(hands).not_to_contain_text("%")
    tablet.button("Show the chips' chances").click()
    expect(hands).to_contain_text("43%")

    finish(tablet, server, [client])
    expect(tablet.page.locator(".winner .primary")).to_have_text("Play act 2")
    tablet.button("Play act 2").click()
    expect(tablet.page.locator(".sv-tray")).to_be_visible()
    assert client.view()["game"]["act"] == 2
