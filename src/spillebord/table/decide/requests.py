"""Asking and answering: knocks, claims, and requests to join a team.

`answer` and `withdraw` serve every kind. The commands for one kind find the request first.
"""

from typing import assert_never

from msgspec import UNSET
from msgspec.structs import replace

from spillebord.table import commands, facts, refusals
from spillebord.table.commands import Device
from spillebord.table.decide.context import Context
from spillebord.table.decide.due import Change
from spillebord.table.decide.people import placed
from spillebord.table.decide.subjects import open_requests, person_of
from spillebord.table.facts import Asked, RequestClosed, SeatingFact
from spillebord.table.seating import Person, Request, Seating
from spillebord.table.seating_changes import seating_after

MOST_KNOCKS = 60


def decide(context: Context, command: commands.RequestCommand) -> Change:
    seating = context.table.seating
    match command:
        case commands.Knock():
            return _knock_from_inside(context, context.checked_name(command.name))
        case commands.ClaimSeat():
            return _claim(context, command)
        case commands.Answer():
            return _answer_all(seating, open_requests(seating, command.requests), command.yes)
        case commands.Withdraw():
            (request,) = open_requests(seating, [command.request])
            return _closed(request)
        case commands.AnswerKnock():
            if (knock := seating.request_from(command.device, "knock")) is None:
                raise refusals.NoSuchDevice(f"Device {command.device} is not knocking.")
            return _answer(seating, knock, command.let_in)
        case commands.AnswerJoin():
            return _answer(seating, _request_to_join(seating, command), command.let_in)
        case commands.RefuseClaim():
            return _without_claim(seating, seating.known(command.device))
        case commands.HandOver():
            return _moved(seating, person_of(context, command), seating.known(command.device))
        case _:
            assert_never(command)


def knocked(seating: Seating, device: Device, name: str) -> Asked:
    if len(seating.requests_of("knock")) >= MOST_KNOCKS:
        raise refusals.TooManyKeys(f"At most {MOST_KNOCKS} devices knock at a time.")
    return Asked("knock", device, name)


def _knock_from_inside(context: Context, name: str) -> Change:
    seating, device = context.table.seating, context.device
    if device in seating.entrance.turned_away:
        raise refusals.TableLocked("The host has not let this device in.")
    if not seating.may_knock(device):
        raise refusals.NotOffered("This device can sit down without knocking.")
    return [knocked(seating, device, context.allowed_name(name))]


def _claim(context: Context, command: commands.ClaimSeat) -> Change:
    if command.seat is None and command.person is UNSET:
        return _without_claim(context.table.seating, context.device)
    person = person_of(context, command)
    named = None if command.person is UNSET else person.id
    return [Asked("claim", context.device, seat=person.seat, person=named)]


def _without_claim(seating: Seating, device: Device) -> Change:
    claim = seating.request_from(device, "claim")
    return _closed(claim) if claim else []


def _request_to_join(seating: Seating, command: commands.AnswerJoin) -> Request:
    for request in seating.requests_of("join"):
        person = seating.person_in(request)
        is_it = (request.seat, request.device) == (command.seat, command.device)
        if is_it and person and person.name == command.name:
            return request
    raise refusals.NoSuchPerson("Nobody of that name is asking to join that seat.")


def _answer_all(seating: Seating, requests: list[Request], yes: bool) -> Change:
    change: list[SeatingFact] = []
    for request in requests:
        # One answer can close another request, as when two claim the same person.
        if request in seating.requests:
            for fact in _answer(seating, request, yes):
                change.append(fact)
                seating = seating_after(seating, fact)
    return change


def _answer(seating: Seating, request: Request, yes: bool) -> list[SeatingFact]:
    if (person := seating.person_in(request)) is None:
        return [facts.KnockAnswered(request.device, yes)]
    if not yes:
        return _closed(request)
    if request.kind == "join":
        return [placed(person, request.seat)]
    return _moved(seating, person, request.device)


def _closed(request: Request) -> list[SeatingFact]:
    """Someone who came only to join a team goes with the request."""
    if request.kind == "join" and request.person is not None:
        return [facts.PersonLeft(request.person)]
    return [RequestClosed(request.id)]


def _moved(seating: Seating, person: Person, device: Device) -> list[SeatingFact]:
    change: list[SeatingFact] = [facts.PersonChanged(person.id, person.name, device)]
    if person.seat is not None:
        change.append(facts.SeatSet(replace(seating.seat(person.seat), minded=False)))
    claims = seating.requests_of("claim")
    return change + [RequestClosed(c.id) for c in claims if seating.person_in(c) is person]
