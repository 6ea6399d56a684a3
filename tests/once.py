"""Costly values that a run computes once, whichever of its processes asks first."""

import fcntl
import hashlib
import os
import pickle
from contextlib import contextmanager
from functools import cache, wraps
from pathlib import Path
from tempfile import TemporaryDirectory

_FOLDER = "TESTS_SHARED_VALUES"


@contextmanager
def one_run():
    """Processes started within it share their values. None outlives it, to hide a later fault."""
    with TemporaryDirectory(prefix="spillebord-tests-") as folder:
        os.environ[_FOLDER] = folder
        try:
            yield
        finally:
            del os.environ[_FOLDER]


def once_per_run(compute):
    """Like `cache`, for a function whose arguments have a full `repr` and whose value pickles."""

    @cache
    @wraps(compute)
    def shared(*arguments):
        if _FOLDER not in os.environ:
            return compute(*arguments)
        call = f"{compute.__module__}.{compute.__qualname__}{arguments!r}"
        path = Path(os.environ[_FOLDER], hashlib.sha256(call.encode()).hexdigest())
        with path.open("a+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            file.seek(0)
            if not (pickled := file.read()):
                file.write(pickled := pickle.dumps(compute(*arguments)))
        return pickle.loads(pickled)

    return shared
