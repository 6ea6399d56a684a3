"""Options that several commands take."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

DEFAULT_DATA = platformdirs.user_data_path("spillebord", appauthor=False)

Data = Annotated[
    Path,
    typer.Option(
        envvar="SPILLEBORD_DATA",
        show_envvar=False,
        metavar="DIR",
        help="The folder of the saved tables.",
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
