"""Changes that give a device its key, and so come with no command."""

from spillebord.table.decide.due import Change
from spillebord.table.decide.requests import knocked
from spillebord.table.facts import HostChanged, KeptOutside, KeyIssued, KnockAnswered
from spillebord.table.limits import Limits
from spillebord.table.names import checked_name
from spillebord.table.refusals import TableLocked, TooManyKeys
from spillebord.table.seating import Seating


def new_key(seating: Seating, key_hash: str, knock: str | None, limits: Limits) -> Change:
    """`knock` is a name to knock with, if the table is locked."""
    device, entrance = seating.devices_made, seating.entrance
    if entrance.locked and knock is None:
        raise TableLocked("The host has locked this table.")
    if len(seating.devices) >= limits.keys_per_table:
        raise TooManyKeys(f"A table gives out at most {limits.keys_per_table} keys.")
    if knock is None or not entrance.locked:
        return [KeyIssued(key_hash)]
    asked = knocked(seating, device, checked_name(knock, limits.name_length))
    return [KeyIssued(key_hash), KeptOutside(device), asked]


def rescue(seating: Seating, key_hash: str) -> Change:
    """Makes this key's device the host. A key that is new gets a new device."""
    if (device := seating.devices.get(key_hash)) is None:
        return [KeyIssued(key_hash), HostChanged(seating.devices_made)]
    let_in = [KnockAnswered(device, let_in=True)] if device in seating.entrance.outside else []
    return [*let_in, HostChanged(device)]
