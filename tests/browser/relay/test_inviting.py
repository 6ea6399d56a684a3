"""From a front page to a table on several devices, and what the relay learns on the way."""

import re
from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, TV
from tests.browser.relay.steps import a_card_each, ada_and_bo, come, send
from tests.browser.shell.steps import TABLE, sit
from tests.browser.site.steps import open_lobby, row, start_for_two, until_kept_for_offline
from tests.mosquitto import listener


def test_guests_come_by_the_qr_code_or_type_the_code_and_fetch_no_engine(devices, site):
    laptop = come(devices, site, LAPTOP)
    open_lobby(laptop.page, "svineheld")
    until_kept_for_offline(laptop)
    assert site.meddler.connections == 0
    assert laptop.axe() == []
    laptop.button("Show the code").click()
    picture = laptop.page.get_by_role("img", name="QR code").screenshot()
    link = zxingcpp.read_barcode(Image.open(BytesIO(picture))).text
    code = re.fullmatch(f"{re.escape(site.web.url)}#/t/([A-Z]{{12}})", link)[1]
    assert laptop.axe() == []

    site.web.sent.clear()
    phone, tv = come(devices, site, link=link), come(devices, site, TV)
    sit(phone, "Bo")
    for typed, answer in ((code[:11], "No table has that code"), (code[::-1], "Nobody answers")):
        tv.page.get_by_label("Have you got a table's code?").fill(typed)
        tv.button("Join").click()
        expect(tv.page.get_by_role("alert")).to_contain_text(answer)
    tv.page.get_by_label("Have you got a table's code?").fill(f"{code[:4]} {code[4:]}".lower())
    tv.button("Join").click()
    expect(tv.page.locator(".seat-list .seat-tag")).to_contain_text("Bo")
    expect(tv.page.locator(".address")).to_have_text(link)

    send(laptop.page, type="configure", game="illusion")
    phone.page.locator(".choice-line").get_by_text("Illusion").wait_for()
    phone.button("Rules").click()
    phone.button("Practice round").click()
    phone.top.locator("img[src^=data]").first.wait_for()
    assert [path for path, _ in site.web.sent if re.search("engine-|service-worker", path)] == []


def test_a_listener_learns_nothing_and_can_replay_nothing(devices, site):
    with listener(site.mosquitto.port) as spy:
        ada, bo = ada_and_bo(devices, site)
        cards = a_card_each(ada.page, bo.page, 1)
        view = bo.page.evaluate(f"{TABLE}.view")
        heard = spy.heard[:]
        everything = b"".join(topic.encode() + payload for topic, payload in heard)
        secrets = ['"Ada', '"Bo', "place", "<svg", "illusion", view["table"]["code"]]
        assert [secret for secret in secrets if secret.encode() in everything] == []
        assert len(everything) > len("".join(cards)) / 3

        for topic, payload in heard:
            altered = payload[:-1] + bytes([payload[-1] ^ 1])
            for each in (payload, altered, payload[:20]):
                spy.publish(topic, each).wait_for_publish()
        a_card_each(ada.page, bo.page, 3)
        assert bo.page.evaluate(f"{TABLE}.view.seq") == view["seq"] + 2


def test_playing_alone_needs_no_relay_and_no_network(devices, site):
    phone = come(devices, site)
    policy = phone.page.locator("meta[http-equiv]").get_attribute("content")
    origins = " ".join(relay.removesuffix("/relay") for relay in site.relays)
    assert f"connect-src 'self' {origins};" in policy
    phone.button("Get ready to play with no network").click()
    until_kept_for_offline(phone)
    site.web.stop()
    phone.page.reload()
    start_for_two(phone.page)
    row(phone.page, 1)
    assert site.meddler.connections == 0
