"""Takes the README's screenshots: `python -m tests.browser.readme_pictures [FOLDER]`."""

import io
import random
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser.devices import HOME_NAMES, TV, Device, chromium
from tests.commands import ROOT
from tests.serving import Server, play

PHONE = (390, 844)
NAMES = ("Ida", "Søren", "Mormor", "Åse")
PUPILS = "Alma Oscar Freja Noah Ella Karl Sara Ali Nora Emil Liv Aksel Yusuf Asta Theo Maja"
GAP = 24
SETTLING_MS = 2500


class Room:
    """Tables whose players all stay, and screens to photograph them on."""

    def __init__(self, server, browser, sockets):
        self.server, self._browser, self._sockets = server, browser, sockets
        self._front = f"http://{HOME_NAMES[0]}:{server.port}"

    def stay(self, clients):
        for client in clients:
            self._sockets.enter_context(client.live())
        return clients

    def screen(self, size, client=None):
        device = Device(self._browser, size, stored={"hints": False}, has_touch=size == PHONE)
        return device.at(client, self._front) if client else device.open(self._front)


def shot(device, shown="main"):
    device.page.locator(shown).first.wait_for()
    device.page.wait_for_timeout(SETTLING_MS)
    return Image.open(io.BytesIO(device.page.screenshot())).convert("RGB")


def next_move(clients, **like):
    next(client for client in clients if client.view()["moves"]).move(**like)


def illusion(room):
    host = room.server.open_table("illusion")
    tv = room.screen(TV, host)
    tv.page.get_by_label("Use this screen as the TV").check()
    clients = room.stay([host.join() for _ in NAMES])
    for client, name in zip(clients, NAMES, strict=True):
        client.do("sit", name=name)
    phone = room.screen(PHONE, clients[0])
    yield "tv-lobby", shot(tv)
    host.do("start", starter=2)
    for at in (1, 0):
        next_move(clients, at=at)
    yield "phones", shot(phone, ".ill-doubt")
    for at in (2, 4):
        next_move(clients, at=at)
    trying = room.screen(PHONE, clients[2])
    trying.page.locator(".ill-gap").nth(2).click()
    yield "tv-illusion", shot(tv, ".ill-trier")
    next_move(clients, type="doubt")
    yield "phones", shot(phone, ".ill-reveal.told")


def svineheld(room):
    def is_well_along(view, phase):
        pigs = view["game"]["pigs"]
        return view["game"]["phase"] == phase and min(map(len, pigs)) >= 3

    def table_at(phase):
        while True:
            clients = room.server.seat("svineheld", NAMES, options={"act": 2})
            view = play(clients, lambda view: view["result"] or is_well_along(view, phase))
            if not view["result"]:
                return room.stay(clients)

    clients = table_at("bet")
    for client in clients[1:3]:
        client.move(type="bet")
    yield "phones", shot(room.screen(PHONE, clients[0]))
    play(clients)
    yield "phones", shot(room.screen(PHONE, clients[0]), ".award")
    yield "tv-svineheld", shot(room.screen(TV, table_at("raid")[0].join()))


def together(room):
    host = room.server.open_table("illusion-together", settings={"pace": "host"})
    (pupils,) = room.stay([host.join()])
    for name in PUPILS.split():
        pupils.do("sit", name=name)
    host.do("start")
    for card in range(3):
        if card:
            host.do("stop", turn=host.view()["turn"])
        while moves := (view := pupils.view())["moves"]:
            pupils.do("move", turn=view["turn"], move=random.choice(moves))
    yield "tv-together", shot(room.screen(TV, host), ".tg-pile")


def save(picture, file):
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(file, optimize=True)


def take(folder, room):
    phones = [shot(room.screen(PHONE))]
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
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch), drawings=98) as running,
        chromium() as chrome,
        ExitStack() as held,
    ):
        take(into, Room(running, chrome, held))
