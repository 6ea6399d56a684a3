import pytest
from playwright.sync_api import expect

from spillebord.games.registry import NAMES
from tests.browser.shell.steps import client_of, open_game_page, winner


@pytest.mark.parametrize("game", [name for name in NAMES if name != "illusion"])
def test_one_tap_starts_the_next_rung_and_another_goes_on_with_it(server, devices, game):
    climbed = {name: ["random"] for name in NAMES}
    phone = devices(stored={"ladders": climbed, "name": "Ada"})
    ladder, codes = phone.page.locator(".ladder"), set()
    for _ in range(2):
        phone.open(f"{server.url}/#/{game}")
        expect(ladder.get_by_role("img")).to_have_text(["Normal", "Expert"])
        ladder.get_by_role("button", name="Next bot: Easy").click()
        phone.page.locator(".board-frame > *").wait_for()
        view = client_of(phone, server).view()
        assert [seat.get("bot", seat["name"]) for seat in view["seats"]] == ["Ada", "easy"]
        assert view["game"]["name"] == game
        codes.add(view["table"]["code"])
    assert len(codes) == 1


@pytest.mark.journey
def test_a_rung_is_played_until_it_is_won_and_the_winners_screen_leads_on(server, devices):
    phone = devices().open(f"{server.url}/#/illusion")
    for winners in ([1], [0]):
        phone.page.locator(".rung.next").click()
        phone.page.locator(".board-frame > *").wait_for()
        client = client_of(phone, server)
        assert client.view()["seats"][1]["bot"] == "random"
        phone.page.goto("about:blank")
        server.finish(client, winners)
        phone.open(server.url)
        expect(phone.page.locator(".back-to-table")).to_contain_text("wins!")
        open_game_page(phone, "Illusion")
    expect(phone.page.locator(".rung.beaten")).to_have_text(["Random"])
    # Or else the last reveal, which it missed, would come first.
    phone.page.evaluate("delete localStorage['spillebord.illusion-revealed']")
    phone.page.go_back()
    phone.page.locator(".back-to-table a").click()
    winner(phone)
    phone.button("Next bot: Easy").click()
    expect(phone.page).not_to_have_url(f"{server.url}/t/{client.code}")
    assert client_of(phone, server).view()["seats"][1]["bot"] == "easy"
