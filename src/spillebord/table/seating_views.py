"""The parts of a view that no move changes, each encoded once."""

from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from spillebord.games.contract import Seat
from spillebord.table import view_types
from spillebord.table.commands import Device
from spillebord.table.facts import StoredSeat, raw
from spillebord.table.may import Commands, May, Moment
from spillebord.table.notices import Notice, notices_for
from spillebord.table.running_game import Choices
from spillebord.table.seating import MOST_PEOPLE, Request, Seating
from spillebord.table.shown_names import twins_at
from spillebord.table.view_types import PersonView, RequestView, SeatView, TableView

T = TypeVar("T")


class OwnParts(Struct, frozen=True, gc=False):
    seats: list[SeatView]
    people: list[PersonView]
    requests: list[RequestView] | None
    notices: list[Notice] | None
    may: Commands
    tv: bool


class SeatingViews:
    def __init__(
        self,
        code: str,
        choices: Choices,
        seating: Seating,
        notices: tuple[Notice, ...],
        moment: Moment,
        was_minded: frozenset[Seat],
    ) -> None:
        self.table = _encoded(_table_view(code, choices, seating, moment))
        self._seating, self._notices, self._moment = seating, notices, moment
        self._seats = [(seat, _seat_view(seating, seat)) for seat in seating.seats]
        for number, twin in enumerate(twins_at(seating)):
            view = self._seats[number][1]
            view.twin, view.was_minded = twin, number in was_minded
        self._own: dict[Device, OwnParts] = {}

    def of(self, device: Device) -> OwnParts:
        if (own := self._own.get(device)) is None:
            own = self._own[device] = self._make(device)
        return own

    def _make(self, device: Device) -> OwnParts:
        seating = self._seating
        may = May(seating, device, self._moment)
        seats = [replace(view, may=may.about(seat)) for seat, view in self._seats]
        people = [PersonView(p.id, p.name, p.device, may.about(p), p.seat) for p in seating.people]
        requests = [_request_view(seating, request, may) for request in seating.requests]
        notices = notices_for(self._notices, device)
        return OwnParts(
            _encoded(seats),
            _encoded(people),
            _encoded(requests) if requests else None,
            _encoded(notices) if notices else None,
            may.anywhere,
            seating.is_tv(device),
        )


def _encoded(part: T) -> T:
    """It stands in for the part until the whole view is encoded."""
    return cast("T", raw(part))


def _table_view(code: str, choices: Choices, seating: Seating, moment: Moment) -> TableView:
    wanted = {request.person: request.seat for request in seating.requests_of("join")}
    claims, knocks = seating.requests_of("claim"), seating.requests_of("knock")
    return TableView(
        code=code,
        game=choices.game.name,
        options=choices.options,
        settings=choices.settings,
        host=seating.host,
        locked=seating.entrance.locked,
        paused=moment.is_paused,
        claims=[view_types.ClaimView(claim.device, claim.seat) for claim in claims if claim.seat],
        knocks=[view_types.KnockView(knock.device, knock.name or "") for knock in knocks] or None,
        let_in=sorted(seating.entrance.let_in) or None,
        waiting=[view_types.Waiting(p.name, p.device, wanted.get(p.id)) for p in seating.waiting]
        or None,
        reactions_off=not seating.reactions,
        controls=moment.controls,
        match=seating.match,
        full=len(seating.people) >= MOST_PEOPLE,
        used_up=moment.is_used_up,
    )


def _seat_view(seating: Seating, seat: StoredSeat) -> SeatView:
    view = SeatView(seat.id, seat.name, seat.badge, seating.wins.get(seat.id, 0), may=())
    view.bot, view.minded, view.helper = seat.bot, seat.minded, seat.helper
    if team := seating.team(seat.id):
        view.device, view.aids = team[0].device, seating.aids.get(team[0].device) or None
    if len(team) > 1:
        view.members = [view_types.Member(person.name, person.device) for person in team]
    return view


def _request_view(seating: Seating, request: Request, may: May) -> RequestView:
    view = RequestView(
        request.id, request.kind, request.device, request.name or "", may.about(request)
    )
    if person := seating.person_in(request):
        view.name, view.person, view.seat = person.name, person.id, request.seat
    return view
