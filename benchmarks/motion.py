"""Frame times of the page's big moments, on a phone-sized screen with the CPU slowed.

    python -m benchmarks.motion [--scene NAME] [--slowdown 4] [--runs 3]

Frames are timed in the page, from one animation frame to the next. "Busy" is the CPU time of the
page's main thread for each frame, slowing included: unlike frame times, it hardly depends on what
else the machine is doing. "Idle" gives the frame times of the same page at rest, for comparison.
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
from tests.browser.illusion.screen import LONG_NAMES, Screen, grow_row, on_turn
from tests.serving import Server

Scene = Callable[[Any, Any], Callable[[], None]]
"""Given a server and a device, sets the stage. What it returns plays the scene to its end."""

LATE_MS = 25
"""At 60 frames a second, a longer gap is a dropped frame."""
IDLE_MS = 2000

RECORDER = """() => {
  const NOT_PROPERTIES = ["offset", "computedOffset", "easing", "composite"];
  const record = (window.record = { frames: [], properties: new Set() });
  const note = (motion) => {
    for (const name of motion.effect.getKeyframes().flatMap(Object.keys)) {
      if (!NOT_PROPERTIES.includes(name)) record.properties.add(name);
    }
    return motion;
  };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...asked) {
    return note(animate.apply(this, asked));
  };
  addEventListener("transitionrun", ({ propertyName }) => record.properties.add(propertyName));
  addEventListener("animationstart", () => document.getAnimations().forEach(note));
  const tick = (now) => {
    record.frames.push(now);
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}"""


def illusion_reveal(server: Any, device: Any) -> Callable[[], None]:
    """A row of twelve is turned over, and the arrow flies to its taker."""
    clients = server.seat(names=LONG_NAMES)
    grow_row(clients, 12)
    Screen(device.at(clients[0]))

    def play() -> None:
        on_turn(clients).move(type="doubt")
        wait_for(device, "illusion-board .won:not(.awaited)")

    return play


SCENES: dict[str, Scene] = {"illusion-reveal": illusion_reveal}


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
    properties = page.evaluate("[...record.properties].sort()")
    device.close()
    assert not device.faults, device.faults
    return {
        **frame_times(frames),
        "busy_ms_per_frame": round(1000 * busy / len(frames), 1),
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
