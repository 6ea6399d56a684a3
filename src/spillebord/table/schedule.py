"""When a table next acts by itself: a bot moves, a countdown ends, or a class goes on.

A plan's times are monotonic, so that setting the computer's clock changes none of them. The log's
times are by the wall clock, and only tell how long ago something happened when it is first seen.
"""

from collections.abc import Collection, Sequence
from math import inf

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.table.commands import Device
from spillebord.table.running_game import RunningGame

SLOW_NETWORK = 0.75
"""A countdown closes this much later than it shows, for a bet that is on its way."""
TIME_TO_RECONNECT = 4.0
SHORT_HOLD = 2.0
"""The hold for a device that let the last one run out; it is probably in a pocket."""


class Countdown(Struct, frozen=True):
    window: float
    opens_at: float

    @property
    def closes_at(self) -> float:
        return self.opens_at + self.window + SLOW_NETWORK


class Plan(Struct, frozen=True):
    countdown: Countdown | None = None
    bots: Sequence[Seat] = ()
    bot_at: float = 0.0
    stops_now: bool = False

    def is_time_to_stop(self, now: float) -> bool:
        return self.stops_now or (self.countdown is not None and now >= self.countdown.closes_at)

    def next_at(self, now: float) -> float | None:
        if self.stops_now:
            return -inf
        times = [self.bot_at] if self.bots else []
        if countdown := self.countdown:
            times.append(countdown.opens_at if now < countdown.opens_at else countdown.closes_at)
        return min(times, default=None)


NOTHING = Plan()


class _Moment:
    """A time in the log, as a monotonic time that is never in the future."""

    def __init__(self) -> None:
        self._logged: float | None = None
        self._at = 0.0

    def of(self, logged: float, now: float, wall: float) -> float:
        if logged != self._logged:
            self._logged, self._at = logged, now - max(wall - logged, 0)
        return self._at


class Schedule:
    def __init__(self, bot_pace: float) -> None:
        self.is_stopped = False
        self._bot_pace = bot_pace
        self._reopens_at = self._held_until = self._watched_until = -inf
        self._scene_began, self._last_move = _Moment(), _Moment()
        self._scene: tuple[int, float, float] | None = None
        self._seen_at = 0.0
        self._inattentive: set[Device] = set()

    def reopen(self, now: float) -> None:
        """After an outage, a countdown starts over, once the devices can be back."""
        self._reopens_at = now + TIME_TO_RECONNECT

    def note_attention(self, device: Device) -> None:
        self._inattentive.discard(device)

    def plan(
        self,
        running: RunningGame,
        seated: Collection[Device],
        seen: dict[Device, int],
        screens: Collection[Device],
        away: Collection[Seat],
        now: float,
        wall: float,
    ) -> Plan:
        bots, window = running.bots_to_move(), running.tempo.window
        if self.is_stopped or not running.is_on:
            return NOTHING
        if running.goes_on_without(away):
            return Plan(stops_now=True)
        if not bots and window is None:
            return NOTHING
        behind = {d for d in seated if d in seen and seen[d] < running.scene_turn}
        if behind and len(seated) == 1 and running.tempo.hold and behind.issubset(screens):
            # Nobody else is kept waiting, so the only people at the table take their time.
            self._held_until = inf
            return NOTHING
        self._held_until = min(self._held_until, now)
        began_at = self._scene_began.of(running.scene_at, now, wall)
        ready_at = self._ready_at(running, began_at, behind, now)
        moved_at = self._last_move.of(running.moved_at, now, wall)
        countdown = None if window is None else Countdown(window, ready_at)
        return Plan(countdown, bots, max(ready_at, moved_at) + self._thinking(running))

    def latest(self, running: RunningGame | None) -> float | None:
        """The wall time to store: by then the table has acted, unless its server is gone."""
        if running is None or not running.is_on:
            return None
        ready_at = running.scene_at + running.tempo.hold
        if running.bots_to_move():
            return max(ready_at, running.moved_at) + self._thinking(running)
        window = running.tempo.window
        return None if window is None else Countdown(window, ready_at).closes_at

    def _ready_at(
        self, running: RunningGame, since: float, behind: set[Device], now: float
    ) -> float:
        """When the scene has been seen, or has been waited for long enough."""
        if running.tempo.window is not None and since < self._reopens_at - TIME_TO_RECONNECT:
            since = self._reopens_at
        since = max(since, self._held_until)
        scene = (running.scene_turn, running.scene_at, since)
        if scene != self._scene:
            hold = running.tempo.hold
            # The short hold must not end before the last attentive device had seen it all.
            self._watched_until = (
                inf if behind - self._inattentive else min(self._watched_until, now)
            )
            cap = since + hold
            if behind:
                cap = min(cap, max(since + SHORT_HOLD, self._watched_until))
            if behind and now < cap:
                return cap
            if hold > SHORT_HOLD:
                self._inattentive |= behind
            self._scene, self._seen_at = scene, max(since, min(now, cap))
        return self._seen_at

    def _thinking(self, running: RunningGame) -> float:
        # The last move's milliseconds vary the moment, and are the same on every server.
        return running.tempo.thinking * self._bot_pace * (0.7 + 0.6 * (running.moved_at * 100 % 1))
