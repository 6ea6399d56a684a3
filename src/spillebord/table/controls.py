"""Nobody walks to a TV. So when the host is one, a seated device runs the games for it."""

from collections.abc import Callable

from msgspec.structs import replace

from spillebord.table.commands import Device
from spillebord.table.seating import Seating


def passed_on(seating: Seating, is_led_by_host: bool) -> Seating:
    """The first to sit down gets the controls, and the next does if that one leaves."""
    candidates = _candidates(seating)
    if not candidates or seating.controls in candidates:
        return seating
    if seating.controls is None and is_led_by_host:
        # A teacher keeps them, also when the class goes on to another game.
        return replace(seating, host_keeps_controls=True)
    return replace(seating, controls=candidates[0])


def stand_in(seating: Seating, is_away: Callable[[Device], bool]) -> Device | None:
    """The device that has the controls for as long as the one that was given them is away."""
    if seating.controls is None or not is_away(seating.controls):
        return None
    return next((device for device in _candidates(seating) if not is_away(device)), None)


def _candidates(seating: Seating) -> list[Device]:
    if seating.host_keeps_controls or not seating.is_tv(seating.host):
        return []
    return [person.device for person in seating.people if person.seat is not None]
