"""The folder in which a simulation saves its games."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from spillebord.errors import BadFile

_LEAST_DIGITS = 4


@dataclass(frozen=True)
class RecordFolder:
    path: Path
    game: str
    first: int
    digits: int
    games: int

    @classmethod
    def for_games(cls, path: Path, game: str, games: int) -> "RecordFolder":
        """The numbers go on from those that are there, so no earlier record is replaced."""
        if path.exists() and not path.is_dir():
            raise BadFile(f"{path} is a file, and the records need a folder.")
        path.mkdir(parents=True, exist_ok=True)
        found = (re.fullmatch(rf"{game}-(\d+)\.json", file.name) for file in path.iterdir())
        last = max((int(name[1]) for name in found if name), default=0)
        return cls(path, game, last + 1, max(_LEAST_DIGITS, len(str(last + games))), games)

    def save(self, number: int, record: bytes) -> None:
        """`number` counts the simulation's games from 0."""
        # Another simulation may be taking the same numbers.
        for free in count(self.first + number, self.games):
            path = self.path / f"{self.game}-{free:0{self.digits}}.json"
            try:
                with path.open("xb") as file:
                    file.write(record)
            except FileExistsError:
                continue
            except OSError as error:
                with suppress(OSError):
                    path.unlink()
                raise BadFile(f"Cannot save {path}: {error.strerror}.") from None
            return
