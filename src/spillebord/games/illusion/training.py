"""Train your eye: the services behind the solo mode and the daily row."""

from collections.abc import Callable, Mapping

from spillebord.games.game import Errand

SERVICES: Mapping[str, Callable[[Errand], object]] = {}
