"""Whatever becomes of the host or the relay, no move is lost, and nobody has to tap to go on."""

from playwright.sync_api import expect

from tests.browser.relay.steps import a_card_each, ada_and_bo
from tests.browser.shell.steps import TABLE
from tests.browser.site.steps import place, row, until_kept_for_offline
from tests.browser.site.versions import with_worker_prelude

WAITING = "Waiting for the device of Ada…"
NO_RELAY = "No relay answers."
FLOOD = """() => {
  const table = TABLE;
  for (let n = 0; n < 3000; n++) table.react("clap");
  table.request("GET", "/record", { wanted: () => false }).catch(() => {});
  return table.send({ type: "rename", name: "x".repeat(20000) });
}""".replace("TABLE", TABLE)


def state(page):
    return page.locator(".connection-state")


def test_the_host_goes_away_reloads_and_changes_tabs(devices, site):
    ada, bo = ada_and_bo(devices, site)
    before, link = a_card_each(ada.page, bo.page, 1), ada.page.url
    ada.page.goto("about:blank")
    expect(state(bo.page)).to_contain_text(WAITING)
    bo.page.reload()
    expect(state(bo.page)).to_contain_text(WAITING)
    ada.open(link)
    assert row(bo.page, 3) == before

    second = ada.context.new_page()
    second.goto(link)
    place(bo.page)
    row(second, 4)
    ada.page.close()
    place(second)
    row(bo.page, 5)
    a_card_each(second, bo.page, 5)


def test_a_move_waits_for_a_host_that_sleeps_and_for_a_relay_that_restarts(devices, site):
    ada, bo = ada_and_bo(devices, site)
    # Nothing of a sleeping phone's gets through, and the relay is not told.
    site.meddler.put_host_to_sleep()
    place(bo.page)
    expect(state(bo.page)).to_contain_text(WAITING)
    site.meddler.wake()
    row(ada.page, 2)

    site.mosquitto.stop()
    for device in (ada, bo):
        expect(state(device.page)).to_contain_text(NO_RELAY)
    place(ada.page)
    site.mosquitto.start()
    row(bo.page, 3)
    for device in (ada, bo):
        expect(state(device.page)).to_be_empty()


def test_play_goes_on_through_a_relay_that_drops_doubles_delays_and_replays(devices, site):
    ada, bo = ada_and_bo(devices, site)
    seq = bo.page.evaluate(f"{TABLE}.view.seq")
    site.meddler.meddles = True
    for length in (1, 3, 5, 7):
        a_card_each(ada.page, bo.page, length)
    assert site.meddler.dropped
    assert ada.page.evaluate(f"{TABLE}.view.seq") == seq + 8


def test_a_guest_who_floods_the_host_stops_nobody(devices, site):
    ada, bo = ada_and_bo(devices, site)
    assert bo.page.evaluate(FLOOD) is False
    a_card_each(ada.page, bo.page, 1)


def test_a_host_with_an_older_version_gets_the_guests_and_loses_nothing(devices, site):
    ada, bo = ada_and_bo(devices, site)
    before = a_card_each(ada.page, bo.page, 1)
    until_kept_for_offline(ada)
    site.web.files = with_worker_prelude(site.web.files, b"self.isNew = true;")
    with ada.page.expect_worker(lambda worker: worker.url.endswith(site.web.worker)):
        bo.page.reload()
    expect(state(bo.page)).to_be_empty()
    assert row(bo.page, 3) == before
    a_card_each(ada.page, bo.page, 3)
