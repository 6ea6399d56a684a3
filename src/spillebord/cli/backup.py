"""`spillebord backup`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from spillebord.cli.options import DEFAULT_DATA, Data
from spillebord.errors import BadRequest


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    data: Data = DEFAULT_DATA,
) -> None:
    """Copy the saved tables to one file. Safe while people are playing."""
    from spillebord.store.sqlite.backup import back_up

    if os.environ.get("SPILLEBORD_DATABASE"):
        raise BadRequest(
            "SPILLEBORD_DATABASE says that the tables are in PostgreSQL, and this command copies "
            "only SQLite. Use: pg_dump --schema spillebord"
        )
    saved = back_up(data, file)
    contents = saved.contents
    typer.echo(f"Saved {_counted(contents.tables, 'table')} to {file}")
    warnings = [
        f"Table {code} is damaged from entry {seq} on. Its earlier games are in the copy."
        for code, seq in contents.damaged_tables.items()
    ]
    if contents.lost_items:
        lost = _counted(contents.lost_items, "card")
        warnings.append(f"{lost} could not be saved. The server draws such cards again.")
    if saved.met_damaged_pages:
        warnings.append("The database has damaged pages. A table that lay wholly in them is lost.")
    if warnings:
        warnings.append("The disk may be failing. Keep your older backups.")
    for warning in warnings:
        typer.echo(f"Warning: {warning}", err=True)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
