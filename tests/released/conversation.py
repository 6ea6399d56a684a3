"""A conversation with the public routes in which chance plays no part, so its answers are fixed."""

import json

from tests.serving import Client

WHEEL = {"arcs": [{"colour": "red", "pays": 1}, {"colour": "blue", "pays": 8}] * 6, "unclear": 0.25}


class Transcript:
    """Each step's `[what was asked, status, answer]`, with the table's code left out."""

    def __init__(self, who):
        self.heard, self.who, self._code = [], who, next(iter(who)).code

    def note(self, asked, response):
        body = json.loads(response.text.replace(self._code, "CODE") or "null")
        if isinstance(body, dict) and "error" in body:
            body["error"]["message"] = type(body["error"]["message"]).__name__
        self.heard.append([asked, response.status_code, body])

    def send(self, client, type, **fields):
        self.note(f"{self.who[client]} {type} {fields}", client.send(type, **fields))

    def look(self, *clients):
        for client in clients:
            view = client.view()
            # Who is away depends on how long this has taken.
            view.pop("host_away", None)
            view["away"] = type(view["away"]).__name__
            view["table"]["code"] = view["table"]["code"].replace(self._code, "CODE")
            self.heard.append([f"{self.who[client]} looks", 200, view])

    def move(self, client, type, **fields):
        self.send(client, "move", turn=client.view()["turn"], move={"type": type, **fields})


def converse(server):
    host = server.open_table("svineheld", {"act": 2, "wheel": WHEEL}, {"real_top": True})
    guest, tv = host.join(), host.join()
    talk = Transcript(who := {host: "host", guest: "guest", tv: "tv"})
    heard, note, send, look, move = talk.heard, talk.note, talk.send, talk.look, talk.move

    note("games", server.http.get("/api/games"))
    note("health", server.http.get("/health"))
    look(host)
    send(host, "start")
    send(host, "sit", name=" Søren ", id="first")
    send(host, "sit", name=" Søren ", id="first")
    send(host, "sit", name="Other", id="first")
    send(guest, "sit", name="")
    send(guest, "sit", name="Bo")
    for level in ("easy", "normal", "expert", "random", "genius"):
        send(host, "add-bot", level=level)
    send(guest, "add-bot")
    send(guest, "rename", seat="s1", name="Mine")
    send(guest, "rename", seat="s2", name="Åse")
    send(host, "reorder", seats=["s5", "s4", "s3", "s1", "s2"])
    send(host, "reorder", seats=["s1"])
    send(tv, "claim-seat", seat="s3")
    send(tv, "claim-seat", seat="s2")
    send(host, "set-helper", seat="s2", helper=True)
    send(guest, "set-aids", aids=["patterns"])
    send(host, "configure", game="illusion", options={"goal": "twelve-rounds"})
    send(host, "configure", options={"act": 2})
    send(host, "configure", settings={"pace": "lively"})
    send(host, "lock", locked=True)
    note("a new key", server.http.post(f"/api/tables/{host.code}/keys"))
    send(tv, "sit", name="Late")
    look(host, guest, tv)
    send(host, "refuse-claim", device=2)
    send(host, "refuse-claim", device=9)
    for seat in ("s3", "s4", "s5", "s9"):
        send(host, "remove-seat", seat=seat)
    send(host, "pause")
    note("no record", host.request("GET", "/record"))
    send(host, "start", game="svineheld", starter=0)
    send(guest, "sit", name="Late")
    send(tv, "pause")
    send(guest, "pause")
    move(host, "take", seat=0, part="ham")
    look(host)
    send(host, "resume")
    for client, seat, parts in ((host, 0, ("ham", "ham", "tail")), (guest, 1, ("head", "jowl"))):
        for part in parts:
            move(client, "take", seat=seat, part=part)
    move(guest, "hide", seat=0, colour="red")
    move(host, "hide", seat=0, colour="red")
    move(guest, "hide", seat=1, colour=None)
    move(host, "spin", seat=0)
    send(host, "move", turn=0, move={"type": "bet", "seat": 0, "colour": "blue"})
    move(host, "bet", seat=0, colour="red")
    move(host, "bet", seat=0, colour="blue")
    send(host, "stop", turn=host.view()["turn"])
    send(guest, "ask-helper", turn=guest.view()["turn"], move=guest.view()["moves"][0])
    look(host, guest, tv)
    note("a running record", host.request("GET", "/record"))
    move(guest, "land", arc=0)
    move(host, "land", arc=0)
    look(host)
    move(host, "raid", seat=0, part="head")
    send(guest, "hand-over", seat="s2", device=2)
    send(guest, "take-back", seat="s2")
    send(tv, "take-back", seat="s2")
    send(host, "pass-host", device=2)
    send(tv, "take-host")
    send(host, "end-game")
    move(host, "hide", seat=0, colour=None)
    move(tv, "hide", seat=1, colour=None)
    move(tv, "spin", seat=1)
    move(tv, "bet", seat=1, colour="blue")
    move(tv, "land", arc=1)
    move(tv, "spin", seat=1)
    look(host, guest, tv)
    note("the record", guest.request("GET", "/record"))
    note("another record", guest.request("GET", "/record?game=2"))
    send(tv, "end-game")
    with tv.live() as socket:
        socket.next("view")
        for message in ({"type": "ping"}, {"id": 7, "type": "lock", "locked": False}):
            socket.send(message)
        socket.next("ack")
        heard.append(["a socket", 101, [m for m in socket.heard if m["type"] != "view"]])
    look(tv)
    note("a wrong key", Client(server.http, host.code, "wrong").request("GET"))
    for client in (host, tv, tv):
        note(f"{who[client]} deletes", client.request("DELETE"))
    return heard
