"""Changes that give a device its key, and so come with no command."""

from spillebord.table.decide.due import Change
from spillebord.table.facts import HostChanged, KeyIssued, KnockAnswered, Knocked
from spillebord.table.limits import Limits
from spillebord.table.names import checked_name
from spillebord.table.refusals import TableLocked, TooManyKeys
from spillebord.table.seating import Seating

MOST_KNOCKS = 8


def new_key(seating: Seating, key_hash: str, knock: str | None, limits: Limits) -> Change:
    """`knock` is a name to knock with, if the table is locked."""
    device, entrance = len(seating.devices), seating.entrance
    if entrance.locked and knock is None:
        raise TableLocked("The host has locked this table.")
    if device >= limits.keys_per_table:
        raise TooManyKeys(f"A table gives out at most {limits.keys_per_table} keys.")
    if knock is None or not entrance.locked:
        return [KeyIssued(key_hash)]
    if len(entrance.knocks) >= MOST_KNOCKS:
        raise TooManyKeys(f"At most {MOST_KNOCKS} devices knock at a time.")
    return [KeyIssued(key_hash), Knocked(device, checked_name(knock, limits.name_length))]


def rescue(seating: Seating, key_hash: str) -> Change:
    """Makes this key's device the host. A key that is new gets a new device."""
    if (device := seating.devices.get(key_hash)) is None:
        return [KeyIssued(key_hash), HostChanged(len(seating.devices))]
    let_in = [KnockAnswered(device, let_in=True)] if seating.entrance.keeps_out(device) else []
    return [*let_in, HostChanged(device)]
