"""Side calls: those who are not on turn say whether the position is sound. They score apart."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from spillebord.table.commands import Device


class MadeCall(Struct, frozen=True, gc=False):
    sound: bool
    right: bool


class Eye(Struct, frozen=True, gc=False, omit_defaults=True):
    """How a device has called, in one round or all evening."""

    device: Device
    right: int
    made: int
    final: MadeCall | None = None
    """In a round: its call on the position that was revealed."""


class Calls(Struct, frozen=True, gc=False):
    secret: Mapping[int, Mapping[Device, MadeCall]] = {}
    """By turn, since the last reveal."""
    revealed: tuple[Eye, ...] = ()
    evening: tuple[Eye, ...] = ()
    """The sharpest first."""

    def with_call(self, turn: int, device: Device, call: MadeCall) -> "Calls":
        return replace(
            self, secret={**self.secret, turn: {**self.secret.get(turn, {}), device: call}}
        )

    def after_reveal(self, last_turn: int) -> "Calls":
        made = [
            Eye(device, int(call.right), 1)
            for calls in self.secret.values()
            for device, call in calls.items()
        ]
        finals = self.secret.get(last_turn, {})
        revealed = tuple(replace(eye, final=finals.get(eye.device)) for eye in _added_up(made))
        return Calls({}, revealed, _added_up([*self.evening, *made]))

    def after_game(self) -> "Calls":
        """Calls that were never revealed count for nobody."""
        return Calls(evening=self.evening)


def _added_up(eyes: list[Eye]) -> tuple[Eye, ...]:
    """The most right calls beyond the wrong ones come first, so guessing often gains nothing."""
    totals: dict[Device, Eye] = {}
    for eye in eyes:
        so_far = totals.get(eye.device) or Eye(eye.device, 0, 0)
        totals[eye.device] = Eye(eye.device, so_far.right + eye.right, so_far.made + eye.made)
    return tuple(sorted(totals.values(), key=lambda e: (e.made - 2 * e.right, -e.right, e.device)))
