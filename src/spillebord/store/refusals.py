"""Why a database is not used."""

from spillebord.errors import Refusal


class BadDatabase(Refusal):
    """It is not ours, a newer version wrote it, or its address is wrong. It is left untouched."""

    code = "bad-database"
    status = 503


class DatabaseInUse(Refusal):
    code = "database-in-use"
    status = 503


def refuse_newer(name: str, found: int, known: int) -> None:
    if found > known:
        raise BadDatabase(
            f"{name} was written by a newer Spillebord (schema {found}; this one knows {known}). "
            "Upgrade Spillebord to use it. Nothing was changed."
        )
