"""What a device is to a table, and to each seat, person and request there."""

from spillebord.table.commands import Device, Role, SeatId
from spillebord.table.facts import StoredSeat
from spillebord.table.seating import Person, Request, Seating

Subject = StoredSeat | Person | Request


class Roles:
    def __init__(self, seating: Seating, device: Device, controls: Device | None) -> None:
        self._seating, self._device = seating, device
        self._played = {p.seat for p in seating.people if p.device == device and p.seat}
        self.at_table = Role.ANYONE
        if device == seating.host:
            self.at_table |= Role.HOST | Role.CONTROLS | Role.ADMITTED
        if device == controls:
            self.at_table |= Role.CONTROLS
        if seating.entrance.admits(device):
            self.at_table |= Role.ADMITTED
        if self._played:
            self.at_table |= Role.SEATED

    def towards(self, subject: Subject) -> Role:
        roles = self.at_table
        if isinstance(subject, StoredSeat):
            if self._holds(subject.id) or (subject.bot and Role.CONTROLS in roles):
                roles |= Role.OWNER | Role.HOLDER
            return roles | Role.TEAM if subject.id in self._played else roles
        if self._holds(subject.seat):
            roles |= Role.HOLDER
        if isinstance(subject, Person):
            return roles | Role.OWNER if subject.device == self._device else roles
        claimed = self._seating.person_in(subject) if subject.kind == "claim" else None
        if claimed and claimed.device == self._device:
            roles |= Role.OWNER
        return roles | Role.ASKER if subject.device == self._device else roles

    def _holds(self, seat_id: SeatId | None) -> bool:
        holder = self._seating.holder(seat_id) if seat_id in self._played else None
        return holder is not None and holder.device == self._device
