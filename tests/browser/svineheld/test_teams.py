import re

from playwright.sync_api import expect

from tests.browser.devices import TABLET
from tests.browser.svineheld.screen import Screen, open_pigs, sure_wheel


def teams(server, *joiners, act=2):
    """Ada and Bo hold a seat each. A joiner is a device's (name, seat) pairs."""
    options = {"act": act, "wheel": sure_wheel()}
    ada, bo = server.seat("svineheld", start=False, options=options)
    seats = [seat["id"] for seat in ada.view()["seats"]]
    others = [ada.join() for _ in joiners]
    for client, people in zip(others, joiners, strict=True):
        for name, seat in people:
            client.do("join-team", seat=seats[seat], name=name)
    ada.do("start", starter=0)
    return ada, bo, *others


def try_move(socket, client, **like):
    view = client.view()
    move = next(move for move in view["moves"] if like.items() <= move.items())
    socket.send({"type": "try", "turn": view["turn"], "seat": move["seat"], "move": move})


def test_teammates_see_each_others_picks_and_the_first_to_confirm_moves(server, devices):
    ada, bo, cy = teams(server, [("Cy", 0)])
    open_pigs(ada, bo)
    holder, member = Screen(devices(), ada), Screen(devices(), cy)
    expect(member.headline).to_have_text("Cy, hide a chip?")
    holder.tray.get_by_role("button", name="Blue,").click()
    member.tray.get_by_role("button", name="Yellow,").click()
    expect(holder.byline).to_have_text("Cy would choose: Yellow.")
    member.hears("Ada would choose: Blue.")
    label = member.tray.get_by_role("button", name="Blue,").locator(".sv-triers")
    expect(label).to_have_attribute("data-name", "Ada")
    assert member.device.axe() == []
    assert member.overflow == [0, 0]
    assert ada.view()["game"]["face_down"] == [False, False]

    member.press("Confirm")
    expect(holder.seat("Ada & Cy").get_by_role("img", name="Face down: Yellow")).to_be_visible()
    expect(holder.tray).to_be_hidden()
    bo.move(colour=None)
    member.press("Spin!")
    member.chip("Ada & Cy", "Blue").click()
    holder.chip("Ada & Cy", "Red").click()
    expect(holder.chip("Ada & Cy", "Red")).to_have_attribute("aria-pressed", "true")
    expect(member.byline).to_have_text("Ada would choose: Red.")
    assert ada.view()["game"]["bets"] == [None, None]
    holder.press("Throw!")
    expect(member.seat("Ada & Cy").get_by_role("img", name="Thrown: Red")).to_be_visible()
    assert member.board.locator(".sv-triers, [aria-pressed=true]").count() == 0


def test_a_move_that_a_teammate_has_just_made_gives_no_error(server, devices):
    ada, _, cy = teams(server, [("Cy", 0)])
    screen = Screen(devices(), cy)
    screen.page.evaluate("""() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (message) {
        if (!message.includes('"ham"')) return send.call(this, message);
        window.release = () => send.call(this, message);
      };
    }""")
    screen.press("ham")
    ada.move(part="ham")
    expect(screen.headline).to_have_text("Cy, take 1 part")
    screen.page.evaluate("release()")
    screen.press("tail")
    screen.hears("takes tail")
    assert screen.page.locator(".toast").count() == 0


def test_teammates_on_one_phone_need_no_cover(server, devices):
    ada, bo, phone = teams(server, [("Cy", 0), ("Di", 0)])
    open_pigs(ada, bo)
    screen = Screen(devices(), phone)
    expect(screen.headline).to_have_text("Cy and Di, hide a chip?")
    expect(screen.board.locator(".sv-team")).to_have_text("with Cy and Di")
    ada.move(colour="blue")
    expect(screen.board.get_by_role("img", name="Face down: Blue")).to_be_visible()


def test_a_tablet_between_two_teams_is_the_same_whatever_a_teammate_tries(server, devices):
    def seen(hidden, tried):
        ada, bo, tablet = teams(server, [("Cy", 0), ("Di", 1)])
        open_pigs(ada, bo)
        screen = Screen(devices(TABLET), tablet)
        with ada.live() as adas, bo.live() as bos:
            adas.next("view"), bos.next("view")
            expect(screen.tray).to_contain_text("Pass it to Cy")
            try_move(adas, ada, colour=hidden)
            adas.send({"type": "ping"})
            adas.next("pong")
            bo.move(colour=None)
            expect(screen.seat("Bo & Di")).not_to_have_class(re.compile("sv-awaited"))
            covered = screen.board.inner_html()
            screen.press("I am Cy")
            expect(screen.byline).to_have_text(f"Ada would choose: {hidden.title()}.")

            ada.move(colour=hidden)
            ada.move(type="spin")
            try_move(adas, ada, colour=tried)
            adas.send({"type": "ping"})
            adas.next("pong")
            try_move(bos, bo, colour="purple")
            expect(screen.byline).to_have_text("Bo would choose: Purple.")
            # lit-html marks its places with a number that it draws for each page.
            markup = re.sub(r"lit\$\d+\$", "", covered + screen.board.inner_html())
        screen.press("See my chip")
        assert screen.device.top.locator(".sv-chip").count() == 0
        screen.device.button("I am Cy").click()
        expect(screen.device.top).to_contain_text(f"Face down: {hidden.title()}")
        assert not any("would choose" in line for line in screen.heard)
        return markup

    assert seen("red", "blue") == seen("blue", "red")
