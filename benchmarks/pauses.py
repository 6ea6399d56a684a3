"""The pause between two throws in Svineheld's act 1, at each pace.

    python -m benchmarks.pauses [--pauses 20]

Two people share a tablet, and play against a bot. They take a second for each decision, and half a
second for a further part. A pause lasts from their last throw until the chips can be thrown again.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from tests.browser.devices import TABLET, Device, chromium
from tests.serving import Server

PLAYER = """(wanted) => {
  window.pauses = [];
  const REMATCH = ".next-game > :nth-child(2)";
  const wait = (ms) => new Promise((go) => setTimeout(go, ms));
  const live = (selector) =>
    [...document.querySelectorAll(selector)].filter((button) =>
      button.checkVisibility() && !button.disabled && button.ariaDisabled !== "true");
  (async () => {
    let [thrownAt, lastKind] = [0, ""];
    while (pauses.length < wanted) {
      await wait(20);
      const kinds = [".sv-hand .sv-chip-button", ".sv-choice", ".sv-spin", REMATCH];
      const kind = kinds.find((selector) => live(selector).length);
      if (!kind) continue;
      if (kind === kinds[0] && thrownAt) pauses.push((performance.now() - thrownAt) / 1000);
      await wait(kind === lastKind ? 500 : 1000);
      lastKind = kind;
      if (kind === kinds[0]) {
        const chips = live(kind);
        for (const first of [0, 4]) chips[first + Math.floor(Math.random() * 3)]?.click();
        thrownAt = performance.now();
      } else live(kind)[0]?.click();
      if (kind === kinds[3]) thrownAt = 0;
      if (kind !== kinds[1]) while (live(kind).length) await wait(20);
    }
  })();
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pauses", type=int, default=20)
    wanted = parser.parse_args().pauses
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium() as browser,
    ):
        pages = {}
        for pace in ("relaxed", "auto"):
            table = server.open_table("svineheld", settings={"pace": pace, "blind_bots": True})
            for name in ("Ada", "Bo"):
                table.do("sit", name=name)
            table.do("add-bot", level="normal")
            table.do("start", starter=0)
            pages[pace] = (
                Device(browser, TABLET, motion=True, stored={"hints": False}).at(table).page
            )
            pages[pace].evaluate(PLAYER, wanted)
        for pace, page in pages.items():
            while len(pauses := page.evaluate("pauses")) < wanted:
                page.wait_for_timeout(1000)
            print(f"{pace}: mean {statistics.mean(pauses):.1f} s, longest {max(pauses):.1f} s")


if __name__ == "__main__":
    main()
