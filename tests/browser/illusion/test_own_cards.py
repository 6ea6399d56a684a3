"""Painting, taking a picture, and playing with the cards."""

import io
import json
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.devices import TV
from tests.browser.illusion.test_training import FITS
from tests.browser.shell.steps import client_of, close_dialog, finish
from tests.illusion.painted import band


def drag(device, *points):
    """In parts of the card."""
    box, mouse = device.top.locator(".paint-card canvas").bounding_box(), device.page.mouse
    for number, (x, y) in enumerate(points):
        mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        if not number:
            mouse.down()
    mouse.up()


def open_paint_box(device):
    for place in ("table-lobby", "dialog"):
        device.page.locator(place).get_by_role("button", name="Paint a card").click()
    device.page.locator(".paint-card").wait_for()


def pick(device, name, data):
    file = {"name": name, "mimeType": "image/jpeg", "buffer": data}
    device.top.locator("[type=file]").set_input_files(file)


def turned(device):
    device.button("Turn the card").click()
    return device.top.locator(".own-back b").all_inner_texts()


@pytest.mark.journey
def test_a_card_is_painted_in_the_lobby_looked_over_dealt_and_signed(server, devices):
    tv = devices(TV).open(server.url)
    tv.page.locator(".box[data-game=illusion]").click()
    tv.page.locator("table-lobby").wait_for()
    host = client_of(tv, server)
    ada, bo = host.join(), host.join()
    ada.do("sit", name="<b>Ada</b>")
    bo.do("sit", name="Bo")
    phone = devices().at(ada)
    open_paint_box(phone)
    phone.button("Done").click()
    expect(phone.top.get_by_role("alert")).to_have_text("Paint something first.")
    drag(phone, (0, 0.5), (1, 0.5))
    phone.page.reload()
    open_paint_box(phone)
    for name in ("blue", "Fill"):
        phone.button(name).click()
    drag(phone, (0.5, 0.1))
    assert "%" not in phone.top.inner_text()
    assert phone.top.evaluate("(it) => it.scrollHeight <= it.clientHeight")
    assert phone.axe() == []
    phone.button("Done").click()
    expect(phone.top.get_by_role("status")).to_contain_text("Your card is on the table.")
    bo.request("POST", "/cards", json={"cells": band("g", 99)})

    tv.button("2 own cards").click()
    tv.button("Look the cards over").click()
    expect(tv.top.locator(".own-cards li:has(img)")).to_contain_text(["Bo", "<b>Ada</b>"])
    assert tv.axe() == []
    tv.button("Remove card 2").click()
    expect(tv.top.locator(".own-cards li")).to_have_count(1)
    host.do("start", starter=0)
    tv.page.locator(".board-frame > *").first.wait_for()
    state = server.context.tables.in_memory[host.code].table.running.state
    laid, top = (state.setup.deck[c].share(state.arrow) for c in (state.row[0].card, state.top))
    wrong = {"type": "place", "seat": 0, "at": int(top < laid)}
    ada.do("move", turn=ada.view()["turn"], move=wrong)
    bo.do("move", turn=bo.view()["turn"], move={"type": "doubt", "seat": 1})
    expect(phone.page.locator(".ill-reveal .ill-signature")).to_have_text("<b>Ada</b>")
    finish(phone, server, [host])
    first = host.record()["deck"][0]
    assert (first["red"], first["blue"], first["drawing"]["style"]) == (5, 48, "own")
    expect(phone.page.locator(".ill-trickiest")).to_contain_text("Painted by <b>Ada</b>")


def test_a_deck_is_painted_by_keyboard_guessed_saved_printed_and_brought_along(server, devices):
    laptop = devices().open(f"{server.url}/#/illusion/cards")
    laptop.button("Paint a quarter red").press("Enter")
    for name in ("Square", "Large"):
        laptop.button(name).press("Enter")
    card = laptop.top.get_by_role("application")
    for key in ("Enter", *["ArrowDown"] * 5, "Enter"):
        card.press(key)
    laptop.button("Done").press("Enter")
    laptop.button("Turn the card").wait_for()
    assert "%" not in laptop.top.inner_text().replace("25%", "")
    assert turned(laptop) == ["24%", "0%", "0%", "0%"]
    expect(laptop.top.get_by_role("status")).to_have_text("Guessed 25% red, and it was 24%.")
    assert laptop.axe() == []
    close_dialog(laptop)

    with laptop.page.expect_download() as saved:
        laptop.button("Save the deck").click()
    assert len(json.loads(Path(saved.value.path()).read_bytes())["cards"]) == 1
    laptop.button("Print the deck").click()
    laptop.top.get_by_label("63 × 88 mm").check()
    with laptop.page.expect_download() as printed:
        laptop.button("Download the PDF").click()
    pages = pypdfium2.PdfDocument(Path(printed.value.path()).read_bytes())
    assert "1 card of 63 × 88 mm" in pages[0].get_textpage().get_text_range()

    other = devices(text=200).open(f"{server.url}/#/illusion/cards")
    other.page.locator("[type=file]").set_input_files(saved.value.path())
    expect(other.page.locator(".own-deck [role=status]")).to_have_text("1 card has been added.")
    assert other.page.evaluate(FITS)[0]
    host = server.open_table()
    other.at(host).button("Paint a card").click()
    other.button("Bring my 1 card").click()
    expect(other.top.get_by_role("status")).to_contain_text("1 own card is on the table.")


def test_a_photo_becomes_a_card_and_never_leaves_the_device(server, devices):
    photo = Image.new("RGB", (2800, 2000), (200, 190, 150))
    ImageDraw.Draw(photo).rectangle((0, 0, 699, 2000), (170, 40, 35))
    photo.save(file := io.BytesIO(), "JPEG")
    phone = devices().open(f"{server.url}/#/illusion/cards")
    sent = []
    phone.page.on("request", lambda request: sent.append(request.post_data_buffer))
    phone.expect_errors("blob:")
    phone.button("Paint a card").click()
    for data, words in ((b"%PDF-1.7", "no picture"), (bytes(40_000_001), "too large")):
        pick(phone, "odd.jpg", data)
        expect(phone.top.get_by_role("alert")).to_contain_text(words)
    pick(phone, "drawing.jpg", file.getvalue())
    phone.top.get_by_label("Zoom").fill("2")
    drag(phone, (0.5, 0.05), (0.5, 0.95))
    assert phone.axe() == []
    phone.button("Use it").click()
    phone.button("Done").click()
    red, *others = turned(phone)
    assert (red in ("50%", "51%"), others) == (True, ["0%"] * 3)
    assert [list(json.loads(body)) for body in sent if body] == [["cells"]]
