"""Solutions as files beside this one. Only the static site has any: a browser cannot solve."""

import hashlib
from functools import lru_cache
from pathlib import Path

import msgspec
import numpy as np

from spillebord.games.svineheld.solver.solution import Solution
from spillebord.games.svineheld.state import Act
from spillebord.games.svineheld.wheel import Wheel

_Array = tuple[str, tuple[int, ...], bytes]
"""Its type, its shape and its content."""


def solution_for(act: Act, wheel: Wheel) -> Solution:
    if (file := Path(__file__).with_name(_name(act, wheel))).exists():
        return _read(file)
    from spillebord.games.svineheld.solver.solve import solve

    return solve(act, wheel)


def as_file(act: Act, wheel: Wheel) -> dict[str, bytes]:
    arrays = dict(vars(solution_for(act, wheel)))
    gap = arrays.pop("gap")
    plain = {
        name: (array.dtype.str, array.shape, array.tobytes()) for name, array in arrays.items()
    }
    path = "/".join([*__name__.split(".")[:-1], _name(act, wheel)])
    return {path: msgspec.msgpack.encode([plain, gap])}


def _name(act: Act, wheel: Wheel) -> str:
    return f"{act}-{hashlib.sha256(msgspec.json.encode(wheel)).hexdigest()}.solution"


@lru_cache
def _read(file: Path) -> Solution:
    plain, gap = msgspec.msgpack.decode(file.read_bytes(), type=tuple[dict[str, _Array], float])
    arrays = {
        name: np.frombuffer(content, kind).reshape(shape)
        for name, (kind, shape, content) in plain.items()
    }
    return Solution(**arrays, gap=gap)
