"""`spillebord bot`"""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from spillebord.cli.options import within


def bot(
    url: Annotated[str, typer.Argument(metavar="URL", help="Such as http://localhost:8765.")],
    code: Annotated[str, typer.Argument(metavar="CODE", help="The table's code.")],
    entrant: Annotated[
        str,
        typer.Option("--bot", metavar="BOT", help="random, easy, normal, expert or module:name."),
    ],
    name: Annotated[
        str | None,
        typer.Option(
            "--name", metavar="NAME", help="Its name at the table. Without it: the bot's."
        ),
    ] = None,
    delay: Annotated[
        float,
        typer.Option(
            metavar="SECONDS", help="The least that it takes over a move.", callback=within(0, 60)
        ),
    ] = 0.5,
) -> None:
    """Seat a bot at a live table. It plays game after game, until Ctrl-C."""
    from spillebord import lab

    sys.path.append(str(Path.cwd()))
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)  # Its terminal was closed.
    lab.play_at(url, code, entrant.strip(), name=name, delay=delay, tell=typer.echo)
