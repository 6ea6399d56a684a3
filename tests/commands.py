"""Running the `spillebord` command."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"


def spillebord(*arguments, **more):
    done = subprocess.run(
        [sys.executable, "-m", "spillebord", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        check=False,
        **more,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
