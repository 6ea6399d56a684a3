import pytest

from spillebord.games.svineheld.solver import solve as solver
from tests.once import once_per_run

_solve = once_per_run(solver.solve)


@pytest.fixture(scope="module", autouse=True)
def _solve_each_wheel_once():
    """The solver remembers fewer wheels than these tests go through."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "solve", _solve)
        yield
