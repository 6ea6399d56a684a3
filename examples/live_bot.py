"""A bot that sits down at a live table: python live_bot.py http://localhost:8765 CODE"""

import json
import random
import sys
from urllib.request import Request, urlopen
from uuid import uuid4

from websockets.sync.client import connect

table = f"{sys.argv[1].rstrip('/')}/api/tables/{sys.argv[2]}"
with urlopen(Request(f"{table}/keys", method="POST")) as response:
    key = json.load(response)["key"]

with connect(f"{table.replace('http', 'ws', 1)}/live") as socket:
    socket.send(json.dumps({"key": key}))
    socket.send(json.dumps({"id": "sit", "type": "sit", "name": "My bot"}))
    pending = None
    for message in map(json.loads, socket):
        if message["type"] == "view":
            view = message
            socket.send(json.dumps({"type": "seen", "turn": view["turn"]}))
        elif message["type"] == "error" and message["id"] in ("sit", None):
            sys.exit(message["error"]["message"])
        elif message["id"] == pending:
            pending = None
        if view["moves"] and not pending:
            pending, move = uuid4().hex, random.choice(view["moves"])  # Be cleverer here.
            command = {"id": pending, "type": "move", "turn": view["turn"], "move": move}
            socket.send(json.dumps(command))
