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
    tables = back_up(data, file)
    typer.echo(f"Saved {tables} {'table' if tables == 1 else 'tables'} to {file}")
