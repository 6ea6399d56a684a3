"""`spillebord backup` and `spillebord restore`"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spillebord.cli.options import Data
from spillebord.errors import BadRequest

if TYPE_CHECKING:
    from spillebord.store.sqlite.backup import Backup


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    data: Data,
) -> None:
    """Copy the saved tables to one file. Safe while people are playing."""
    from spillebord.store.sqlite.backup import back_up

    _refuse_postgresql("pg_dump --schema spillebord")
    saved = back_up(data, file)
    typer.echo(f"Saved {_counted(saved.contents.tables, 'table')} to {file}")
    _warn_of_damage(saved)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")],
    data: Data,
) -> None:
    """Put a backup in the place of the saved tables. Stop the server first."""
    from spillebord.store.sqlite.restoring import restore as restore_from

    _refuse_postgresql("psql")
    restored, replaced = restore_from(file, data)
    typer.echo(f"Restored {_counted(restored.contents.tables, 'table')} to {data}")
    if replaced:
        typer.echo(f"The tables that were there are in {replaced}. Delete it when all is well.")
    _warn_of_damage(restored)


def _refuse_postgresql(instead: str) -> None:
    if os.environ.get("SPILLEBORD_DATABASE"):
        raise BadRequest(
            "SPILLEBORD_DATABASE says that the tables are in PostgreSQL, and this command copies "
            f"only SQLite. Use: {instead}"
        )


def _warn_of_damage(saved: "Backup") -> None:
    contents = saved.contents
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
