"""Takes the README's screenshots: `python -m tests.browser.readme_pictures [FOLDER]`."""

import io
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser.devices import TV, Device, chromium
from tests.commands import ROOT
from tests.serving import Server, play

PHONE = (390, 844)
NAMES = ("Ida", "Søren", "Mormor", "Åse")
GAP = 24


def shot(device):
    device.page.wait_for_timeout(2500)
    return Image.open(io.BytesIO(device.page.screenshot())).convert("RGB")


def save(picture, file):
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(file, optimize=True)


def next_move(clients, **like):
    next(client for client in clients if client.view()["moves"]).move(**like)


def take(folder, server, browser, sockets):
    def device(size):
        return Device(browser, size, stored={"hints": False}, has_touch=size == PHONE)

    def screens(clients):
        for client in clients[1:]:
            sockets.enter_context(client.live(max_queue=None))
        return device(PHONE).at(clients[0]), device(TV).at(clients[0].join())

    phones = [shot(device(PHONE).open(server.url))]

    clients = server.seat("illusion", NAMES)
    for at in (1, 0, 2, 4):
        next_move(clients, at=at)
    phone, tv = screens(clients)
    phones.append(shot(phone))
    save(shot(tv).resize((1280, 720), Image.Resampling.LANCZOS), folder / "tv-illusion.png")
    next_move(clients, type="doubt")
    phone.page.locator(".ill-reveal.told").wait_for()
    phones.append(shot(phone))

    clients = server.seat("svineheld", NAMES)
    play(clients, stop=lambda view: (view["game"]["spin"], view["game"]["phase"]) == (2, "bet"))
    clients[1].move(colour="red")
    clients[2].move(colour="blue")
    phone, tv = screens(clients)
    phones.append(shot(phone))
    save(shot(tv).resize((1280, 720), Image.Resampling.LANCZOS), folder / "tv-svineheld.png")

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
        take(into, running, chrome, held)
