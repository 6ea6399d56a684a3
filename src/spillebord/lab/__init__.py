"""The Python API: all that is named in `__all__`, and `spillebord.lab.envs`."""

from spillebord.errors import Refusal
from spillebord.games.contract import Decision
from spillebord.games.record import RefusedEvent, replay
from spillebord.lab.live_bot import play_at
from spillebord.lab.simulation import simulate

__all__ = ["Decision", "Refusal", "RefusedEvent", "play_at", "replay", "simulate"]
