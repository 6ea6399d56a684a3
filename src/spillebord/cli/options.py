"""Options that several commands take."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from spillebord.errors import BadRequest


def _usual_data() -> Path:
    try:
        return platformdirs.user_data_path("spillebord", appauthor=False)
    except RuntimeError:
        raise BadRequest("This user has no home folder. Name a folder with --data.") from None


Data = Annotated[
    Path,
    typer.Option(
        default_factory=_usual_data,
        show_default=False,
        envvar="SPILLEBORD_DATA",
        show_envvar=False,
        metavar="DIR",
        help="The folder of the saved tables. Without it: your own data folder.",
    ),
]


def within(least: float, most: float = math.inf) -> Callable[[float | None], float | None]:
    """An option's check. Typer's own would put a formula in the help."""

    def checked(number: float | None) -> float | None:
        if number is not None and not least <= number <= most:
            span = f"at least {least}" if most == math.inf else f"from {least} to {most}"
            raise typer.BadParameter(f"it must be {span}.")
        return number

    return checked
