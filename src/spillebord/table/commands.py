"""What a device may ask of a table, who may ask it, and when. docs/api.md lists the fields.

A log holds a digest of each command as it is encoded here. So a released command keeps its fields
in their order, and a new field has `UNSET` as its default.
"""

from enum import Enum, Flag, auto
from typing import Annotated, Any, ClassVar, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

SeatId = str
PersonId = str
RequestId = str
Device = int
CommandId = Annotated[str, Meta(min_length=1, max_length=100)] | int


class Role(Flag):
    """What a device is to a table, and to the seat, person or request that a command is about."""

    ANYONE = auto()
    ADMITTED = auto()
    """No lock keeps it from sitting down."""
    SEATED = auto()
    CONTROLS = auto()
    """It runs the games: the host, and the device that has the controls."""
    HOST = auto()
    OWNER = auto()
    """The person is on it, or the seat's holder is. A bot's seat belongs to the controls."""
    HOLDER = auto()
    """It holds the seat that the person plays, or that the request is for."""
    TEAM = auto()
    """Anyone who plays the seat is on it."""
    ASKER = auto()


class About(Flag):
    """What a command can be about. Each has its own `may` in the view."""

    TABLE = auto()
    BOTS_SEAT = auto()
    PERSONS_SEAT = auto()
    PERSON = auto()
    KNOCK = auto()
    CLAIM = auto()
    JOIN = auto()
    SEAT = BOTS_SEAT | PERSONS_SEAT
    REQUEST = KNOCK | CLAIM | JOIN


class When(Enum):
    ALWAYS = auto()
    BETWEEN_GAMES = auto()
    """A finished game is cleared away first."""
    BETWEEN_GAMES_OR_IN_CLASS = auto()
    DURING_GAME = auto()
    AT_TURN = auto()
    """During the turn that an `AboutTurn` names, and not in a pause."""


class Command(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    id: CommandId

    sender: ClassVar[Role]
    """A device with any of these roles may send it."""
    when: ClassVar[When]
    about: ClassVar[About] = About.TABLE
    finishes_game: ClassVar[bool] = False
    """Whether it may use the end of the log, which is kept for the game under way."""
    barred_in_class: ClassVar[bool] = False


class AboutSeat(Command, frozen=True):
    about = About.SEAT
    seat: SeatId


class AboutPerson(Command, frozen=True, kw_only=True):
    about = About.PERSON
    person: PersonId | UnsetType = UNSET

    older_fields: ClassVar[tuple[str, ...]]
    """They can stand in for `person`. A `seat` means its holder."""

    def __post_init__(self) -> None:
        if self.person is UNSET and any(getattr(self, f) is UNSET for f in self.older_fields):
            older = " and ".join(f"`{field}`" for field in self.older_fields)
            raise ValueError(f"Give `person`, or else {older}")


class AboutTurn(Command, frozen=True):
    turn: int


class Sit(Command, frozen=True, tag="sit"):
    sender, when = Role.ADMITTED, When.BETWEEN_GAMES_OR_IN_CLASS
    name: str


class AddBot(Command, frozen=True, tag="add-bot"):
    sender, when = Role.CONTROLS, When.BETWEEN_GAMES
    level: str = "normal"


class Rename(AboutPerson, frozen=True, kw_only=True, tag="rename"):
    sender, when = Role.HOST | Role.OWNER, When.ALWAYS
    about, older_fields = About.SEAT | About.PERSON, ("seat",)
    seat: SeatId | UnsetType = UNSET
    name: str


class RemoveSeat(AboutSeat, frozen=True, tag="remove-seat"):
    sender, when = Role.HOST | Role.OWNER, When.BETWEEN_GAMES


class Reorder(Command, frozen=True, tag="reorder"):
    sender, when = Role.CONTROLS, When.BETWEEN_GAMES
    seats: tuple[SeatId, ...]


class Configure(Command, frozen=True, tag="configure"):
    sender, when = Role.CONTROLS, When.BETWEEN_GAMES
    game: str | None = None
    options: dict[str, Any] | UnsetType = UNSET
    settings: dict[str, Any] | UnsetType = UNSET


class Lock(Command, frozen=True, tag="lock"):
    sender, when = Role.HOST, When.ALWAYS
    locked: bool


class AnswerKnock(Command, frozen=True, tag="answer-knock"):
    sender, when = Role.HOST, When.ALWAYS
    about = About.KNOCK
    device: Device
    let_in: bool


class Start(Command, frozen=True, tag="start"):
    sender, when = Role.CONTROLS, When.BETWEEN_GAMES
    starter: int | None = None
    game: str | None = None
    options: dict[str, Any] | UnsetType = UNSET


class Move(AboutTurn, frozen=True, tag="move"):
    """Anyone may send one, but it must be among the moves that their view offers."""

    sender, when = Role.ANYONE, When.AT_TURN
    finishes_game = True
    move: dict[str, Any]


class Stop(AboutTurn, frozen=True, tag="stop"):
    sender, when = Role.CONTROLS, When.AT_TURN


class Pause(Command, frozen=True, tag="pause"):
    sender, when = Role.HOST | Role.SEATED, When.DURING_GAME


class Resume(Command, frozen=True, tag="resume"):
    sender, when = Role.HOST | Role.SEATED, When.DURING_GAME


class EndGame(Command, frozen=True, tag="end-game"):
    sender, when = Role.CONTROLS, When.ALWAYS


class ClaimSeat(AboutPerson, frozen=True, tag="claim-seat"):
    """A `seat` of `None` takes the claim back."""

    sender, when = Role.ANYONE, When.ALWAYS
    about, older_fields = About.TABLE | About.PERSONS_SEAT | About.PERSON, ("seat",)
    seat: SeatId | UnsetType | None = UNSET


class RefuseClaim(Command, frozen=True, tag="refuse-claim"):
    sender, when = Role.HOST, When.ALWAYS
    about = About.TABLE | About.CLAIM
    device: Device


class HandOver(AboutPerson, frozen=True, kw_only=True, tag="hand-over"):
    sender, when = Role.HOST | Role.OWNER | Role.HOLDER, When.ALWAYS
    about, older_fields = About.PERSONS_SEAT | About.PERSON | About.CLAIM, ("seat",)
    seat: SeatId | UnsetType = UNSET
    device: Device


class MindSeat(AboutSeat, frozen=True, tag="mind-seat"):
    sender, when = Role.HOST | Role.OWNER, When.ALWAYS
    barred_in_class = True
    about = About.PERSONS_SEAT


class TakeBack(AboutSeat, frozen=True, tag="take-back"):
    sender, when = Role.HOST | Role.OWNER, When.ALWAYS
    about = About.PERSONS_SEAT


class PassHost(Command, frozen=True, tag="pass-host"):
    sender, when = Role.HOST, When.ALWAYS
    device: Device


class TakeHost(Command, frozen=True, tag="take-host"):
    sender, when = Role.HOST | Role.SEATED, When.ALWAYS
    barred_in_class = True


class SetHelper(AboutSeat, frozen=True, tag="set-helper"):
    sender, when = Role.CONTROLS, When.ALWAYS
    helper: bool


class AskHelper(AboutTurn, frozen=True, tag="ask-helper"):
    sender, when = Role.ANYONE, When.AT_TURN
    move: dict[str, Any]


class SetAids(Command, frozen=True, tag="set-aids"):
    sender, when = Role.ANYONE, When.ALWAYS
    aids: frozenset[str]


class JoinTeam(AboutSeat, frozen=True, tag="join-team"):
    """During a game it only asks, unless it comes from the seat's holder or the host."""

    sender, when = Role.ADMITTED, When.ALWAYS
    about = About.PERSONS_SEAT
    name: str


class AnswerJoin(AboutSeat, frozen=True, tag="answer-join"):
    sender, when = Role.HOST | Role.HOLDER, When.ALWAYS
    about = About.JOIN
    device: Device
    name: str
    let_in: bool


class WaitForSeat(Command, frozen=True, tag="wait-for-seat"):
    sender, when = Role.ADMITTED, When.ALWAYS
    name: str


class Leave(AboutPerson, frozen=True, tag="leave"):
    sender, when = Role.OWNER, When.ALWAYS
    older_fields = ("name",)
    name: str | UnsetType = UNSET


class RemovePerson(AboutPerson, frozen=True, tag="remove-person"):
    sender, when = Role.HOST, When.ALWAYS
    older_fields = ("device", "name")
    device: Device | UnsetType = UNSET
    name: str | UnsetType = UNSET


class RemoveName(AboutPerson, frozen=True, tag="remove-name"):
    sender, when = Role.HOST, When.ALWAYS
    older_fields = ("device", "name")
    device: Device | UnsetType = UNSET
    name: str | UnsetType = UNSET


class DealTeams(Command, frozen=True, tag="deal-teams"):
    sender, when = Role.CONTROLS, When.BETWEEN_GAMES
    teams: int


class Call(AboutTurn, frozen=True, tag="call"):
    sender, when = Role.ANYONE, When.AT_TURN
    sound: bool


class AllowReactions(Command, frozen=True, tag="allow-reactions"):
    sender, when = Role.HOST, When.ALWAYS
    allowed: bool


class GiveControls(Command, frozen=True, tag="give-controls"):
    sender, when = Role.HOST, When.ALWAYS
    device: Device | None


class SetMatch(Command, frozen=True, tag="set-match"):
    sender, when = Role.CONTROLS, When.BETWEEN_GAMES
    first_to: Literal[1, 2, 3]


class SetBadge(AboutSeat, frozen=True, tag="set-badge"):
    sender, when = Role.HOST | Role.OWNER | Role.TEAM, When.BETWEEN_GAMES
    badge: Annotated[int, Meta(ge=0, lt=40)]


class Knock(Command, frozen=True, tag="knock"):
    """For a device that was at the table before it was locked."""

    sender, when = Role.ANYONE, When.ALWAYS
    name: str


class Answer(Command, frozen=True, tag="answer"):
    sender, when = Role.HOST | Role.OWNER | Role.HOLDER, When.ALWAYS
    about = About.REQUEST
    requests: Annotated[tuple[RequestId, ...], Meta(min_length=1)]
    yes: bool


class Withdraw(Command, frozen=True, tag="withdraw"):
    sender, when = Role.ASKER, When.ALWAYS
    about = About.REQUEST
    request: RequestId


class SetTv(Command, frozen=True, tag="set-tv"):
    sender, when = Role.ANYONE, When.ALWAYS
    tv: bool


class ClearAbsent(Command, frozen=True, tag="clear-absent"):
    sender, when = Role.CONTROLS, When.BETWEEN_GAMES


class RemoveCard(Command, frozen=True, tag="remove-card"):
    sender, when = Role.CONTROLS, When.BETWEEN_GAMES
    card: int


GameCommand = Move | Call | Configure | Start | Stop | Pause | Resume | EndGame | AskHelper
SeatCommand = AddBot | RemoveSeat | Reorder | SetHelper | SetBadge | MindSeat | TakeBack
PeopleCommand = (
    Sit
    | JoinTeam
    | WaitForSeat
    | Rename
    | Leave
    | RemovePerson
    | RemoveName
    | DealTeams
    | ClearAbsent
)
RequestCommand = (
    Knock | ClaimSeat | Answer | Withdraw | AnswerKnock | AnswerJoin | RefuseClaim | HandOver
)
TableCommand = (
    Lock
    | AllowReactions
    | GiveControls
    | SetMatch
    | PassHost
    | TakeHost
    | SetAids
    | SetTv
    | RemoveCard
)
AnyCommand = GameCommand | SeatCommand | PeopleCommand | RequestCommand | TableCommand


def type_of(command: type[Command]) -> str:
    return str(command.__struct_config__.tag)
