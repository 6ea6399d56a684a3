"""The view's `may`: the commands' own declarations, read for one device at one moment."""

from functools import cache
from typing import NamedTuple, get_args

from spillebord.table import commands
from spillebord.table.commands import About, AnyCommand, Command, Device, Role, When, type_of
from spillebord.table.roles import Roles, Subject
from spillebord.table.seating import Person, Request, Seating

Commands = frozenset[type[Command]]

_ALL: tuple[type[Command], ...] = get_args(AnyCommand)
_LEAVING = frozenset({commands.Leave, commands.RemovePerson})
_REQUESTS = {"knock": About.KNOCK, "claim": About.CLAIM, "join": About.JOIN}


class Moment(NamedTuple):
    is_playing: bool
    is_paused: bool
    is_used_up: bool
    is_classroom: bool
    is_host_away: bool
    controls: Device | None


class May:
    """`anywhere` grows with each subject that is asked about."""

    def __init__(self, seating: Seating, device: Device, moment: Moment) -> None:
        self._seating, self._moment = seating, moment
        self._roles = Roles(seating, device, moment.controls)
        withheld: dict[type[Command], bool] = {
            commands.Start: moment.is_used_up,
            commands.TakeHost: not (moment.is_host_away or device == seating.host),
            commands.Rename: not seating.chooses_names(device),
            commands.Knock: not seating.may_knock(device),
        }
        self._withheld: Commands = frozenset(kind for kind, is_so in withheld.items() if is_so)
        self.anywhere = self._allowed(About.TABLE, self._roles.at_table)

    def about(self, subject: Subject) -> tuple[str, ...]:
        allowed = self._allowed(_kind_of(subject), self._roles.towards(subject))
        leaves_a_game = self._moment.is_playing and not allowed.isdisjoint(_LEAVING)
        if leaves_a_game and isinstance(subject, Person) and self._seating.plays_alone(subject):
            allowed -= _LEAVING
        self.anywhere |= allowed
        return types_of(allowed)

    def _allowed(self, about: About, roles: Role) -> Commands:
        moment = self._moment
        declared = _declared(
            about,
            roles,
            moment.is_playing,
            moment.is_paused,
            moment.is_used_up,
            moment.is_classroom,
        )
        return declared - self._withheld


@cache
def types_of(allowed: Commands) -> tuple[str, ...]:
    return tuple(type_of(kind) for kind in _ALL if kind in allowed)


@cache
def _declared(
    about: About,
    roles: Role,
    is_playing: bool,
    is_paused: bool,
    is_used_up: bool,
    is_classroom: bool,
) -> Commands:
    now = {
        When.ALWAYS: True,
        When.BETWEEN_GAMES: not is_playing,
        When.BETWEEN_GAMES_OR_IN_CLASS: is_classroom or not is_playing,
        When.DURING_GAME: is_playing,
        When.AT_TURN: is_playing and not is_paused,
    }
    has_room = Role.HOST in roles or not is_used_up
    return frozenset(
        kind
        for kind in _ALL
        if kind.about & about
        and kind.sender & roles
        and now[kind.when]
        and (has_room or kind.finishes_game)
        and not (is_classroom and kind.barred_in_class)
    )


def _kind_of(subject: Subject) -> About:
    if isinstance(subject, Person):
        return About.PERSON
    if isinstance(subject, Request):
        return _REQUESTS[subject.kind]
    return About.BOTS_SEAT if subject.bot else About.PERSONS_SEAT
