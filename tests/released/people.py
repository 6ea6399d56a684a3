"""A conversation about teams, knocks, claims and a match, in which chance plays no part."""

from tests.released.conversation import Transcript

SURE_WHEEL = {"arcs": [{"colour": "red", "pays": 8}] * 12, "unclear": 0}


def converse_about_people(server):
    host = server.open_table("svineheld", {"wheel": SURE_WHEEL}, {"real_top": True})
    tablet, phone, spare = host.join(), host.join(), host.join()
    talk = Transcript({host: "host", tablet: "tablet", phone: "phone", spare: "spare"})
    send, look, move = talk.send, talk.look, talk.move

    def knock(name):
        response = server.http.post(f"/api/tables/{host.code}/keys", json={"knock": name})
        talk.heard.append([f"{name} knocks", response.status_code, list(response.json())])
        return response

    def win(winner, seat, other):
        for client, number in ((winner, seat), (other, 1 - seat)):
            for part in ("head", "jowl"):
                move(client, "take", seat=number, part=part)
        move(winner, "spin", seat=seat)
        move(winner, "bet", seat=seat, colour="red")
        move(winner, "land", arc=0)

    send(host, "sit", name="Ada")
    for _ in range(2):
        send(tablet, "sit", name="Emma")
    look(tablet)
    send(tablet, "leave", name="Emma")
    send(tablet, "leave", name="Nobody")
    for seat in ("s1", "s1", "s3", "s9"):
        send(phone, "join-team", seat=seat, name="Cy")
    send(tablet, "join-team", seat="s1", name="Dan")
    send(spare, "wait-for-seat", name="Eva")
    send(spare, "wait-for-seat", name="Eva")
    look(host)
    send(spare, "sit", name="Eva")
    send(spare, "join-team", seat="s1", name="Eva")
    send(phone, "set-badge", seat="s3", badge=7)
    send(phone, "set-badge", seat="s1", badge=8)
    send(phone, "rename", seat="s3", name="Mine")
    send(phone, "remove-person", device=1, name="Dan")
    send(host, "remove-person", device=1, name="Dan")
    send(host, "give-controls", device=2)
    send(phone, "add-bot")
    send(spare, "join-team", seat="s5", name="Eva")
    send(phone, "remove-seat", seat="s5")
    send(tablet, "set-match", first_to=2)
    send(phone, "set-match", first_to=2)
    send(host, "allow-reactions", allowed=False)
    look(host, tablet, phone, spare)

    send(phone, "start", starter=0)
    send(host, "lock", locked=True)
    for name in ("Frej", "Gro", " "):
        knock(name)
    send(tablet, "answer-knock", device=4, let_in=True)
    send(host, "hand-over", seat="s1", device=4)
    look(host, phone)
    send(host, "answer-knock", device=4, let_in=True)
    send(host, "answer-knock", device=5, let_in=False)
    send(host, "answer-knock", device=5, let_in=True)
    send(tablet, "wait-for-seat", name="Hans")
    look(host)
    send(host, "lock", locked=False)
    send(spare, "join-team", seat="s3", name="Eva")
    for name in ("Ida", "Jens", "Kim"):
        send(spare, "join-team", seat="s3", name=name)
    send(phone, "answer-join", seat="s3", device=3, name="Ida", let_in=True)
    send(tablet, "answer-join", seat="s3", device=3, name="Jens", let_in=False)
    send(host, "answer-join", seat="s1", device=3, name="Kim", let_in=True)
    send(phone, "claim-seat", seat="s1")
    send(spare, "claim-seat", seat="s1")
    send(spare, "claim-seat", seat="s3")
    send(tablet, "refuse-claim", device=3)
    look(host, spare)
    send(spare, "leave", name="Kim")
    send(spare, "claim-seat", seat=None)
    send(tablet, "mind-seat", seat="s1")
    send(host, "remove-name", device=2, name="Cy")
    win(host, 0, tablet)
    look(host, phone)
    send(phone, "start", starter=1)
    send(tablet, "leave", name="Emma")
    look(phone)
    win(phone, 1, host)
    send(host, "hand-over", seat="s1", device=2)
    send(host, "give-controls", device=None)
    look(host, tablet, phone, spare)
    talk.note("the record", phone.request("GET", "/record?game=2"))
    results = host.request("GET", "/results.csv?game=1&lang=da")
    talk.heard.append(["the results", results.status_code, results.text])
    return talk.heard
