"""Takes the README's screenshots: `python -m tests.browser.readme_pictures [FOLDER]`."""

import io
import random
import sys
from pathlib import Path

from PIL import Image

from tests.browser.devices import HOME_NAMES, TV, Device, chromium
from tests.browser.shell.steps import catch_up
from tests.commands import ROOT
from tests.seeded import SeededServer

PHONE = (390, 844)
NAMES = ("Ida", "Søren", "Mormor", "Åse")
PUPILS = "Alma Oscar Freja Noah Ella Karl Sara Ali Nora Emil Liv Aksel Yusuf Asta Theo Maja"
GAP = 24
_IS_AT_REST = """() => document.fonts.status === "loaded"
  && [...document.images].every((image) => image.complete)
  && !document.querySelector(".busy, .choice-line:not(.ready), .winner.arriving")"""


class Room:
    """A server, and screens to photograph its tables on."""

    def __init__(self, server, browser):
        self.server, self._browser = server, browser
        self._front = f"http://{HOME_NAMES[0]}:{server.port}"

    def screen(self, size, client=None):
        device = Device(self._browser, size, stored={"hints": False}, has_touch=size == PHONE)
        return device.at(client, self._front) if client else device.open(self._front)


def shot(device, shown, client=None):
    if client:
        catch_up(device, client)
    device.page.locator(shown).first.wait_for()
    device.page.wait_for_function(_IS_AT_REST)
    return Image.open(io.BytesIO(device.page.screenshot(animations="disabled"))).convert("RGB")


def next_move(clients, **like):
    next(client for client in clients if client.view()["moves"]).move(**like)


def illusion(room):
    host = room.server.open_table("illusion")
    tv = room.screen(TV, host)
    tv.page.get_by_label("Use this screen as the TV").check()
    clients = [host.join() for _ in NAMES]
    for client, name in zip(clients, NAMES, strict=True):
        client.do("sit", name=name)
    phone = room.screen(PHONE, clients[0])
    yield "tv-lobby", shot(tv, "table-invitation svg, table-invitation img", host)
    host.do("start", starter=2)
    for at in (1, 0):
        next_move(clients, at=at)
    yield "phones", shot(phone, ".ill-doubt:enabled", host)
    for at in (2, 4):
        next_move(clients, at=at)
    trying = room.screen(PHONE, clients[2])
    trying.page.locator(".ill-gap").nth(2).click()
    yield "tv-illusion", shot(tv, ".ill-trier")
    next_move(clients, type="doubt")
    yield "phones", shot(phone, ".ill-reveal.told footer button:enabled")


def svineheld(room):
    def table_at(phase):
        def is_well_along(seen):
            return seen["game"]["phase"] == phase and min(map(len, seen["game"]["pigs"])) >= 3

        clients = room.server.seat("svineheld", NAMES, options={"act": 2})
        room.server.skip_to(clients[0], is_well_along)
        return clients

    clients = table_at("bet")
    for client in clients[1:3]:
        client.move(type="bet")
    yield "phones", shot(room.screen(PHONE, clients[0]), ".sv-hand")
    room.server.finish(clients[0])
    yield "phones", shot(room.screen(PHONE, clients[0]), ".award")
    yield "tv-svineheld", shot(room.screen(TV, table_at("raid")[0].join()), ".sv-pig")


def together(room):
    host = room.server.open_table("illusion-together", settings={"pace": "host"})
    pupils, rng = host.join(), random.Random(1)
    for name in PUPILS.split():
        pupils.do("sit", name=name)
    host.do("start")
    for card in range(3):
        if card:
            host.do("stop", turn=host.view()["turn"])
        while moves := (view := pupils.view())["moves"]:
            pupils.do("move", turn=view["turn"], move=rng.choice(moves))
    yield "tv-together", shot(room.screen(TV, host), ".tg-pile")


def save(picture, file):
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(file, optimize=True)


def take(folder, room):
    phones = [shot(room.screen(PHONE), ".box[data-game]")]
    for scene in (illusion, svineheld, together):
        for name, picture in scene(room):
            if name == "phones":
                phones.append(picture)
            else:
                save(picture.resize((1280, 720), Image.Resampling.LANCZOS), folder / f"{name}.png")

    row = Image.new("RGB", (len(phones) * (PHONE[0] + GAP) - GAP, PHONE[1]), "white")
    for number, picture in enumerate(phones):
        row.paste(picture, (number * (PHONE[0] + GAP), 0))
    save(row, folder / "phones.png")


if __name__ == "__main__":
    into = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "pictures"
    with SeededServer() as running, chromium() as chrome:
        take(into, Room(running, chrome))
