from playwright.sync_api import expect

from tests.browser.illusion.screen import row_of, skip_to_row


def test_teammates_see_what_each_other_tries_and_follow_the_first_to_confirm(server, screens):
    ada, bo = server.seat(start=False)
    cy = ada.join()
    cy.do("join-team", seat=ada.view()["seats"][0]["id"], name="Cy")
    ada.do("start", starter=0)
    holder, member, rival = screens(ada), screens(cy), screens(bo)
    expect(member.seats.first).to_contain_text("Ada & Cy")
    expect(member.status).to_contain_text("Your team's turn")
    expect(rival.status).to_contain_text("Team Ada & Cy is thinking…")
    top = ada.view()["game"]["top"]

    holder.gaps.first.click()
    expect(member.status).to_contain_text("Ada is trying place 1.")
    expect(member.board.locator(".wanted")).to_have_accessible_name("First in the row")
    member.gaps.last.click()
    expect(holder.board.locator(".ill-flag")).to_have_text("Cy")
    expect(rival.status).to_contain_text("Cy is trying place 2.")
    assert holder.device.axe() == []
    member.gaps.last.click()

    expect(holder.status).to_contain_text("Your team placed card 2 of 2.")
    assert holder.cards() == row_of(ada) == [row_of(ada)[0], top]
    expect(holder.page.locator(".ill-flag, .tried, .toast")).to_have_count(0)

    bo.move(type="place")
    member.doubt.click()
    expect(holder.status).to_contain_text("Cy wants to doubt.")
    assert ada.view()["game"]["last_round"] is None
    member.device.button("Sure?").click()

    holder.verdict.wait_for()
    taker = ada.view()["game"]["last_round"]["taker"]
    for screen in (holder, member):
        expect(screen.verdict).to_contain_text(("Your team was right", "Bo placed last")[taker])


def test_a_phone_tells_in_full_which_team_is_thinking_and_the_cards_keep_their_room(
    server, screens
):
    clients = emil, bo, _ = server.seat(names=["Emil", "Bo", "Cy"], start=False)
    emil.join().do("join-team", seat=emil.view()["seats"][0]["id"], name="Alma")
    emil.do("start", starter=1)
    screen = screens(bo)
    height = screen.status.evaluate("status => status.offsetHeight")
    skip_to_row(server, clients[0], 3)
    bo.do("call", turn=bo.view()["turn"], sound=True)
    screen.board.locator(".ill-called").wait_for()

    headline = screen.status.get_by_role("heading")
    expect(headline).to_have_text("Team Emil & Alma is thinking…")
    assert headline.evaluate("""headline => {
      const text = new Range();
      text.selectNodeContents(headline);
      const [whole, shown] = [text, headline].map((part) => part.getBoundingClientRect());
      return whole.right <= shown.right + 1 && whole.bottom <= shown.bottom + 5;
    }""")
    assert screen.status.evaluate("status => status.offsetHeight") == height
