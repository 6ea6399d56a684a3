"""Frame times of the page's big moments, on a phone-sized screen with the CPU slowed.

    python -m benchmarks.motion [--scene NAME] [--slowdown 4] [--runs 3]

Frames are timed in the page, from one animation frame to the next. "Busy" is the CPU time of the
page's main thread, slowing included. "Idle" gives the frame times of the same page at rest: if
those are late too, the machine is too busy for the run to say much.
"""

import argparse
import itertools
import json
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tests.browser.devices import PHONE, Device, chromium
from tests.browser.illusion.screen import LONG_NAMES, Screen, grow_row
from tests.browser.svineheld.screen import open_pigs, sure_wheel
from tests.serving import Server

Scene = Callable[[Any, Any], Callable[[], None]]
"""Given a server and a device, sets the stage. What it returns plays the scene to its end."""

LATE_MS = 25
"""At 60 frames a second, a longer gap is a dropped frame."""
IDLE_MS = 2000
BETWEEN_CHIPS_MS = 600
CHEERING_MS = 1500

RECORDER = """() => {
  const NOT_PROPERTIES = ["offset", "computedOffset", "easing", "composite"];
  const record = (window.record = { frames: [], motions: [], transitions: [] });
  const note = (motion) => (record.motions.push(motion), motion);
  // Reading keyframes takes time on the thread that is measured, so it waits until the end.
  record.properties = () => {
    const keyframes = record.motions.flatMap(({ effect }) => effect.getKeyframes());
    const all = new Set([...keyframes.flatMap(Object.keys), ...record.transitions]);
    return [...all].filter((name) => !NOT_PROPERTIES.includes(name)).sort();
  };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...asked) {
    return note(animate.apply(this, asked));
  };
  addEventListener("transitionrun", ({ propertyName }) => record.transitions.push(propertyName));
  addEventListener("animationstart", () => document.getAnimations().forEach(note));
  const tick = (now) => {
    record.frames.push(now);
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}"""


def five_at_one_device(server: Any, game: str, options: object = None) -> Any:
    table = server.open_table(game, options)
    for name in LONG_NAMES:
        table.do("sit", name=name)
    table.do("start", starter=0)
    return table


def illusion_reveal(server: Any, device: Any) -> Callable[[], None]:
    """A row of twelve is turned over, and the arrow flies to its taker."""
    table = five_at_one_device(server, "illusion")
    grow_row([table], 12)
    Screen(device.at(table))

    def play() -> None:
        table.move(type="doubt")
        wait_for(device, "illusion-board .won:not(.awaited)")

    return play


def svineheld_spin(server: Any, device: Any) -> Callable[[], None]:
    """The top whirls, five chips are thrown, and it falls in an arc."""
    table = five_at_one_device(server, "svineheld", {"wheel": sure_wheel()})
    open_pigs(table)
    device.at(table)
    wait_for(device, "svineheld-board .sv-top")

    def play() -> None:
        table.move(type="spin")
        for seat in range(len(LONG_NAMES)):
            device.page.wait_for_timeout(BETWEEN_CHIPS_MS)
            table.move(seat=seat, colour="red")
        wait_for(device, "svineheld-board .sv-lit")
        device.page.wait_for_timeout(CHEERING_MS)

    return play


def painting(server: Any, device: Any) -> Callable[[], None]:
    """A scribble of 300 points goes to and fro over a card."""
    device.open(f"{server.url}/#/illusion/cards").button("Paint a card").click()
    box, mouse = device.page.locator(".paint-card canvas").bounding_box(), device.page.mouse

    def play() -> None:
        mouse.move(box["x"] + 10, box["y"] + 10)
        mouse.down()
        for line in range(1, 21):
            x, y = (0.05, 0.95)[line % 2], line / 21
            mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"], steps=15)
        mouse.up()
        device.page.wait_for_timeout(BETWEEN_CHIPS_MS)

    return play


SCENES: dict[str, Scene] = {
    "painting": painting,
    "illusion-reveal": illusion_reveal,
    "svineheld-spin": svineheld_spin,
}


def wait_for(device: Any, selector: str) -> None:
    """Playwright's own waiting would do its work on the thread that is being measured."""
    device.page.evaluate(
        """async (selector) => {
          while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 100));
        }""",
        selector,
    )


def measure(scene: Scene, server: Any, browser: Any, slowdown: float) -> dict[str, Any]:
    device: Any = Device(
        browser, PHONE, motion=True, stored={"hints": False}, device_scale_factor=2
    )
    play = scene(server, device)
    page = device.page
    devtools = device.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def busy_seconds() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

    page.evaluate(RECORDER)
    page.wait_for_timeout(IDLE_MS)
    idle = page.evaluate("record.frames.splice(0)")
    before = busy_seconds()
    play()
    frames = page.evaluate("record.frames.splice(0)")
    busy = busy_seconds() - before
    properties = page.evaluate("record.properties()")
    device.close()
    assert not device.faults, device.faults
    return {
        **frame_times(frames),
        "seconds": round((frames[-1] - frames[0]) / 1000, 1),
        "busy_seconds": round(busy, 2),
        "idle": frame_times(idle),
        "animated": properties,
    }


def frame_times(moments: list[float]) -> dict[str, float]:
    gaps = [later - earlier for earlier, later in itertools.pairwise(moments)]
    return {
        "frames": len(gaps),
        "median_ms": round(statistics.median(gaps), 1),
        "p95_ms": round(statistics.quantiles(gaps, n=20, method="inclusive")[-1], 1),
        "worst_ms": round(max(gaps), 1),
        "late_percent": round(100 * sum(gap > LATE_MS for gap in gaps) / len(gaps), 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scene", choices=SCENES, action="append")
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--runs", type=int, default=3)
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium() as browser,
    ):
        for name in asked.scene or SCENES:
            for _ in range(asked.runs):
                figures = measure(SCENES[name], server, browser, asked.slowdown)
                print(json.dumps({"scene": name, **figures}), flush=True)


if __name__ == "__main__":
    main()
