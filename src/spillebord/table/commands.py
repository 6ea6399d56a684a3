"""What a device may ask of a table, who may ask it, and when. docs/api.md lists the fields.

A log holds a digest of each command as it is encoded here. So a released command keeps its fields
in their order, and a new field has `UNSET` as its default.
"""

from enum import Enum, auto
from typing import Annotated, Any, ClassVar, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

SeatId = str
Device = int
CommandId = Annotated[str, Meta(min_length=1, max_length=100)] | int


class Sender(Enum):
    """Who may send a command. The host is among all of these."""

    ANYONE = auto()
    ANYONE_UNLESS_LOCKED = auto()
    SEATED = auto()
    HOLDER = auto()
    """The device that holds the seat that an `AboutSeat` names. The controls hold a bot's."""
    TEAM = auto()
    """The same, or a device of anyone else who plays that seat."""
    CONTROLS = auto()
    """The device that the host has given the controls, as when the host is a TV."""
    HOST = auto()


class When(Enum):
    ALWAYS = auto()
    BETWEEN_GAMES = auto()
    """A finished game is cleared away first."""
    DURING_GAME = auto()
    AT_TURN = auto()
    """During the turn that an `AboutTurn` names, and not in a pause."""


class Command(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    id: CommandId

    sender: ClassVar[Sender]
    when: ClassVar[When]
    finishes_game: ClassVar[bool] = False
    """Whether it may use the end of the log, which is kept for the game under way."""


class AboutSeat(Command, frozen=True):
    seat: SeatId


class AboutTurn(Command, frozen=True):
    turn: int


class Sit(Command, frozen=True, tag="sit"):
    sender, when = Sender.ANYONE_UNLESS_LOCKED, When.BETWEEN_GAMES
    name: str


class AddBot(Command, frozen=True, tag="add-bot"):
    sender, when = Sender.CONTROLS, When.BETWEEN_GAMES
    level: str = "normal"


class Rename(AboutSeat, frozen=True, tag="rename"):
    sender, when = Sender.HOLDER, When.ALWAYS
    name: str


class RemoveSeat(AboutSeat, frozen=True, tag="remove-seat"):
    sender, when = Sender.HOLDER, When.BETWEEN_GAMES


class Reorder(Command, frozen=True, tag="reorder"):
    sender, when = Sender.CONTROLS, When.BETWEEN_GAMES
    seats: tuple[SeatId, ...]


class Configure(Command, frozen=True, tag="configure"):
    sender, when = Sender.CONTROLS, When.BETWEEN_GAMES
    game: str | None = None
    options: dict[str, Any] | UnsetType = UNSET
    settings: dict[str, Any] | UnsetType = UNSET


class Lock(Command, frozen=True, tag="lock"):
    sender, when = Sender.HOST, When.ALWAYS
    locked: bool


class AnswerKnock(Command, frozen=True, tag="answer-knock"):
    sender, when = Sender.HOST, When.ALWAYS
    device: Device
    let_in: bool


class Start(Command, frozen=True, tag="start"):
    sender, when = Sender.CONTROLS, When.BETWEEN_GAMES
    starter: int | None = None
    game: str | None = None


class Move(AboutTurn, frozen=True, tag="move"):
    """Anyone may send one, but it must be among the moves that their view offers."""

    sender, when = Sender.ANYONE, When.AT_TURN
    finishes_game = True
    move: dict[str, Any]


class Stop(AboutTurn, frozen=True, tag="stop"):
    sender, when = Sender.CONTROLS, When.AT_TURN


class Pause(Command, frozen=True, tag="pause"):
    sender, when = Sender.SEATED, When.DURING_GAME


class Resume(Command, frozen=True, tag="resume"):
    sender, when = Sender.SEATED, When.DURING_GAME


class EndGame(Command, frozen=True, tag="end-game"):
    sender, when = Sender.CONTROLS, When.ALWAYS


class ClaimSeat(Command, frozen=True, tag="claim-seat"):
    sender, when = Sender.ANYONE, When.ALWAYS
    seat: SeatId | None


class RefuseClaim(Command, frozen=True, tag="refuse-claim"):
    sender, when = Sender.HOST, When.ALWAYS
    device: Device


class HandOver(AboutSeat, frozen=True, tag="hand-over"):
    sender, when = Sender.HOLDER, When.ALWAYS
    device: Device


class MindSeat(AboutSeat, frozen=True, tag="mind-seat"):
    sender, when = Sender.HOLDER, When.ALWAYS


class TakeBack(AboutSeat, frozen=True, tag="take-back"):
    sender, when = Sender.HOLDER, When.ALWAYS


class PassHost(Command, frozen=True, tag="pass-host"):
    sender, when = Sender.HOST, When.ALWAYS
    device: Device


class TakeHost(Command, frozen=True, tag="take-host"):
    sender, when = Sender.SEATED, When.ALWAYS


class SetHelper(AboutSeat, frozen=True, tag="set-helper"):
    sender, when = Sender.CONTROLS, When.ALWAYS
    helper: bool


class AskHelper(AboutTurn, frozen=True, tag="ask-helper"):
    sender, when = Sender.ANYONE, When.AT_TURN
    move: dict[str, Any]


class SetAids(Command, frozen=True, tag="set-aids"):
    sender, when = Sender.ANYONE, When.ALWAYS
    aids: frozenset[str]


class JoinTeam(AboutSeat, frozen=True, tag="join-team"):
    """During a game it only asks, unless it comes from the seat's holder or the host."""

    sender, when = Sender.ANYONE_UNLESS_LOCKED, When.ALWAYS
    name: str


class AnswerJoin(AboutSeat, frozen=True, tag="answer-join"):
    sender, when = Sender.HOLDER, When.ALWAYS
    device: Device
    name: str
    let_in: bool


class WaitForSeat(Command, frozen=True, tag="wait-for-seat"):
    sender, when = Sender.ANYONE_UNLESS_LOCKED, When.ALWAYS
    name: str


class Leave(Command, frozen=True, tag="leave"):
    sender, when = Sender.ANYONE, When.ALWAYS
    name: str


class RemovePerson(Command, frozen=True, tag="remove-person"):
    sender, when = Sender.HOST, When.ALWAYS
    device: Device
    name: str


class RemoveName(Command, frozen=True, tag="remove-name"):
    sender, when = Sender.HOST, When.ALWAYS
    device: Device
    name: str


class DealTeams(Command, frozen=True, tag="deal-teams"):
    sender, when = Sender.CONTROLS, When.BETWEEN_GAMES
    teams: int


class Call(AboutTurn, frozen=True, tag="call"):
    sender, when = Sender.ANYONE, When.AT_TURN
    sound: bool


class AllowReactions(Command, frozen=True, tag="allow-reactions"):
    sender, when = Sender.HOST, When.ALWAYS
    allowed: bool


class GiveControls(Command, frozen=True, tag="give-controls"):
    sender, when = Sender.HOST, When.ALWAYS
    device: Device | None


class SetMatch(Command, frozen=True, tag="set-match"):
    sender, when = Sender.CONTROLS, When.BETWEEN_GAMES
    first_to: Literal[1, 2, 3]


class SetBadge(AboutSeat, frozen=True, tag="set-badge"):
    sender, when = Sender.TEAM, When.BETWEEN_GAMES
    badge: Annotated[int, Meta(ge=0, lt=40)]


PeopleCommand = JoinTeam | AnswerJoin | WaitForSeat | Leave | RemovePerson | RemoveName | DealTeams
GameCommand = Move | Call | Configure | Start | Stop | Pause | Resume | EndGame | AskHelper
SeatCommand = Sit | AddBot | Rename | RemoveSeat | Reorder | SetHelper | SetBadge | SetAids
HostCommand = (
    Lock
    | AnswerKnock
    | AllowReactions
    | GiveControls
    | SetMatch
    | ClaimSeat
    | RefuseClaim
    | HandOver
    | MindSeat
    | TakeBack
    | PassHost
    | TakeHost
)
AnyCommand = GameCommand | PeopleCommand | SeatCommand | HostCommand
