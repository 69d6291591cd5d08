"""Runs a release as a real server, and keeps its database and its answers in tests/fixtures/releases.

Run `python -m scripts.make_fixture NAME PATH_TO_QWIRKLE` once for each release that stores something new, and keep
the older files. Every later version has to give the same answers: see tests/hosting/test_releases.py.
"""

import json
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from tests.support.circles import Fellow, beat, begin, tables_of
from tests.support.client import HTTP, Player, Program, command, play_to_the_end, play_turn
from tests.support.people import Browser, come_back, end_now
from tests.support.push_service import PushService
from tests.support.servers import Server
from tests.support.tools import wait_for

FOLDER = Path(__file__).parent.parent / "tests/fixtures/releases"


class Recording:
    """The secrets that a release gave out, by name, and what it answered to each."""

    def __init__(self, server):
        self.server, self.url, self.file = server, server.url, server.folder / "games.db"
        self.secrets, self.rooms, self.circles, self.steps = {"nobody": ""}, [], [], []
        self.later, self.unfinished = [], []

    def keep(self, name, holder):
        assert name not in self.secrets
        self.secrets[name] = holder.token if isinstance(holder, Player) else holder.secret
        return holder

    def browser(self, name):
        return self.keep(name, Browser(self.url))

    def room(self, player):
        self.rooms.append(player.code)
        return player

    def token(self, name, browser, code):
        """The one that the browser got with its seat."""
        return self.keep(name, Player(self.url, code, browser.tokens[code]))

    def then(self, who, method, path, body=None, only=None):
        """A request for after the restart. `only` names the fields that matter, where chance decides the others."""
        self.later.append((who, method, path, body, only))

    def then_do(self, who, code, kind, **fields):
        self.then(who, "POST", f"/rooms/{code}/commands", command(kind, **fields), only=[])

    def then_look(self, code, *names):
        for who in names:
            self.then(who, "GET", f"/rooms/{code}")

    def request(self, who, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.secrets[who]}"} if self.secrets[who] else {}
        return HTTP.request(method, f"{self.url}/api{path}", headers=headers, json=body)

    def step(self, who, method, path, body=None, only=None):
        response = self.request(who, method, path, body)
        answer = response.json() if response.content else None
        if response.is_error:
            del answer["error"]["message"]
        elif only is not None:
            answer = {field: answer[field] for field in only}
        return {"method": method, "path": path, "body": body, "status": response.status_code, "answer": answer}

    def ask_all(self, path, names):
        """Returns those who were let in."""
        alike = {}
        for who in names:
            alike.setdefault(json.dumps(self.step(who, "GET", path)), []).append(who)
        steps = [{"who": who} | json.loads(step) for step, who in alike.items()]
        self.steps += steps
        return [who for step in steps if step["status"] == 200 for who in step["who"]]

    def ask_everything(self):
        if self.circles:
            persons = self.ask_all("/me", self.secrets)
            for path in "/me/games?shelf=away", "/me/push":
                self.ask_all(path, persons)
        for code in self.rooms:
            inside = self.ask_all(f"/rooms/{code}", self.secrets)
            for part in "games", "chat", "history":
                self.ask_all(f"/rooms/{code}/{part}", inside)
        for circle in self.circles:
            inside = self.ask_all(circle, self.secrets)
            for part in "standings", "standings?period=night", "standings/0", "results":
                self.ask_all(f"{circle}/{part}", inside)
        self.steps += [{"who": [who]} | self.step(who, *request) for who, *request in self.later]

    def sql(self, statement):
        with closing(sqlite3.connect(self.file, timeout=30)) as connection:
            return connection.execute(statement).fetchall()


def start(host):
    host.do("configure", short_game=True, free_opening=True)
    host.do("start")


def win(*players):
    """The first of two scores, the second resigns, and they are back in the lobby."""
    start(players[0])
    play_turn(players)
    players[1].do("resign", game=players[0].get()["game"], seat=1)
    players[0].do("rematch")


def ask_for(seat, asker, approver=None):
    asker.do("ask_for_seat", seat=seat)
    if approver:
        approver.do("answer_seat_request", member=asker.get()["me"], agree=True)
    return asker


def tokens_alone(on):
    ada = on.keep("Ada's token", on.room(Program.create(on.url)))
    ben = on.keep("Ben's token", ada.invite("Ben"))
    ada.do("add_player", name="Zoë 🦊")
    start(ada)
    play_to_the_end([ada, ben, ada])
    ada.do("rematch")
    ada.do("start")
    ben.do(said := command("say", text="<b>Again?</b> 🎲"))
    on.keep("a watcher's token", ada.invite("שרה", watch=True))
    on.keep("a leaver's token", ada.invite("Dev", watch=True)).do("leave")
    ada.do("remove", member=on.keep("a removed token", ada.invite("Eve", watch=True)).get()["me"])
    on.keep("a token that Ben let in", ask_for(1, ada.invite("Ben", watch=True), ben))
    on.keep("a token that borrows Ada's seat", ask_for(0, ada.invite("Ada", watch=True), ben))
    asker = on.keep("a token that asks for Ben's seat", ask_for(1, ada.invite("Ben", watch=True)))

    on.then("Ben's token", "POST", f"/rooms/{ada.code}/commands", said)
    on.then_do("Ben's token", ada.code, "answer_seat_request", member=asker.get()["me"], agree=True)
    on.then_do("a token that borrows Ada's seat", ada.code, "reclaim")
    on.then_do("Ada's token", ada.code, "reclaim")
    on.then_look(ada.code, "Ada's token", "a token that asks for Ben's seat", "a token that borrows Ada's seat")

    on.keep("a deleted room's token", on.room(Program.create(on.url, variant="cubes"))).request("DELETE")


def devices_and_links(on):
    laptop, ben = on.browser("Cleo's laptop"), on.browser("Dev's phone")
    host = on.room(laptop.create("Cleo"))
    on.token("the token of Cleo's laptop", laptop, host.code)
    win(host, ben.join(host.code, "Dev"))
    host.do("say", text="Unread")
    tablet, lost = (on.keep(f"Cleo's {name}", laptop.another_device()) for name in ("tablet", "lost phone"))
    elsewhere = on.room(lost.create("Cleo", variant="cubes"))
    on.token("the token of Cleo's lost phone", lost, elsewhere.code)
    ended_code = lost.post("/me/codes")["code"]
    laptop.sign_out(lost)
    laptop.post(f"/me/games/{elsewhere.code}", away=True)

    way_back = [on.server.program, "way-back", "Cleo", "--database", on.server.database]
    links = {
        "a lost phone's code": ended_code,
        "a device code": tablet.post("/me/codes")["code"],
        "a replaced recovery link": laptop.post("/me/recovery")["url"],
        "a recovery link": laptop.post("/me/recovery")["url"],
        "an operator's link": re.search(r"\S+#device=\S+", subprocess.check_output(way_back, text=True))[0],
    }
    for name, link in links.items():
        on.then("Cleo's laptop", "POST", "/codes/look", {"code": link})
        for who in f"the first to use {name}", f"the second to use {name}":
            on.then("nobody", "POST", "/codes/use", {"code": link, "device": on.browser(who).secret})
            on.then(who, "GET", "/me", only=["games"])
    on.then("Cleo's tablet", "DELETE", f"/me/devices/{laptop.id}")
    on.then_look(host.code, "Cleo's laptop", "the token of Cleo's laptop", "Cleo's tablet")


def adopted_tokens(on):
    single = on.keep("a token that one adopted", on.room(Program.create(on.url, "Eva")))
    shared = on.keep("a token that two adopted", single.invite("Finn"))
    eva, finn, gus = (on.browser(f"{name}'s phone") for name in ("Eva", "Finn", "Gus"))
    assert eva.adopt(single) + finn.adopt(shared) + gus.adopt(shared) == ["adopted"] * 3
    on.keep("Eva's laptop", eva.another_device())
    gus.post("/me/name", name="Gus")
    on.room(gus.create("Gus"))
    start(single)
    on.then("Eva's laptop", "DELETE", f"/me/devices/{eva.id}")
    on.then_look(single.code, "a token that one adopted", "Eva's laptop")
    on.then("Gus's phone", "DELETE", "/me")
    on.then_look(single.code, "a token that two adopted", "Finn's phone", "Gus's phone")


def joined_persons(on):
    phone, laptop, third = (on.browser(f"Hana's {name}") for name in ("phone", "laptop", "tablet"))
    host = on.room(phone.create("Hana"))
    other = laptop.join(host.code, "Hana")
    on.token("the token of Hana's laptop", laptop, host.code)
    win(host, other)
    host.do("order_seats", order=[1, 0])
    start(host)
    play_turn([other, host])
    play_turn([other, host])
    host.do("resign", game=2, seat=1)
    host.do("rematch")
    assert laptop.post("/me/joins", code=phone.post("/me/recovery")["url"])["joined"]

    on.room(third.create("Hanna"))
    assert not third.post("/me/joins", code=phone.post("/me/codes")["code"])["joined"]
    on.then("Hana's laptop", "POST", f"/me/joins/{phone.home()['me']['joins'][0]['id']}", {"agree": True})
    on.then_look(on.rooms[-1], "Hana's phone")
    on.then_look(host.code, "Hana's tablet")


def lent_seats(on):
    ivo, jo, kim = (on.browser(f"{name}'s phone") for name in ("Ivo", "Jo", "Kim"))
    host = on.room(ivo.create("Ivo"))
    code, seat_of_jo = host.code, jo.join(host.code, "Jo")
    kim.join(code, "Kim")
    start(host)
    borrower = on.keep("the borrower of Kim's seat", come_back(on.url, code, "Kim", host))
    on.keep("the borrower's second device", borrower.another_device())
    on.token("the borrower's token", borrower, code)
    on.keep("a device that Jo let in", come_back(on.url, code, "Jo", seat_of_jo))
    asker = on.browser("a device that asks for Ivo's seat").join(code, "Ivo", seat=0)
    host.do("remove", member=on.browser("a removed person").join(code, "Lou", watch=True).get()["me"])
    on.then_do("Jo's phone", code, "answer_seat_request", member=asker.get()["me"], agree=True)
    on.then_do("the borrower of Kim's seat", code, "reclaim")
    on.then_do("Kim's phone", code, "reclaim")
    on.then_look(code, "a device that asks for Ivo's seat", "Kim's phone", "the borrower of Kim's seat")
    on.then_look(code, "the borrower's second device", "the borrower's token")


def guests_and_leavers(on):
    """Each wins a game and leaves. Two have come back, and two come back later."""
    mia = on.browser("Mia's phone")
    host = on.room(mia.create("Mia"))
    code = host.code

    def beat_mia(winner):
        host.do("order_seats", order=[1, 0])
        start(host)
        play_turn([winner, host])
        host.do("resign", game=host.get()["game"], seat=1)
        host.do("rematch")
        winner.do("remove", member=host.get()["seats"][0]["member"])

    ned, ola = on.browser("Ned's phone"), on.browser("Ola's phone")
    for browser, name in (ned, "Ned"), (ola, "Ola"):
        beat_mia(browser.join(code, name))
    for name in "Pia", "Quinn":
        host.do("add_player", name=name)
        beat_mia(host)
    ned.join(code, "Ned")
    host.do("add_player", name="Pia")
    on.then("Ola's phone", "POST", f"/rooms/{code}/join", {"name": "Ola", "device": ola.secret, "watch": True}, [])
    on.then_do("Mia's phone", code, "add_player", name="Quinn")
    on.then_look(code, "Ola's phone")

    host = on.room(mia.create("Mia"))
    host.do("add_player", name="Rae")
    win(host, host)
    host.do("start")
    on.keep("the device of a former guest", Browser(on.url)).join(host.code, "Rae", seat=1)
    host.do("answer_seat_request", member=host.get()["watchers"][0]["member"], agree=True)


def a_circle(on):
    sam = on.keep("Sam, a keeper", Fellow.found(on.url, "Sam", utc_offset=60))
    on.room(sam.first_room)
    on.circles.append(sam.path)
    tess, uma, vic = (on.keep(f"{name}, a member", sam.bring(name)) for name in ("Tess", "Uma", "Vic"))
    barred = on.keep("a barred person", sam.bring("Wes"))
    sam.do("remove_member", member=barred.member)
    sam.do("set_keeper", member=tess.member, keeper=True)
    uma.do("add_guest", name="Zoë 🦊")
    for night in range(2):
        sam.do(sam.round_for_all())
        for players in tables_of([sam, tess, uma, vic]):
            by_seat = {seat: each for each in players for seat in each.get()["yours"]}
            for _ in by_seat:
                play_turn(by_seat)
            end_now(players)
            on.room(players[0])
        if not night:
            sam.do("end_night", rounds=sam.view()["rounds"])
    on.room(beat(vic, tess)[0])
    on.keep("a television", sam.bring("Television", screen=True))
    newcomer = on.keep("Vic, carried on", sam.bring("Vic"))
    carried = newcomer.member
    sam.do("carry_on", member=carried, earlier=vic.member)
    on.room(sam.at(sam.do("new_game", players=[tess.member])))

    link = f"/circle-links/{sam.view()['code']}"
    on.then("nobody", "POST", link, {"name": "Wes", "device": barred.secret})
    on.then("Uma, a member", "POST", f"{sam.path}/commands", command("configure_circle", name="Mine"))
    on.then("Tess, a member", "POST", f"{sam.path}/commands", command("undo_carry", member=carried))
    on.then("Vic, carried on", "GET", sam.path, only=["me", "members", "carries"])
    on.then("Vic, carried on", "GET", f"{sam.path}/standings")


def cut_short(on):
    """A deletion, a join and a removal, whose rooms have yet to hear of them: a trigger holds the rooms back."""
    xia = on.keep("Xia, a keeper", Fellow.found(on.url, "Xia"))
    on.circles.append(xia.path)
    evicted = on.keep("a person being evicted", xia.bring("Yan"))
    table = on.room(begin(xia, evicted)[0])
    play_turn([table, evicted.at(table.code)])
    on.token("the token of a person being evicted", evicted, table.code)
    lobby = on.room(xia.first_room)
    deleted, joined = on.browser("a person being deleted"), on.browser("a person being joined")
    deleted.join(lobby.code, "Zed")
    on.token("the token of a person being deleted", deleted, lobby.code)
    own = on.room(joined.create("Xia"))

    held = ", ".join(f"'{each.code}'" for each in (table, lobby, own))
    on.sql(f"CREATE TRIGGER hold BEFORE INSERT ON changes WHEN NEW.room IN ({held}) BEGIN SELECT json('{{'); END")
    xia.do("remove_member", member=evicted.member)
    deleted.call("DELETE", "/me")
    assert joined.post("/me/joins", code=xia.post("/me/recovery")["url"])["joined"]
    on.unfinished = [
        lambda: evicted.at(table.code).request("GET").is_error,
        lambda: len(lobby.get()["seats"]) == 1,
        lambda: xia.at(own.code).request("GET").is_success,
    ]


def an_owed_push(on, phone):
    """Comes last, since the push is due in eight seconds."""
    abe, bea = on.browser("Abe's phone"), on.browser("Bea's subscribed phone")
    host = on.room(abe.create("Abe"))
    players = [host, bea.join(host.code, "Bea")]
    start(host)
    assert on.request("Bea's subscribed phone", "PUT", "/me/push", phone.subscription(on.url, "de")).is_success
    play_turn(players)


def main():
    name, program = sys.argv[1:]
    target = FOLDER / f"{name}.sqlite"
    if target.exists():
        sys.exit(f"{target} already exists, and a released fixture never changes.")
    with PushService() as service:
        server, phone = Server(push_services=service.url), service.phone()
        server.program = program
        with server:
            on = Recording(server)
            tokens_alone(on)
            if has_persons := "/api/me" in HTTP.get(f"{server.url}/openapi.json").json()["paths"]:
                for scene in devices_and_links, adopted_tokens, joined_persons, lent_seats, guests_and_leavers:
                    scene(on)
                a_circle(on)
                cut_short(on)
                an_owed_push(on, phone)
            server.kill()
            killed_at = time.time()
            assert not phone.tries
            on.sql("DROP TRIGGER IF EXISTS hold")
            on.sql(f"VACUUM INTO '{server.folder / 'kept'}'")

            server.start()
            wait_for(lambda: all(is_done() for is_done in on.unfinished), "what the kill cut short")
            push = phone.next_post().words if has_persons else None
            on.ask_everything()
            target.write_bytes((server.folder / "kept").read_bytes())
    head = json.dumps({"killed_at": killed_at, "push": push, "secrets": on.secrets})
    lines = [head, *(json.dumps(step, separators=(",", ":")) for step in on.steps)]
    target.with_suffix(".jsonl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
