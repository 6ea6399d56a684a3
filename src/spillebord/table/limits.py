"""How much a server allows. docs/running.md explains each figure."""

from typing import Annotated

from msgspec import Meta, Struct

Positive = Annotated[int, Meta(ge=1)]

ROOM_TO_FINISH = 0.1
"""This much of a table's log is kept for finishing the game under way."""


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    message_bytes: Positive = 16_384
    upload_bytes: Positive = 8_388_608
    all_uploads_bytes: Positive = 67_108_864
    request_seconds: Positive = 30
    least_bytes_per_second: Positive = 2_000
    nesting: Annotated[int, Meta(ge=1, le=200)] = 16
    name_length: Positive = 40
    commands_per_minute: Positive = 6_000
    onlooker_writes_per_minute: Positive = 60
    tables_per_hour: Positive = 2_000
    wrong_codes_per_hour: Positive = 600
    wrong_passwords_per_hour: Positive = 20
    errands_per_minute: Positive = 3_000
    keys_per_table: Positive = 500
    sockets_per_table: Positive = 200
    events_per_table: Positive = 50_000
    card_bytes: Positive = 131_072
    cards_per_table: Positive = 300
    cards_per_key: Positive = 150
    cards_at_once: Positive = 100
    pdfs_at_once: Positive = 100
    reviews_at_once: Positive = 40
    job_seconds: Positive = 120
    drawings: Annotated[int, Meta(ge=16)] = 10_000
    idle_seconds: Positive = 300
    table_days: Annotated[float, Meta(gt=0, le=100_000)] = 90

    def is_used_up(self, events: int) -> bool:
        return events > self.events_per_table * (1 - ROOM_TO_FINISH)
