"""`spillebord simulate`"""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spillebord.cli import game_options
from spillebord.cli.options import within

if TYPE_CHECKING:
    from spillebord.lab.report import Report

_MOST_WORKERS = 61  # Windows allows no more.


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game to play.")],
    bots: Annotated[
        str,
        typer.Option(metavar="A,B", help="Each seat: random, easy, normal, expert or module:name."),
    ],
    games: Annotated[
        int, typer.Option(metavar="NUMBER", help="How many to play.", callback=within(1))
    ] = 1000,
    seed: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="The same seed gives the same result.")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="Such as act=2 or wheel=@FILE.")
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(
            metavar="NUMBER", help="Processes to use. Without it: all cores.", callback=within(1)
        ),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also save each game as a record here.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Let bots play many games. It tells who wins, how long it takes, and if seats are equal."""
    import msgspec
    from rich.console import Console
    from rich.progress import Progress

    from spillebord import lab

    sys.path.append(str(Path.cwd()))
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        report = lab.simulate(
            game.lower(),
            [name.strip() for name in bots.split(",")],
            games=games,
            seed=seed,
            options=game_options.parse(option or []),
            workers=min(workers or os.cpu_count() or 1, _MOST_WORKERS),
            progress=lambda done: bar.update(task, completed=done),
            records=records,
        )
    typer.echo(msgspec.json.encode(report) if as_json else _in_words(report))
    if records and not as_json:
        typer.echo(f"The records are in {records}. The game's own page opens one for review.")


def _in_words(report: "Report") -> str:
    length = report.length
    width = max(len(share.name) for share in (*report.bots, *report.seats))
    lines = [f"{report.games:,} games in {report.seconds:.1f} s, with seed {report.seed}."]
    for title, shares in (("Bot", report.bots), ("Seat", report.seats)):
        lines += ["", f"{title:{width}}    Wins   95 % interval"]
        lines += [
            f"{s.name:{width}}  {s.win_rate:6.1%}   {s.low:.1%} to {s.high:.1%}" for s in shares
        ]
    lines += [
        "",
        "No seat does better than chance can explain."
        if report.fair
        else "The seats are not equal: they differ by more than chance can explain.",
        f"A game takes {length.mean:.1f} {length.unit} ({length.low:.1f} to {length.high:.1f}); "
        f"eight in ten take {length.usual[0]} to {length.usual[1]}.",
    ]
    if report.unfinished:
        lines.append(f"{report.unfinished:,} games never ended, and count for nobody.")
    return "\n".join(lines)
