import pytest
from playwright.sync_api import expect

from spillebord.games.registry import NAMES
from tests.browser.shell.steps import client_of, winner
from tests.serving import play


@pytest.mark.parametrize("game", range(len(NAMES)))
def test_one_tap_starts_the_next_rung_and_another_goes_on_with_it(server, devices, game):
    climbed = {name: ["random"] for name in NAMES}
    phone = devices(stored={"ladders": climbed, "name": "Ada"}).open(server.url)
    ladder = phone.page.locator(".ladder").nth(game)
    expect(ladder.locator(":disabled")).to_have_text(["Normal", "Expert"])
    codes = set()
    for _ in range(2):
        ladder.get_by_role("button", name="Next bot: Easy").click()
        phone.page.locator(".board-frame > *").wait_for()
        view = client_of(phone, server).view()
        assert [seat.get("bot", seat["name"]) for seat in view["seats"]] == ["Ada", "easy"]
        codes.add(view["table"]["code"])
        phone.page.get_by_role("link", name="Front page").click()
    assert len(codes) == 1


def test_a_rung_is_played_until_it_is_won_and_the_winners_screen_leads_on(server, devices):
    phone = devices().open(server.url)
    for _ in range(40):
        phone.page.get_by_role("region", name="Illusion", exact=True).locator(
            ".rung.primary"
        ).click()
        phone.page.locator(".board-frame > *").wait_for()
        client = client_of(phone, server)
        assert client.view()["seats"][1]["bot"] == "random"
        phone.page.get_by_role("link", name="Front page").click()
        play([client])
        phone.open(server.url)
        expect(phone.page.get_by_role("region", name="Go on with")).to_have_count(0)
        if client.view()["result"]["winners"] == [0]:
            break
    expect(phone.page.locator(".rung.beaten")).to_have_text(["Random"])
    # Or else the last reveal, which it missed, would come first.
    phone.page.evaluate("delete localStorage['spillebord.illusion-revealed']")
    phone.page.locator(".your-tables a").first.click()
    winner(phone)
    phone.button("Next bot: Easy").click()
    expect(phone.page).not_to_have_url(f"{server.url}/t/{client.code}")
    assert client_of(phone, server).view()["seats"][1]["bot"] == "easy"


def ended(view, winners=(0,)):
    return {**view, "moves": [], "result": {"winners": list(winners), "scores": [3, 1]}}


def test_only_a_game_that_is_really_won_counts(server, devices):
    host = server.seat("illusion", ["Ada"], bots=["random"])[0]
    fair = host.view()
    me, bot = fair["seats"]
    easier = {**fair, "table": {**fair["table"], "options": {"goal": "twelve-rounds"}}}
    skipping = {**fair, "seats": [me, {**bot, "bot": "easy"}]}
    crowd = {**fair, "seats": [me, bot, {**bot, "id": "s9"}]}
    phone = devices(stored={"keys": [{"code": host.code, "key": host.key}]})
    views = []
    phone.page.route(f"**/api/tables/{host.code}", lambda route: route.fulfill(json=views[-1]))

    def beaten_after(*seen):
        """Each view is a visit to the front page, and the last one has a result."""
        for view in seen:
            views.append(view)
            phone.open(server.url)
            state = phone.page.locator(".table-state")
            expect(state).to_contain_text(
                "win" if view["result"] else ("Your turn" if view["moves"] else "Under way")
            )
        phone.page.evaluate("delete localStorage['spillebord.tables']")
        return phone.page.locator(".rung.beaten").all_inner_texts()

    assert beaten_after(ended(fair)) == []
    assert beaten_after(fair, ended(fair, [1])) == []
    assert beaten_after(fair, ended(fair, [0, 1])) == []
    for other in (easier, skipping, crowd):
        assert beaten_after(other, ended(other)) == []
    for helped in ("minded", "helper"):
        assert beaten_after({**fair, "seats": [{**me, helped: True}, bot]}, ended(fair)) == []
    assert beaten_after(fair, ended(fair)) == ["Random"]
