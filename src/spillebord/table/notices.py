"""What has been done to a device. It follows from the log, so one that was closed hears too."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from spillebord.table.commands import Device
from spillebord.table.seating import Person, Request, Seating

MOST_KEPT = 120
MOST_SHOWN = 3

NoticeKind = Literal[
    "made-host",
    "got-controls",
    "lost-controls",
    "moved-here",
    "joined-team",
    "no-longer-host",
    "moved-away",
    "removed",
    "renamed",
    "knock-refused",
    "claim-refused",
    "join-refused",
    "game-ended",
]
_TOLD_EVEN_TO_WHO_DID_IT = ("made-host", "got-controls", "moved-here", "joined-team")
_REFUSED: dict[str, NoticeKind] = {
    "knock": "knock-refused",
    "claim": "claim-refused",
    "join": "join-refused",
}

_Found = tuple[NoticeKind, Device | None, str | None]


class Notice(Struct, frozen=True, gc=False, omit_defaults=True):
    seq: int
    kind: NoticeKind
    to: Device | None = None
    """`None` is every device."""
    by: Device | None = None
    name: str | None = None
    """Of the person that it is about."""


def notices_for(notices: tuple[Notice, ...], device: Device) -> list[Notice]:
    own = [n for n in notices if n.to == device or (n.to is None and n.by != device)]
    return own[-MOST_SHOWN:]


def with_changes(
    notices: tuple[Notice, ...], before: Seating, after: Seating, seq: int, by: Device | None
) -> tuple[Notice, ...]:
    hidden = {removed.person.name for removed in after.removed_names[len(before.removed_names) :]}
    new = (
        Notice(seq, kind, to, by, name)
        for kind, to, name in _changes(before, after)
        if to != by or kind in _TOLD_EVEN_TO_WHO_DID_IT
    )
    return (*(notice for notice in notices if notice.name not in hidden), *new)[-MOST_KEPT:]


def _changes(before: Seating, after: Seating) -> Iterator[_Found]:
    if before.host != after.host:
        yield "made-host", after.host, None
        yield "no-longer-host", before.host, None
    if before.controls != after.controls:
        if after.controls is not None:
            yield "got-controls", after.controls, None
        if before.controls not in (None, after.host):
            yield "lost-controls", before.controls, None
    people = {person.id: person for person in after.people}
    still_open = {request.id for request in after.requests}
    refused = set[str]()
    for request in before.requests:
        if request.id not in still_open and not _was_granted(request, before, after):
            person = before.person_in(request)
            if person and request.kind == "join":
                refused.add(person.id)
            yield _REFUSED[request.kind], request.device, person.name if person else None
    for was in before.people:
        if (now := people.get(was.id)) is not None:
            yield from _about_person(was, now, after)
        elif was.id not in refused:
            yield "removed", was.device, was.name


def _about_person(was: Person, now: Person, after: Seating) -> Iterator[_Found]:
    if was.device != now.device:
        yield "moved-away", was.device, now.name
        yield "moved-here", now.device, now.name
    elif was.name != now.name:
        yield "renamed", now.device, now.name
    elif was.seat != now.seat and now.seat is not None and not after.plays_alone(now):
        yield "joined-team", now.device, now.name


def _was_granted(request: Request, before: Seating, after: Seating) -> bool:
    if (asked := before.person_in(request)) is None:
        return after.entrance.admits(request.device)
    now = next((person for person in after.people if person.id == asked.id), None)
    if request.kind == "join":
        return now is not None and now.seat is not None
    return now is not None and now.device == request.device
