"""Who runs the games at a TV's table."""

import pytest

from spillebord.live.presence import GRACE


def at_a_tv(server, game="illusion"):
    tv = server.open_table(game)
    tv.do("set-tv", tv=True)
    phones = [tv.join() for _ in "AB"]
    for phone, name in zip(phones, "AB", strict=True):
        phone.do("sit", name=name)
    return tv, *phones


def controls(device):
    return device.view()["table"].get("controls")


def test_a_screen_is_a_tv_until_someone_sits_down_at_it(server):
    tv, ada, _ = at_a_tv(server)
    server.restart()
    assert (tv.view().get("tv"), ada.view().get("tv")) == (True, None)
    tv.do("sit", name="Cy")
    assert "tv" not in tv.view()


def test_the_first_to_sit_down_gets_the_controls_and_the_next_does_when_she_leaves(server):
    tv, ada, bo = at_a_tv(server)
    assert (controls(tv), "start" in ada.view()["may"], "start" in bo.view()["may"]) == (
        1,
        True,
        False,
    )
    ada.do("configure", game="illusion-together")
    ada.do("leave", name="A")
    assert controls(tv) == 2


def test_the_controls_move_on_while_their_phone_is_dead(server):
    tv, ada, bo = at_a_tv(server)
    with tv.live(), bo.live() as phone:
        assert bo.refused("add-bot") == "not-host"
        server.wait(GRACE + 2)
        assert (phone.view["table"]["controls"], "start" in phone.view["may"]) == (2, True)
        bo.do("start")
        with ada.live():
            assert (phone.view["table"]["controls"], "end-game" in phone.view["may"]) == (1, False)


@pytest.mark.parametrize("game", ["illusion-together", "illusion"])
def test_a_teachers_tv_keeps_the_controls_and_so_does_one_that_takes_them_back(server, game):
    tv, *_ = at_a_tv(server, game)
    if game == "illusion":
        tv.do("give-controls", device=None)
    tv.do("configure", game="svineheld")
    assert controls(tv) is None


def test_the_controls_that_a_program_gives_stay_where_they_are(server):
    host, _, cy = server.seat(names="ABC", start=False)
    host.do("give-controls", device=1)
    with cy.live():
        server.wait(GRACE + 2)
        assert controls(host) == 1
