import asyncio
from types import SimpleNamespace

from spillebord.live.ceremonies import Ceremonies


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
