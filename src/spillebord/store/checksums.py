"""What tells a stored row from a damaged one. It is part of the stored format."""

import zlib

import msgspec

from spillebord.games.registry import all_games

NEVER_RIGHT = -1
"""The checksum of a row that was damaged before it had one."""


def checksum(name: str, number: int, data: bytes) -> int:
    """Of an entry under its code and seq, or of an item under its stock's name and its number."""
    return zlib.crc32(data, zlib.crc32(f"{name} {number} ".encode()))


def is_sound(name: str, number: int, data: object, stored: object) -> bool:
    # Damage can give a column any type.
    return isinstance(data, bytes) and checksum(name, number, data) == stored


def first_of_entry(code: str, seq: int, entry: bytes) -> int:
    """For an entry of version 1. Its facts are still held to the rules whenever it is read."""
    try:
        msgspec.json.decode(entry)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return NEVER_RIGHT
    return checksum(code, seq, entry)


def first_of_item(name: str, number: int, item: bytes) -> int:
    """For an item of version 1, which its game examines."""
    stocks = [game.stock for game in all_games() if game.stock and game.stock.name == name]
    is_whole = all(stock.is_whole(item) for stock in stocks)
    return checksum(name, number, item) if is_whole else NEVER_RIGHT
