"""LISTEN and NOTIFY: what the servers tell each other.

A notification is its sender's name, followed by a JSON list of messages.
"""

import contextlib
import secrets
from collections.abc import Sequence
from threading import Event, Thread

import msgspec
import psycopg

from spillebord.store.notifications import Message, Notifications
from spillebord.store.postgres.address import Address

NOTIFY = "SELECT pg_notify('spillebord', payload) FROM unnest(%s::text[]) AS payload"

SENDER_LENGTH = 16
MESSAGE_BYTES = 7900
"""What is left of PostgreSQL's 8,000 for a notification."""

PAUSE = 0.25
"""Seconds between attempts to reconnect, and between looks at whether to stop."""


class Channel:
    def __init__(self, address: Address, notifications: Notifications) -> None:
        self.sender = secrets.token_hex(SENDER_LENGTH // 2)
        self._address = address
        self._notifications = notifications
        self._closed = Event()

    def open(self) -> None:
        """Once this returns, no notification is missed without `reconnected` saying so."""
        Thread(target=self._keep_hearing, args=[self._listen()], name="listen", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def pack(self, messages: Sequence[Message]) -> list[str]:
        """As few notifications as will hold these messages."""
        packed = msgspec.json.encode(messages)
        if len(packed) <= MESSAGE_BYTES:
            return [self.sender + packed.decode()] if messages else []
        half = len(messages) // 2
        return self.pack(messages[:half]) + self.pack(messages[half:]) if half else []

    def _listen(self) -> psycopg.Connection:
        connection = self._address.connect()
        try:
            connection.execute("LISTEN spillebord")
        except BaseException:
            connection.close()
            raise
        return connection

    def _keep_hearing(self, first: psycopg.Connection) -> None:
        self._hear(first)
        while not self._closed.wait(PAUSE):
            with contextlib.suppress(psycopg.Error):
                connection = self._listen()
                self._notifications.reconnected()
                self._hear(connection)

    def _hear(self, connection: psycopg.Connection) -> None:
        with contextlib.closing(connection), contextlib.suppress(psycopg.Error):
            while not self._closed.is_set():
                for notification in connection.notifies(timeout=PAUSE):
                    self._pass_on(notification.payload)

    def _pass_on(self, payload: str) -> None:
        if not payload.startswith(self.sender) and not self._closed.is_set():
            with contextlib.suppress(msgspec.DecodeError):  # Anyone may notify the channel.
                self._notifications.arrived(
                    msgspec.json.decode(payload[SENDER_LENGTH:], type=list[Message])
                )
