"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

DEFAULT_DATA = platformdirs.user_data_path("spillebord", appauthor=False)

Data = Annotated[
    Path,
    typer.Option(envvar="SPILLEBORD_DATA", metavar="DIR", help="The folder of the saved tables."),
]
