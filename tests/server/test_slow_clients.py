"""Requests that come slowly or never whole, on a clock that only the test moves."""

import asyncio
from unittest.mock import Mock

import pytest
from starlette.requests import Request

from spillebord.errors import Refusal
from spillebord.server.messages import read_body
from spillebord.server.transports import HEAD_BYTES, Transports
from spillebord.server.uploads import Uploads
from spillebord.table.limits import Limits
from tests.live.world import FakeClock, settle

LIMITS = Limits()
MB = 1_000_000


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


class Upload:
    """Its `outcome` is the size that was read, or a refusal's code."""

    def __init__(self, uploads, run):
        self.outcome, self.read = None, 0
        self._chunks, self._run = asyncio.Queue(), run
        run(self._start(uploads.serving(self._app)))

    def send(self, size, more=True):
        self._chunks.put_nowait({"type": "http.request", "body": bytes(size), "more_body": more})
        self._run(settle())
        return self

    async def _start(self, app):
        self._task = asyncio.create_task(
            app({"type": "http", "headers": []}, self._chunks.get, None)
        )

    async def _app(self, scope, receive, send):
        try:
            self.outcome = len(await read_body(Request(scope, receive), LIMITS.upload_bytes))
        except Refusal as refusal:
            self.outcome = refusal.code


@pytest.fixture
def upload(clock, run):
    uploads = Uploads(LIMITS, clock)
    return lambda: Upload(uploads, run)


def test_a_body_that_stalls_or_drips_is_refused_and_a_slow_one_gets_through(upload, clock, run):
    stalled, dripping, slow = upload().send(7 * MB), upload(), upload()
    for _ in range(2):
        dripping.send(1)
        slow.send(60_000)
        run(clock.advance(20))
    assert (stalled.outcome, dripping.outcome) == ("too-slow", "too-slow")
    for _ in range(98):
        slow.send(60_000)
        run(clock.advance(20))
    assert slow.send(0, more=False).outcome == 6 * MB


def test_uploads_share_a_bound_on_memory_and_the_largest_give_way(upload, clock, run):
    ordinary = upload().send(MB)
    stalled = [upload().send(7 * MB) for _ in range(20)]
    kept = [each for each in stalled if each.outcome is None]
    assert len(kept) == (LIMITS.all_uploads_bytes - MB) // (7 * MB)
    assert {each.outcome for each in stalled} == {None, "busy"}
    assert ordinary.send(4 * MB, more=False).outcome == 5 * MB
    run(clock.advance(LIMITS.request_seconds))
    whole = [upload().send(7 * MB) for _ in range(9)]
    assert [each.send(0, more=False).outcome for each in whole] == [7 * MB] * 9


class Connection:
    def __init__(self, clock, run):
        self._transports, self._clock, self._run = Transports(LIMITS, clock), clock, run
        self._ends = {"peername": ("127.0.0.1", 1), "sockname": ("127.0.0.1", 2)}
        self.transport = Mock(get_extra_info=self._ends.get)
        self.protocol = self._transports.watch(asyncio.Protocol())
        self.transport.get_protocol.return_value = self.protocol
        self.protocol.connection_made(self.transport)

    def request(self, seconds=0, kind="http", headers=()):
        async def app(scope, receive, send):
            await self._pass(seconds)

        client, server = self._ends.values()
        scope = {"type": kind, "client": client, "server": server, "headers": headers}
        self._run(self._transports.serving(app)(scope, None, None))

    def is_dropped_after(self, seconds):
        self._run(self._pass(seconds))
        return self.transport.abort.called

    async def _pass(self, seconds):
        await self._clock.advance(seconds)
        await self._transports.drop_overdue()


@pytest.fixture
def connection(clock, run):
    return Connection(clock, run)


@pytest.mark.parametrize("earlier_requests", [0, 2])
def test_a_head_that_never_ends_is_dropped_however_it_drips(connection, earlier_requests):
    for _ in range(earlier_requests):
        connection.request(seconds=500)
    assert not connection.is_dropped_after(29)
    connection.protocol.data_received(b"G")
    assert connection.is_dropped_after(2)


def test_a_head_has_a_greatest_size_which_a_body_does_not_count_towards(connection):
    connection.request(headers=[(b"content-length", b"%d" % MB)])
    for size in (MB, HEAD_BYTES, 1):
        connection.protocol.data_received(bytes(size))
    assert not connection.is_dropped_after(0)
    connection.protocol.data_received(b"x")
    assert connection.is_dropped_after(0)


def test_an_answer_may_be_read_slowly_but_not_never(connection):
    connection.transport.get_write_buffer_size.return_value = MB
    connection.protocol.pause_writing()
    assert not connection.is_dropped_after(MB / LIMITS.least_bytes_per_second)
    assert connection.is_dropped_after(LIMITS.request_seconds + 1)


def test_a_websocket_has_no_deadline(connection):
    connection.request(kind="websocket")
    assert not connection.is_dropped_after(5000)
