"""How long a printed set takes, from the command to the file: `python benchmarks/printing.py`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from spillebord.games.registry import all_games

SEEDS = range(1, 6)
COMMAND = [sys.executable, "-c", "from spillebord.cli import main; main()", "print"]


def measure(game: str, seed: int, out: Path) -> tuple[float, float]:
    """Seconds on the clock, and of CPU (which Windows does not report)."""
    before, started = os.times(), time.perf_counter()
    arguments = [game, "--seed", str(seed), "--lang", "da", "--out", str(out)]
    subprocess.run([*COMMAND, *arguments], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    cpu = after.children_user + after.children_system
    return time.perf_counter() - started, cpu - before.children_user - before.children_system


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "set.pdf"
        for game in (game.name for game in all_games() if game.printed):
            clock, cpu = zip(*(measure(game, seed, out) for seed in SEEDS), strict=True)
            print(
                f"{game}: CPU median {statistics.median(cpu):.1f} s, worst {max(cpu):.1f} s; "
                f"clock median {statistics.median(clock):.1f} s; {out.stat().st_size // 1000} kB"
            )


if __name__ == "__main__":
    main()
