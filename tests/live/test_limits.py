import pytest

from spillebord.table.refusals import NoSuchTable


def test_a_nearly_full_log_starts_no_game_and_a_full_one_takes_nothing(servers):
    server = servers(events_per_table=30)
    host, _ = server.seat(start=False)
    while host.do("lock", locked=False) < 28:
        pass
    assert host.refused("start") == "log-full"
    assert (host.view()["table"]["used_up"], "start" in host.view()["may"]) == (True, False)
    assert [host.do("lock", locked=False) for _ in range(2)] == [29, 30]
    assert host.refused("lock", locked=True) == "log-full"
    server.run(server.tables.delete(host.code, host.key))
    with pytest.raises(NoSuchTable):
        host.view()


def test_an_onlooker_cannot_use_up_the_log_that_a_game_needs(servers):
    host, _ = servers(events_per_table=40, onlooker_writes_per_minute=3).seat()
    refusals = []
    while "log-full" not in refusals:
        onlooker = host.join()
        while (answer := onlooker.send("set-aids", aids=[]))["type"] == "ack":
            pass
        refusals.append(answer["error"]["code"])
    assert refusals[0] == "too-many-commands"
    host.move()
    host.do("end-game")


def test_a_keys_commands_are_refilled_evenly(servers):
    server = servers(commands_per_minute=3)
    host = server.open_table()
    for _ in range(3):
        host.do("lock", locked=False)
    server.wait(19)
    assert host.refused("lock", locked=False) == "too-many-commands"
    server.wait(2)
    host.do("lock", locked=False)
    assert host.refused("lock", locked=False) == "too-many-commands"
