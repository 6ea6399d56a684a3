"""Figures for Prometheus. They hold no code, key or name."""

from collections.abc import Iterator

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector
from prometheus_client import generate_latest as render
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spillebord.table.hall import Hall

_COUNTERS = {
    "tables_opened": "Tables opened",
    "entries": "Durable writes: commands, bots' moves and deadlines",
    "races": "Writes that another server made first",
    "refusals": "Requests and commands that were refused",
    "unavailable": "Writes whose outcome is unknown, since the database failed",
}


class _Figures(Collector):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def collect(self) -> Iterator[Metric]:
        rooms, counts = self._hall.rooms.values(), self._hall.house.counts
        for name, meaning in _COUNTERS.items():
            yield CounterMetricFamily(f"spillebord_{name}", meaning, counts[name])
        yield GaugeMetricFamily("spillebord_tables", "Tables in memory", len(rooms))
        playing = sum(room.table.is_playing for room in rooms)
        yield GaugeMetricFamily("spillebord_games", "Unfinished games in memory", playing)
        sockets = sum(len(room.stage.audience.watchers) for room in rooms)
        yield GaugeMetricFamily("spillebord_sockets", "Open sockets", sockets)
        seconds = self._hall.house.seconds_writing
        yield CounterMetricFamily("spillebord_write_seconds", "Time spent on writes", seconds)


def route(hall: Hall) -> Route:
    registry = CollectorRegistry()
    registry.register(_Figures(hall))
    ProcessCollector(registry=registry)

    async def metrics(request: Request) -> Response:
        return Response(render(registry), media_type=CONTENT_TYPE_LATEST)

    return Route("/metrics", metrics)
