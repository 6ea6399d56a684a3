import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import msgspec

from spillebord.games.record import replay
from spillebord.live.ceremonies import Ceremonies
from tests.serving import Client


def test_a_class_asking_at_once_gets_the_awards_of_the_record(server):
    host, _ = server.seat("illusion")
    assert host.request("GET", "/awards").json()["error"]["code"] == "game-running"
    server.finish(host)
    with ThreadPoolExecutor(40) as phones:
        answers = list(phones.map(lambda _: host.request("GET", "/awards").json(), range(40)))
    played = replay(json.dumps(host.record()).encode())
    assert answers == [msgspec.to_builtins(played.game.ceremony(played))] * 40

    host.do("start", game="illusion-together")
    assert host.request("GET", "/awards?game=1").json() == answers[0]
    assert host.request("GET", "/awards?game=2").json()["error"]["code"] == "game-running"
    stranger = Client(server.http, host.code, "no-key")
    assert stranger.request("GET", "/awards").json()["error"]["code"] == "bad-key"


def test_a_games_log_is_read_once_however_many_ask():
    spans, read = {1: object(), 2: object()}, []

    async def finished(number):
        read.append(number)
        await asyncio.sleep(0)
        return number

    async def in_thread(job, done):
        return done

    class Live:
        table = None
        log = SimpleNamespace(finished=finished, spans=SimpleNamespace(of=lambda _, n: spans[n]))

    async def ask(numbers):
        ceremonies = Ceremonies(SimpleNamespace(jobs=SimpleNamespace(in_thread=in_thread)))
        live = Live()
        return await asyncio.gather(*(ceremonies.of(live, number) for number in numbers))

    assert asyncio.run(ask([1] * 40 + [2] * 40)) == [1] * 40 + [2] * 40
    assert read == [1, 2]
