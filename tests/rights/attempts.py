"""For each line of docs/rights.md: the scene in which it can succeed, and what is sent.

A key is a route, socket or command, with its case where it has several.
"""

from collections.abc import Callable
from typing import NamedTuple

from tests.rights.scenes import BEN, CLEO, Scene
from tests.support.client import HTTP, best_move, command
from tests.support.people import Browser

OWN, OTHER = "Their own", "Another's"


class Attempt(NamedTuple):
    scene: Callable[[Scene], None]
    fields: Callable[[Scene], dict]
    """The body, or for a `GET` the query."""


def at(scene, made=lambda _: {}, **fixed):
    return Attempt(scene, lambda s: fixed | made(s))


def each(attempt, names):
    return dict.fromkeys((name.strip() for name in names.split(",")), attempt)


def turn(s):
    return {"turn": s.turn}


def mine(s):
    return {"member": s.member}


def page(s):
    return {"page": s.url}


def device(s):
    return {"device": s.me.secret}


def piece(s):
    return {"turn": s.turn, "pieces": s.a_piece}


def move(s):
    return {"turn": s.turn, "placements": best_move(s.view)["placements"]}


def first_move(s):
    return {"placements": s.first_move["placements"]}


def cleos_code(s):
    return {"code": s.cleo.post("/me/codes")["code"]}


def answer(s):
    return {"ids": [s.values["id"]], "agree": True}


def puzzle(s):
    today = HTTP.get(f"{s.url}/api/puzzle").json()
    view = {"turn": {"number": 0, "seat": 0}, "seats": [today], **today}
    return {"date": today["date"], "placements": best_move(view)["placements"]}


ATTEMPTS = {
    **each(at(Scene.lobby), "GET /healthz, GET /api/admission, GET /api/puzzle, GET /api/seats"),
    **each(at(Scene.lobby), "GET /api/cookie/devices, PUT /api/cookie/devices, DELETE /api/cookie/devices"),
    **each(at(Scene.lobby, puzzle), "POST /api/puzzle/draft, POST /api/puzzle/attempts"),
    "POST /api/judge": at(Scene.lobby, board=[], hand=["red star"], placements=[]),
    "POST /api/rooms": at(Scene.lobby, device, name="Eve", variant="classic"),
    **each(at(Scene.lobby), "GET ROOM/door, GET ROOM/players, GET ROOM/faces"),
    "POST ROOM/join": at(Scene.lobby, device, name="Eve"),
    **each(at(Scene.circle), "GET LINK, GET LINK/faces"),
    "POST LINK": at(Scene.circle, device, name="Eve"),
    **each(at(Scene.lobby, cleos_code), "POST /api/codes/look, POST /api/me/joins"),
    "POST /api/codes/use": at(Scene.lobby, lambda s: cleos_code(s) | {"device": Browser(s.url).secret}),
    "POST /api/me/seats": at(
        Scene.lobby, lambda s: {"seats": [{"code": c, "token": t} for c, t in s.cleo.tokens.items()]}
    ),
    # "That's me"
    "POST ROOM/requests": at(Scene.lobby, member=CLEO),
    "POST ROOM/circle/requests": at(Scene.lobby_of_members),
    "POST LINK/requests": at(Scene.circle, member=CLEO),
    ("GET /api/requests/{id}", OWN): at(Scene.i_have_asked),
    ("DELETE /api/requests/{id}", OWN): at(Scene.i_have_asked),
    **each(at(Scene.seat_asked), "GET /api/requests/{id}, DELETE /api/requests/{id}, GET /api/me/requests"),
    ("POST /api/me/requests", "Another's seat, while they are here"): at(Scene.seat_asked_with_cleo_here, answer),
    ("POST /api/me/requests", "Another's seat, while only the host is here"): at(
        Scene.seat_asked_with_the_host_here, answer
    ),
    ("POST /api/me/requests", "Another's seat, while both are away"): at(Scene.seat_asked, answer),
    ("POST /api/me/requests", "Another's place in the circle, while a keeper is here"): at(
        Scene.place_asked_with_the_keeper_here, answer
    ),
    ("POST /api/me/requests", "Another's place in the circle, while no keeper is here"): at(Scene.place_asked, answer),
    "DELETE /api/me/requests/{id}": at(Scene.seat_lent),
    "ask_for_seat": at(Scene.lobby, seat=CLEO),
    "answer_seat_request": at(Scene.seat_asked_by_a_watcher, lambda s: {"member": s.asking_member}, agree=True),
    # As a person
    **each(
        at(Scene.lobby), "GET /api/me, socket /api/me/socket, GET /api/me/games, GET /api/me/losses, DELETE /api/me"
    ),
    **each(at(Scene.lobby), "POST /api/me/codes, POST /api/me/recovery, POST /api/me/games/{code}"),
    **each(at(Scene.subscribed), "GET /api/me/push, DELETE /api/me/push, POST /api/me/push/test"),
    "PUT /api/me/push": at(Scene.lobby, lambda s: s.push_service.phone().subscription(f"{s.url}/")),
    **each(at(Scene.lobby), "GET /api/me/agenda, DELETE /api/me/removals/{code}"),
    "POST /api/me/choices": at(Scene.lobby, choices={"marks": True}),
    "POST /api/me/name": at(Scene.lobby, name="Eve"),
    ("DELETE /api/me/devices/{id}", OWN): at(Scene.my_device),
    ("DELETE /api/me/devices/{id}", OTHER): at(Scene.cleos_device),
    ("POST /api/me/joins/{id}", OWN): at(Scene.join_asked_of_me, agree=True),
    ("POST /api/me/joins/{id}", OTHER): at(Scene.join_asked_of_cleo, agree=True),
    # In a room
    **each(at(Scene.lobby), "GET ROOM, socket ROOM/socket, GET ROOM/chat, GET ROOM/circle, DELETE ROOM"),
    **each(at(Scene.lobby), "sit, leave, reclaim, configure, shuffle_seats, start"),
    **each(at(Scene.cleos_turn), "GET ROOM/history, GET ROOM/nudge, come_back"),
    **each(at(Scene.finished), "GET ROOM/games, GET GAME/record, GET GAME/review, propose_rematch, rematch"),
    "GET ROOM/invite": at(Scene.lobby, page),
    "POST ROOM/commands": at(Scene.lobby, **command("say", text="Hello")),
    "POST ROOM/circle/knock": at(Scene.lobby_of_a_circle),
    "POST ROOM/circle": at(Scene.lobby, name="The club"),
    "POST GAME/turns/{index}/draft": at(Scene.finished, first_move),
    "POST GAME/turns/{index}/attempt": at(Scene.finished, first_move, type="play"),
    "say": at(Scene.lobby, text="Hello"),
    "react": at(Scene.lobby, reaction="clap"),
    "add_player": at(Scene.lobby, name="Kit"),
    "add_bot": at(Scene.lobby, level="easy"),
    "order_seats": at(Scene.lobby, order=[2, 1, 0]),
    "set_pace": at(Scene.lobby, pace="days"),
    "lock": at(Scene.lobby, locked=True),
    "set_call": at(Scene.lobby, call="https://calls.example.org/family"),
    ("rename", OWN): at(Scene.lobby, mine, name="Eve"),
    ("rename", OTHER): at(Scene.lobby, member=CLEO, name="Eve"),
    ("stand", OWN): at(Scene.lobby, mine),
    ("stand", OTHER): at(Scene.lobby, member=CLEO),
    ("remove", OWN): at(Scene.lobby, mine),
    ("remove", OTHER): at(Scene.lobby, member=CLEO),
    ("play", OWN): at(Scene.my_turn, move),
    ("play", OTHER): at(Scene.cleos_turn, move),
    ("trade", OWN): at(Scene.my_turn, piece),
    ("trade", OTHER): at(Scene.cleos_second_turn, piece),
    ("reroll", OWN): at(Scene.my_roll, piece),
    ("reroll", OTHER): at(Scene.cleos_roll, piece),
    ("hint", OWN): at(Scene.my_turn, turn),
    ("hint", OTHER): at(Scene.cleos_turn, turn),
    ("GET ROOM/hint", OWN): at(Scene.my_hint),
    ("GET ROOM/hint", OTHER): at(Scene.cleos_hint),
    ("ask_take_back", OWN): at(Scene.i_have_played),
    ("ask_take_back", OTHER): at(Scene.my_turn),
    ("resign", OWN): at(Scene.cleos_turn, game=1, seat=1),
    ("resign", OTHER): at(Scene.cleos_turn, game=1, seat=0),
    ("sit_out", OWN): at(Scene.cleos_turn, mine, out=True),
    ("sit_out", OTHER): at(Scene.cleos_turn, member=CLEO, out=True),
    "answer_take_back": at(Scene.take_back_asked, lambda s: {"request": s.view["take_back"]["request"]}, agree=True),
    "propose_end": at(Scene.cleos_turn, game=1, ending="agreed"),
    "answer_end": at(Scene.end_proposed, lambda s: {"request": s.view["end_proposal"]["request"]}, agree=True),
    "nudge": at(Scene.cleos_turn, turn),
    "pause": at(Scene.clock_runs, paused=True),
    "put_off": at(Scene.cleos_turn, put_off=True),
    "rematch_without": at(Scene.rematch_unanswered),
    "claim_host": at(Scene.cleo_is_idle),
    **each(at(Scene.cleo_is_idle, turn), "skip, mind"),
    # In a circle
    **each(at(Scene.circle), "GET CIRCLE, socket /api/me/socket?circle={circle}, replace_link"),
    **each(at(Scene.circle), "GET CIRCLE/results, GET CIRCLE/results.csv"),
    **each(at(Scene.circle, period="all"), "GET CIRCLE/standings, GET CIRCLE/standings/{member}"),
    "GET CIRCLE/invite": at(Scene.circle, page),
    "POST CIRCLE/commands": at(Scene.circle, **command("add_guest", name="Kit")),
    "new_game": at(Scene.circle, players=[CLEO]),
    "decline": at(Scene.circle, lambda s: {"room": s.keeper.do("new_game", players=[BEN])}),
    "start_round": at(Scene.circle, rounds=0, players=[BEN, CLEO]),
    "move_player": at(Scene.cleo_dealt_in, rounds=0, member=CLEO),
    "deal_in": at(Scene.circle, rounds=0, member=CLEO, playing=True),
    "mix_tables": at(Scene.circle, rounds=0),
    "set_rules": at(Scene.circle, hints=True),
    "answer_knock": at(Scene.latecomer_knocks, knock=0, agree=True),
    "end_night": at(Scene.circle, rounds=0),
    "add_guest": at(Scene.circle, name="Kit"),
    ("rest", OWN): at(Scene.circle, mine, resting=True),
    ("rest", OTHER): at(Scene.circle, member=CLEO, resting=True),
    ("remove_member", OWN): at(Scene.circle, mine),
    ("remove_member", OTHER): at(Scene.circle, member=CLEO),
    "set_keeper": at(Scene.circle, member=CLEO, keeper=True),
    "carry_on": at(Scene.newcomer_in_the_circle, lambda s: {"member": s.newcomer}, earlier=CLEO),
    "undo_carry": at(Scene.cleo_carried_on, lambda s: {"member": s.newcomer}),
    "configure_circle": at(Scene.circle, locked=True),
    # On the server
    **each(
        at(Scene.lobby), "GET /api/server, GET /api/server/backup, GET /api/server/people, GET /api/server/duplicates"
    ),
    **each(at(Scene.lobby), "GET /api/server/merges, GET /api/server/rooms, DELETE /api/server/rooms/{code}"),
    **each(at(Scene.cleos_device), "GET PERSON, DELETE PERSON, POST PERSON/links, DELETE PERSON/devices/{id}"),
    "POST /api/server": at(Scene.lobby, open_to_all=False),
    "POST PERSON": at(Scene.cleos_device, owner=True),
    "POST /api/server/merges": at(Scene.two_cleos, lambda s: s.merge),
    "DELETE /api/server/merges/{id}": at(Scene.cleos_merged),
    "POST /api/server/rooms/{code}/links": at(Scene.lobby, member=CLEO),
}
