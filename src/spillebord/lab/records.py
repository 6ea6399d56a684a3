"""The folder in which a simulation saves its games."""

import re
from dataclasses import dataclass
from pathlib import Path

from spillebord.errors import BadFile

_LEAST_DIGITS = 4


@dataclass(frozen=True)
class RecordFolder:
    path: Path
    game: str
    first: int
    digits: int

    @classmethod
    def for_games(cls, path: Path, game: str, games: int) -> "RecordFolder":
        """The numbers go on from those that are there, so no earlier record is replaced."""
        if path.exists() and not path.is_dir():
            raise BadFile(f"{path} is a file, and the records need a folder.")
        path.mkdir(parents=True, exist_ok=True)
        found = (re.fullmatch(rf"{game}-(\d+)\.json", file.name) for file in path.iterdir())
        last = max((int(name[1]) for name in found if name), default=0)
        return cls(path, game, last + 1, max(_LEAST_DIGITS, len(str(last + games))))

    def save(self, number: int, record: bytes) -> None:
        """`number` counts the simulation's games from 0."""
        name = f"{self.game}-{self.first + number:0{self.digits}}.json"
        with (self.path / name).open("xb") as file:
            file.write(record)
