"""Figures for Prometheus. They hold no code, key or name."""

from collections.abc import Iterator

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector
from prometheus_client import generate_latest as render
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spillebord.live.tables import Tables

_COUNTERS = {
    "tables_opened": "Tables opened",
    "entries": "Durable writes: commands, bots' moves and deadlines",
    "races": "Writes that another server made first",
    "refusals": "Requests and commands that were refused",
    "unavailable": "Writes whose outcome is unknown, since the database failed",
}
_DAMAGE = {
    "damaged_tables": "Tables whose log this server cannot read",
    "damaged_cards": "Cards found damaged or lost since the start",
    "database_repairs": "Times the database file was rebuilt since the start",
}


class _Figures(Collector):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def collect(self) -> Iterator[Metric]:
        in_memory, counts = self._tables.in_memory.values(), self._tables.services.counts
        for name, meaning in _COUNTERS.items():
            yield CounterMetricFamily(f"spillebord_{name}", meaning, counts[name])
        yield GaugeMetricFamily("spillebord_tables", "Tables in memory", len(in_memory))
        playing = sum(live.table.is_playing for live in in_memory)
        yield GaugeMetricFamily("spillebord_games", "Unfinished games in memory", playing)
        sockets = sum(len(live.publisher.connections.devices) for live in in_memory)
        yield GaugeMetricFamily("spillebord_sockets", "Open sockets", sockets)
        for name, count in self._tables.services.damage().items():
            yield GaugeMetricFamily(f"spillebord_{name}", _DAMAGE[name], count)
        seconds = self._tables.services.seconds_writing
        yield CounterMetricFamily("spillebord_write_seconds", "Time spent on writes", seconds)


def route(tables: Tables) -> Route:
    registry = CollectorRegistry()
    registry.register(_Figures(tables))
    ProcessCollector(registry=registry)

    async def metrics(request: Request) -> Response:
        return Response(render(registry), media_type=CONTENT_TYPE_LATEST)

    return Route("/metrics", metrics)
