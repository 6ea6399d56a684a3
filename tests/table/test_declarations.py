"""What commands, facts and games declare, and that the declarations hold."""

import json
from dataclasses import replace
from typing import get_args

import msgspec
import pytest

from spillebord.games import record
from spillebord.games.registry import game_named
from spillebord.table import commands, facts
from spillebord.table.commands import About, AboutTurn, AnyCommand, Role, When
from spillebord.table.running_game import Choices, RunningGame
from spillebord.table.state import Table
from tests.commands import FIXTURES


def tagged(module, base):
    """The classes with a tag of their own."""
    kinds = (kind for kind in vars(module).values() if isinstance(kind, type))
    return {k for k in kinds if issubclass(k, base) and k.__struct_config__.tag != k.__name__}


def test_every_command_and_fact_can_be_read():
    assert tagged(commands, commands.Command) == set(get_args(AnyCommand))
    assert tagged(facts, facts.Fact) == set(get_args(facts.AnyFact))


@pytest.mark.parametrize("command", get_args(AnyCommand))
def test_a_command_says_who_may_send_it_and_when(command):
    assert not command.sender & (Role.OWNER | Role.HOLDER) or command.about is not About.TABLE
    assert (command.when is When.AT_TURN) == issubclass(command, AboutTurn)


def test_an_unknown_fact_changes_nothing_silently():
    class Unknown(facts.Fact, frozen=True):
        pass

    with pytest.raises(AssertionError):
        Table("").after(facts.Entry(0, [Unknown()]))


def test_a_game_is_read_under_the_version_of_the_rules_that_it_was_played_by():
    first = game_named("svineheld")
    second = replace(first, rules_version=2, earlier={1: first})
    choices = Choices(second, first.options_type(), first.settings_type())

    def game_of(**more):
        started = {"fact": "started", "materials": None, "address": "", "bot_seed": 0, **more}
        fact = msgspec.json.decode(json.dumps(started), type=facts.Started)
        return RunningGame.start(choices, 2, fact, 0, 0).game

    assert game_of() is first
    assert game_of(rules_version=2) is second
    with pytest.raises(ValueError, match="version"):
        game_of(rules_version=3)


def test_a_record_names_its_rules_and_one_from_later_rules_is_refused():
    assert json.loads(record.write_record(game_named("illusion"), [], {}))["rules_version"] == 1
    sample = json.loads((FIXTURES / "formats/1/svineheld-record.json").read_bytes())
    with pytest.raises(record.NewerRecord, match="version 2 of the rules"):
        record.replay(json.dumps(sample | {"rules_version": 2}).encode())
