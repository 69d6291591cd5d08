"""Whatever persons do in rooms and circles, results stay as they were, and a right that was taken away opens nothing.

It speaks only the public interface, and keeps its own account of who may still do what.
"""

import re
import secrets
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import NamedTuple

import pytest

from tests.support.circles import Fellow
from tests.support.client import HTTP, Player, best_move, command
from tests.support.people import Browser
from tests.support.rights import ask, gets_closed, greeted, is_shut_out
from tests.support.servers import ThreadServer

ROUNDS = 4
MOST_ROOMS = 4


class Right(NamedTuple):
    secret: str
    kind: str
    """`me`, `room` or `circle`, which a secret opens; or `link`, which it is."""
    place: str = ""


@dataclass(eq=False)
class Person:
    """One with no device is a script, which has a `key` and room tokens."""

    name: str
    devices: list
    key: str = field(default_factory=lambda: fresh())
    rooms: list = field(default_factory=list)
    former_rooms: list = field(default_factory=list)
    in_circle: bool = False
    issued: dict = field(default_factory=dict)
    """Their tokens and links, each with the device that it came from."""


class World:
    def __init__(self, url, chance):
        self.url, self.chance, self.names = url, chance, (f"Player {number}" for number in count())
        self.ended, self.facts, self.tables = [], {}, set()
        self.keeper = Fellow.found(url, "Keeper")
        self.circle, code = self.keeper.door["id"], self.keeper.first_room.code
        self.founder = Person("Keeper", [self.keeper.secret], rooms=[code], in_circle=True)
        self.people = [self.founder]
        self.tables.add(code)
        self.routes = self.guarded_routes(code)

    # The account

    def rights(self, person):
        places = [("me", ""), *(("room", code) for code in person.rooms)]
        places += [("circle", self.circle)] * person.in_circle
        return [*(Right(device, *place) for device in person.devices for place in places), *person.issued]

    def rooms(self):
        return list(dict.fromkeys(code for person in self.people for code in person.rooms))

    def inside(self, code):
        return [person for person in self.people if code in person.rooms]

    def seat(self, person, code):
        return Player(self.url, code, next(each.secret for each in self.rights(person) if each.place == code))

    def host(self, code):
        seats = (self.seat(person, code) for person in self.inside(code))
        return next(seat for seat in seats if (view := seat.get())["me"] == view["host"])

    def browser(self, person):
        return Browser(self.url, self.chance.choice(person.devices))

    def pick(self, choices):
        choices = list(choices)
        return self.chance.choice(choices) if choices else None

    def with_devices(self, at_least=1):
        return [person for person in self.people if len(person.devices) >= at_least]

    def newcomer(self, devices=1):
        self.people.append(Person(next(self.names), [fresh() for _ in range(devices)]))
        return self.people[-1]

    def enter(self, person, path, **fields):
        device = self.pick(person.devices)
        body = {"name": person.name} | ({"device": device} if device else {"key": person.key}) | fields
        response = HTTP.post(f"{self.url}/api{path}", json=body)
        if response.is_error:
            assert response.status_code in (403, 409), response.text
            return None
        code = response.json().get("code") or path.split("/")[2]
        person.issued[Right(response.json()["token"], "room", code)] = device
        self.admit(person, code)
        return code

    def admit(self, person, code):
        """Their devices open the room again. The tokens that ended do not."""
        person.rooms += [code] * (code not in person.rooms)
        self.ended = [each for each in self.ended if not (each.place == code and each.secret in person.devices)]

    # Giving

    def open_room(self):
        return len(self.rooms()) < MOST_ROOMS and self.enter(self.newcomer(), "/rooms", variant="classic")

    def open_table(self):
        person = self.pick(each for each in self.people if each.in_circle)
        if len(self.rooms()) <= MOST_ROOMS:
            new_game = command("new_game", players=[])
            code = self.browser(person).post(f"/circles/{self.circle}/commands", **new_game)["room"]
            self.tables.add(code)
            self.admit(person, code)
            return True
        return None

    def join(self):
        person = self.pick([*self.with_devices(), self.newcomer(), self.newcomer(devices=0)])
        code = self.pick(each for each in self.rooms() if each not in person.rooms)
        return code and self.enter(person, f"/rooms/{code}/join", watch=self.chance.random() < 0.3)

    def come_again(self):
        gone = [(each, code) for each in self.people for code in each.former_rooms if code not in each.rooms]
        if choice := self.pick((person, code) for person, code in gone if code in self.rooms()):
            return self.enter(choice[0], f"/rooms/{choice[1]}/join", watch=True)
        return None

    def join_circle(self):
        person = self.pick(each for each in self.with_devices() if not each.in_circle) or self.newcomer()
        browser, link = self.browser(person), f"/circle-links/{self.keeper.view()['code']}"
        person.in_circle = browser.request("POST", link, name=person.name, device=browser.secret).is_success
        return person.in_circle

    def known(self, at_least=1):
        """A secret becomes a device with its first room or circle."""
        return [each for each in self.with_devices(at_least) if each.rooms or each.former_rooms or each.in_circle]

    def add_device(self):
        person = self.pick(each for each in self.known() if each is not self.founder and len(each.devices) < 3)
        if person:
            code = self.browser(person).post("/me/codes")["code"]
            person.devices.append(Browser(self.url).use(code).secret)
            self.ended.append(Right(code, "link"))
        return person

    def make_link(self):
        person = self.pick(self.known(2) or self.known())
        browser, kind = self.browser(person), self.pick(["codes", "recovery"])
        if kind == "recovery":
            self.end([each for each in person.issued if each.place == "recovery"])
        person.issued[Right(browser.post(f"/me/{kind}")["url"], "link", kind)] = browser.secret
        return True

    def let_in(self):
        """A device lets a script into its own seat, whose token then comes from that device."""
        for person, code in self.chance.sample(places := self.places(), len(places)):
            if person.devices and (seat := self.seat(person, code).get()["you"]) is not None:
                response = HTTP.post(f"{self.url}/api/rooms/{code}/join", json={"name": person.name, "seat": seat})
                if response.is_success:
                    asker, browser = Player(self.url, code, response.json()["token"]), self.browser(person)
                    browser.at(code).do("answer_seat_request", member=asker.get()["me"], agree=True)
                    person.issued[Right(asker.token, "room", code)] = browser.secret
                    return True
        return None

    def join_persons(self):
        other, person = self.newcomer(), self.pick(each for each in self.known() if len(each.devices) < 3)
        room = self.pick(each for each in self.rooms() if each not in self.tables)
        if person and room and self.enter(other, f"/rooms/{room}/join", watch=True):
            if other.rooms[0] in person.rooms:
                return False
            code = self.browser(person).post("/me/codes")["code"]
            self.browser(other).post("/me/joins", code=code)
            asked = self.browser(person)
            asked.post(f"/me/joins/{asked.home()['me']['joins'][0]['id']}", agree=True)
            self.people.remove(other)
            person.devices += other.devices
            person.issued |= other.issued
            self.admit(person, other.rooms[0])
            return True
        return None

    def rename(self):
        person = self.pick(self.known())
        person.name = next(self.names)
        return self.browser(person).request("POST", "/me/name", name=person.name).is_success

    def play(self):
        """A whole game: a move, and then all but one resign, or all agree to stop."""
        code = self.pick(self.rooms())
        host = self.host(code)
        host.send(command("rematch"))
        if len(host.get()["seats"]) < 2:
            self.enter(self.newcomer(), f"/rooms/{code}/join")
        if host.send(command("start")).is_error:
            return False
        everyone = [self.seat(person, code) for person in self.inside(code)]
        seats, view = {each.get()["you"]: each for each in everyone}, host.get()
        mover, resigning = seats[view["turn"]["seat"]], self.chance.random() < 0.5
        mover.do(best_move(mover.get()))
        for seat in range(resigning, len(view["seats"])):
            ending = command("resign", seat=seat) if resigning else command("propose_end", ending="agreed")
            seats[seat].do(ending | {"game": view["game"]})
        assert host.get()["phase"] == "finished"
        return True

    # Taking away

    def places(self):
        return [(person, code) for person in self.people for code in person.rooms]

    def a_place(self):
        """Mostly where there is a result to spoil. The keeper's first room stays, so that there always is one."""
        places = [each for each in self.places() if each != (self.founder, self.keeper.first_room.code)]
        played = [each for each in places if ("games", each[1], 1) in self.facts]
        return self.pick(places + 3 * played) or (None, None)

    def in_rooms(self, person, *codes):
        return [each for each in self.rights(person) if each.place in codes]

    def leave(self):
        person, code = self.a_place()
        return person and self.take(self.in_rooms(person, code), lambda: self.seat(person, code).send(command("leave")))

    def remove(self):
        person, code = self.a_place()
        if person:
            host, member = self.host(code), self.seat(person, code).get()["me"]
            return self.take(self.in_rooms(person, code), lambda: host.send(command("remove", member=member)))
        return None

    def delete_room(self):
        if code := self.pick(each for each in self.rooms() if each != self.keeper.first_room.code):
            rights, host = [each for one in self.people for each in self.in_rooms(one, code)], self.host(code)
            return self.take(rights, lambda: host.request("DELETE"))
        return None

    def sign_out(self):
        if person := self.pick(self.known(2)):
            device = self.pick(each for each in person.devices if each != self.keeper.secret)
            stays = Browser(self.url, next(each for each in person.devices if each != device))
            rights = [each for each in self.rights(person) if device in (each.secret, person.issued.get(each))]
            path = f"/me/devices/{Browser(self.url, device).id}"
            return self.take(rights, lambda: stays.request("DELETE", path))
        return None

    def delete_person(self):
        if person := self.pick(each for each in self.known() if each is not self.founder):
            browser = self.browser(person)
            return self.take(self.rights(person), lambda: browser.request("DELETE", "/me"))
        return None

    def remove_from_circle(self):
        if person := self.pick(each for each in self.people if each.in_circle and each is not self.founder):
            member = self.browser(person).call("GET", f"/circles/{self.circle}")["me"]
            rights = self.in_rooms(person, self.circle, *self.tables)
            return self.take(rights, lambda: self.keeper.send("remove_member", member=member))
        return None

    def take(self, rights, request):
        """Each right has a socket open when the request comes, which also shows that it worked until then."""
        with ExitStack() as stack:
            doors = [each for each in rights if each.kind != "link"]
            sockets = [stack.enter_context(greeted(self.url, socket_of(each), each.secret)) for each in doors]
            assert "error" not in [answer for _, answer in sockets]
            if (response := request()).is_error:
                assert response.status_code in (403, 409), response.text
                return False
            for right, (socket, _) in zip(doors, sockets, strict=True):
                assert gets_closed(socket), f"the socket of {right} stays open"
        self.end(rights)
        for right in rights:
            self.check_everywhere(right)
        return True

    def end(self, rights):
        self.ended += rights
        for person in list(self.people):
            left = [each for each in self.rights(person) if each not in rights]
            if person.devices and not left:
                self.people.remove(person)
            person.devices = [each.secret for each in left if each.kind == "me"]
            person.issued = {each: device for each, device in person.issued.items() if each in left}
            person.in_circle = any(each.kind == "circle" for each in left)
            person.former_rooms += person.rooms
            person.rooms = [code for code in person.rooms if any(each.place == code for each in left)]

    # What has to hold

    def guarded_routes(self, code):
        """By what they open: all that shut out a secret which was never given to anyone."""
        routes = {"me": [], "room": [], "circle": []}
        for path, methods in HTTP.get(f"{self.url}/openapi.json").json()["paths"].items():
            kind = "circle" if "{circle}" in path else "room" if re.match(r"/api/(rooms|seats)/\{", path) else "me"
            for method in map(str.upper, methods):
                filled = fill(path, self.circle if kind == "circle" else code)
                is_public = not path.startswith("/api/") or "-links/" in path
                if not is_public and is_shut_out(ask(self.url, fresh(), method, filled)):
                    routes[kind].append((method, path))
        assert len(routes["me"]) >= 14 and len(routes["room"]) >= 15 and len(routes["circle"]) >= 7, routes
        return routes

    def check_everywhere(self, right):
        if right.kind == "link":
            assert Browser(self.url).request("POST", "/codes/use", code=right.secret, device=fresh()).status_code == 404
            return
        for method, path in self.routes[right.kind]:
            assert is_shut_out(ask(self.url, right.secret, method, fill(path, right.place))), (right, method, path)
        with greeted(self.url, socket_of(right), right.secret) as (_, answer):
            assert answer == "error", right
        if right.kind == "room":
            assert Browser(self.url).adopt(Player(self.url, right.place, right.secret)) == ["unknown"], right
            cookie = {"Cookie": f"qwirkle_seats={right.place}.{right.secret}"}
            assert HTTP.get(f"{self.url}/api/seats", headers=cookie).json()["seats"] == [], right
        if right.place:
            assert right.place not in ask(self.url, right.secret, "GET", "/api/me").text, right

    def check_ended(self):
        for right in self.ended:
            if right.kind == "link":
                self.check_everywhere(right)
            else:
                path = {"me": "/api/me", "room": "/api/rooms/", "circle": "/api/circles/"}[right.kind] + right.place
                assert is_shut_out(ask(self.url, right.secret, "GET", path)), f"{right} works again"

    def results(self):
        """Every statement of a finished game's result, by where it is made."""
        for game in self.keeper.results():
            yield ("circle", game["number"]), game | {"room": None}  # Only the room can go.
        for code in self.rooms():
            person = self.pick(self.inside(code))
            seat = self.seat(person, code)
            if not (view := seat.get())["game"] and ("games", code, 1) not in self.facts:
                continue
            for game in seat.get("/games")["games"]:
                yield ("games", code, game["number"]), game
                yield ("record", code, game["number"]), seat.get(f"/games/{game['number']}/record")
            if view["phase"] == "finished":
                yield ("view", code, view["game"]), (view["result"], [each["score"] for each in view["seats"]])
                if person.devices:
                    row = self.browser(person).row(code)
                    yield ("home", code, view["game"]), (row["winners"], row["seats"])

    def check_results(self):
        now = dict(self.results())
        for where, result in now.items():
            assert result == self.facts.setdefault(where, result), f"{where} has changed"
        rooms = self.rooms()
        lasting = [each for each in self.facts if each[0] == "circle" or (each[0] == "games" and each[1] in rooms)]
        assert [each for each in lasting if each not in now] == []


def fresh():
    return secrets.token_urlsafe(24)


def fill(path, place):
    return re.sub(r"\{\w+\}", "1", re.sub(r"\{(code|circle)\}", place or "no-such-room-here", path))


def socket_of(right):
    paths = {"me": "/api/me/socket", "room": "/api/rooms/{}/socket", "circle": "/api/me/socket?circle={}"}
    return paths[right.kind].format(right.place)


GIVING = "open_room open_table join join join come_again join_circle add_device add_device make_link make_link let_in"
CHANGING = "join_persons rename play play leave remove delete_room sign_out delete_person remove_from_circle"


@pytest.mark.parametrize("seed", [1])
def test_results_never_change_and_what_was_taken_away_opens_nothing(database, seed):
    with ThreadServer(database, seed) as server:
        world, done = World(server.url, Random(seed)), Counter()
        actions = f"{GIVING} {CHANGING}".split()
        # Chance may have had some kind refused each time so far.
        while done["rounds"] < ROUNDS or set(actions) - set(+done):
            assert done["rounds"] < 3 * ROUNDS, done
            for action in world.chance.sample(actions, len(actions)):
                done[action] += bool(accepted := getattr(world, action)())
                if accepted and action in CHANGING.split():
                    world.check_results()
                if accepted and action == "come_again":
                    world.check_ended()
            done["rounds"] += 1
        world.check_ended()
        assert {where[0] for where in world.facts} == {"circle", "games", "record", "view", "home"}
