"""What screens show each other without the log: a move that is being tried, and reactions."""

from typing import Any, Literal

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.table.commands import Device
from spillebord.table.decide.game import read_move
from spillebord.table.state import Table

ReactionName = Literal["clap", "laugh", "wow", "think", "oh-no", "heart"]


class Try(Struct, tag_field="type", tag="try"):
    turn: int
    seat: Seat
    move: dict[str, Any] | None
    """`None` takes it back."""


class React(Struct, tag_field="type", tag="react"):
    reaction: ReactionName


class Trying(Struct, frozen=True, tag_field="type", tag="trying"):
    device: Device
    turn: int
    seat: Seat
    move: Any


class Reaction(Struct, frozen=True, tag_field="type", tag="reaction"):
    device: Device
    reaction: ReactionName


Broadcast = Trying | Reaction


def broadcast_for(table: Table, device: Device, asked: Try | React) -> Broadcast | None:
    """`None` if it is too late or not allowed. Nobody misses one enough to be told."""
    if isinstance(asked, React):
        return Reaction(device, asked.reaction) if table.seating.reactions else None
    running, held = table.running, table.seating.held.get(device, ())
    if running is None or asked.turn != table.turn or asked.seat not in held:
        return None
    move = None if asked.move is None else read_move(running.game, asked.move)
    if move is not None and move not in running.moves(asked.seat):
        return None
    return Trying(device, asked.turn, asked.seat, move)


def is_for(broadcast: Broadcast, table: Table, device: Device) -> bool:
    """A move that is being tried is a secret of its seat, unless the game says otherwise."""
    if isinstance(broadcast, Reaction):
        return True
    if table.running is None or broadcast.turn != table.turn or device == broadcast.device:
        return False
    is_teammate = broadcast.seat in table.seating.held.get(device, ())
    return is_teammate or table.running.game.pacing.tries_are_public
