"""The `spillebord` command."""

import io
import sys

import typer

from spillebord.cli.backup import backup, restore
from spillebord.cli.bot import bot
from spillebord.cli.deck import deck
from spillebord.cli.plain_help import PlainHelp
from spillebord.cli.print_set import print_set
from spillebord.cli.replay import replay
from spillebord.cli.serve import serve
from spillebord.cli.simulate import simulate
from spillebord.errors import Refusal

app = typer.Typer(
    help="Illusion and Svineheld on any screen. With no command, it serves them.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command(cls=PlainHelp)(serve)
app.command(cls=PlainHelp)(replay)
app.command(cls=PlainHelp)(deck)
app.command("print", cls=PlainHelp)(print_set)
app.command(cls=PlainHelp)(simulate)
app.command(cls=PlainHelp)(bot)
app.command(cls=PlainHelp)(backup)
app.command(cls=PlainHelp)(restore)


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="spillebord")
    except (Refusal, OSError) as error:
        if isinstance(error, OSError) and error.filename:
            sys.exit(f"Error: {error.filename}: {error.strerror}.")
        sys.exit(f"Error: {error}")
