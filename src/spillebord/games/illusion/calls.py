"""Side calls: those who are not on turn say whether the row is sound. They score apart."""

from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import Seat
from spillebord.games.illusion import rules
from spillebord.games.illusion.state import State

Device = int


class MadeCall(Struct, frozen=True, gc=False):
    sound: bool
    right: bool


class CallScore(Struct, frozen=True, gc=False, omit_defaults=True):
    """How a device has called, in one round or all evening."""

    device: Device
    right: int
    made: int
    final: MadeCall | None = None
    """In a round: its call on the row that was revealed."""


class CallsView(Struct, gc=False, omit_defaults=True):
    can_call: bool = False
    my_call: bool | None = None
    called: int = 0
    last_calls: tuple[CallScore, ...] | None = None
    eyes: tuple[CallScore, ...] | None = None


class Calls(Struct, frozen=True, gc=False):
    """Illusion's `SideGame`."""

    secret: Mapping[int, Mapping[Device, MadeCall]] = {}
    """By turn, since the last reveal."""
    revealed: tuple[CallScore, ...] = ()
    evening: tuple[CallScore, ...] = ()
    """The best first."""

    def is_open(self, state: State, seats: Collection[Seat]) -> bool:
        return len(state.row) > 1 and state.on_turn not in seats

    def after_call(self, state: State, turn: int, device: Device, call: bool) -> "Calls":
        made = MadeCall(call, right=call == rules.is_sound(state))
        in_turn = {**self.secret.get(turn, {}), device: made}
        return replace(self, secret={**self.secret, turn: in_turn})

    def after_scene(self, last_turn: int) -> "Calls":
        """The row has been revealed."""
        made = [
            CallScore(device, int(call.right), 1)
            for calls in self.secret.values()
            for device, call in calls.items()
        ]
        finals = self.secret.get(last_turn, {})
        revealed = tuple(replace(one, final=finals.get(one.device)) for one in _added_up(made))
        return Calls({}, revealed, _added_up([*self.evening, *made]))

    def after_game(self) -> "Calls":
        """Calls that were never revealed count for nobody."""
        return Calls(evening=self.evening)

    def without(self, devices: Collection[Device]) -> "Calls":
        return replace(self, evening=tuple(s for s in self.evening if s.device not in devices))

    def view(self, turn: int, device: Device, is_open: bool, is_paused: bool) -> CallsView:
        in_turn = self.secret.get(turn, {})
        own = in_turn[device].sound if device in in_turn and not is_paused else None
        return CallsView(is_open, own, len(in_turn), self.revealed or None, self.evening or None)


def _added_up(scores: list[CallScore]) -> tuple[CallScore, ...]:
    """The most right calls beyond the wrong ones come first, so guessing often gains nothing."""
    totals: dict[Device, CallScore] = {}
    for one in scores:
        so_far = totals.get(one.device) or CallScore(one.device, 0, 0)
        totals[one.device] = CallScore(one.device, so_far.right + one.right, so_far.made + one.made)
    return tuple(sorted(totals.values(), key=lambda s: (s.made - 2 * s.right, -s.right, s.device)))
