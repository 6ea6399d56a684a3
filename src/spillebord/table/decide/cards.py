"""Own cards are too large for commands, so they come by a route of their own."""

from spillebord.errors import Refusal
from spillebord.table import refusals
from spillebord.table.commands import Device, PersonId, Role
from spillebord.table.decide.context import Context
from spillebord.table.limits import Limits
from spillebord.table.state import Table


def why_no_card(table: Table, device: Device, limits: Limits) -> Refusal | None:
    """The log keeps removed cards, so they count too."""
    seating, added = table.seating, table.own_cards.added
    if table.is_playing:
        return refusals.GameRunning("Cards are added between games.")
    if not (device == seating.host or seating.entrance.admits(device) or seating.has_seat(device)):
        return refusals.TableLocked("The host has locked this table.")
    if limits.is_used_up(table.seq):
        return refusals.LogFull("This table has played all the games it can. Open a new one.")
    if len(added) >= limits.cards_per_table:
        return refusals.TooManyCards(f"A table takes at most {limits.cards_per_table} cards.")
    if sum(card.device == device for card in added) >= limits.cards_per_key:
        return refusals.TooManyCards(f"A key adds at most {limits.cards_per_key} cards to a table.")
    return None


def check_may_add(table: Table, device: Device, person: PersonId | None, limits: Limits) -> None:
    if refusal := why_no_card(table, device, limits):
        raise refusal
    if person is not None and table.seating.person(person).device != device:
        raise refusals.NotYourSeat("That person is on another device.")


def check_may_look(context: Context) -> None:
    if Role.CONTROLS not in context.roles.at_table:
        raise refusals.NotHost("Only the host can look the cards over.")
    if context.table.is_playing:
        raise refusals.GameRunning("The cards are looked over between games.")
