"""Every version opens the databases in tests/fixtures, which hold every kind of event that earlier ones stored."""

import json
import re
from typing import get_args, get_type_hints

import orjson
import pytest

from qwirkle.circles.logic.standings import ALL_TIME, head_to_head, ranked
from qwirkle.circles.logic.view import past_game
from qwirkle.circles.service.circles import read_view
from qwirkle.circles.storage import circles, standings
from qwirkle.people.service.home import visit_home
from qwirkle.review.logic.record import write_record
from qwirkle.rooms.logic.events import CallSet, RematchDropped, Rested, RoomEvent, SameMember
from qwirkle.rooms.logic.schema import Phase
from qwirkle.rooms.storage.archive import games_before
from qwirkle.rooms.storage.formats import EVENT_FORMAT, read_events, to_text
from qwirkle.rules.events import GameEvent
from tests.push.family import Family, Relative
from tests.support.cluster import SOMEONE, Cluster, Follower, Guest, applicant
from tests.support.databases import FIXTURES, RELEASES, copy_of, expected_of, load_fixture, sql
from tests.support.push_service import PushService

LONG_AFTER = 1_900_000_000.0
# No release has stored these yet.
NEW_EVENTS = [
    Rested(("paused", "away"), 12.5),
    Rested((), None),
    SameMember(1, 4),
    SameMember(1, None),
    CallSet(None),
    RematchDropped(),
]


def like(old, new):
    """The new value without the fields that were added since the old."""
    if isinstance(old, dict) and isinstance(new, dict):
        if "played_by" in new:
            new = new | {"device": new["played_by"]}  # Its name up to version 1.1.
        return {key: like(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(like, old, new))
    return new


def without_waits(view):
    """They are not stored, and don't count the years for which the fixture's server was down."""
    return view | {"host_claim_at": None, "turn": view["turn"] and view["turn"] | {"help_at": None}}


@pytest.fixture(params=FIXTURES, ids=lambda path: path.stem)
def rooms(request, database, tmp_path):
    """What is expected of the rooms of a fixture, which is now in `database`, with the tables of its own version."""
    load_fixture(request.param, database, tmp_path)
    return expected_of(request.param)


def check_views(cluster, rooms):
    for room in rooms:
        for person in room["people"]:
            old, new = person["view"], Guest(cluster, room["code"], person["token"]).get()
            assert without_waits(like(old, new)) == without_waits(old)


def test_the_fixtures_hold_every_phase_and_every_kind_of_event(tmp_path):
    stored = [
        events
        for fixture in FIXTURES + RELEASES
        for (events,) in sql(copy_of(fixture, tmp_path), "SELECT events FROM changes")
    ]
    kinds = {kind for event in get_args(RoomEvent | GameEvent) for kind in get_args(get_type_hints(event)["type"])}
    assert kinds - set(re.findall(r'"type":"(\w+)"', "".join(stored))) == {event.type for event in NEW_EVENTS}
    phases = {room["people"][0]["view"]["phase"] for fixture in FIXTURES for room in expected_of(fixture)}
    assert phases == set(get_args(Phase))


def test_the_events_that_no_fixture_holds_are_read_as_they_were_written():
    assert read_events(to_text(NEW_EVENTS), EVENT_FORMAT) == NEW_EVENTS


def test_an_old_database_shows_what_it_showed_with_its_snapshots_and_without(database, rooms):
    with Cluster(database, now=LONG_AFTER) as cluster:
        check_views(cluster, rooms)
        sql(database, "DELETE FROM snapshots")
        cluster.restart()
        check_views(cluster, rooms)


def test_the_seats_of_an_old_database_become_persons_with_all_their_games(database, rooms):
    with Cluster(database, now=LONG_AFTER) as cluster:
        service = cluster.services[0]
        for number, room in enumerate(rooms):
            for place, old in enumerate(room["people"]):
                secret = f"browser {number} {place}"
                adoption = service.rooms.adopt(applicant(secret), room["code"], old["token"])
                assert cluster.run(adoption) == "adopted"
                home, view = cluster.run(visit_home(service.database, cluster.credential(secret))), old["view"]
                (row,) = home["games"] + home["finished"]
                assert (row["phase"], row["yours"]) == (view["phase"], view["yours"])
                assert row["borrowed"] == (view["loan"] == "borrowed")
                assert [seat["score"] for seat in row["seats"]] == [seat["score"] for seat in view["seats"]]


def test_an_old_databases_finished_games_get_the_dates_on_which_they_ended(database, rooms):
    sql(database, "UPDATE changes SET at = at + version")
    had_dates = sql(database, "SELECT room FROM games WHERE summary LIKE '%finished_at%'")
    with Cluster(database, now=LONG_AFTER) as cluster:
        for (code,) in sql(database, "SELECT room FROM games"):
            (game,) = cluster.run(cluster.services[0].database.read(games_before, code, 2))
            changes = sql(database, "SELECT at, events FROM changes WHERE room = :code ORDER BY version", code=code)
            ended_at = next(at for at, events in changes if '"ended"' in events)
            assert game["finished_at"] <= ended_at if had_dates else game["finished_at"] == ended_at


def test_an_old_database_still_has_its_reviews(database, rooms):
    ((code, number, kept),) = sql(database, "SELECT room, number, review FROM games WHERE review IS NOT NULL")
    with Cluster(database, now=LONG_AFTER) as cluster:
        while not (review := cluster.run(cluster.services[0].reviews.progress(code, number, SOMEONE)).review):
            pass
    moves = [[turn["made"]["placements"] for turn in each["turns"]] for each in (json.loads(kept), review)]
    assert json.dumps(moves[0]) == json.dumps(moves[1])


def test_an_old_database_knows_its_repeats_and_its_games_are_played_to_the_end(database, rooms):
    with Cluster(database, now=LONG_AFTER) as cluster:
        for room in rooms:
            guests = [Guest(cluster, room["code"], person["token"]) for person in room["people"]]
            assert guests[0].do(room["receipt"]["command"]) == room["receipt"]["version"]
            if guests[0].get()["phase"] == "lobby":
                guests[0].do("remove", member=1)
                guests[0].do("start")
            for guest in guests:
                Follower(guest)
            while turn := guests[0].get()["turn"]:
                if mover := next((guest for guest in guests if turn["seat"] in guest.get()["yours"]), None):
                    mover.move()
                else:
                    cluster.let_pass(2)
                    assert room["code"] in cluster.attend()
            for number in range(guests[0].get()["game"]):
                game = cluster.run(cluster.services[0].reviews.game(room["code"], number + 1))
                assert write_record(game.players, game.log)


def past_of(connection, circle_id):
    circle = circles.find(connection, circle_id)
    return {
        "standings": ranked(circle, standings.lines(connection, circle.id, ALL_TIME)),
        "duels": head_to_head(circle, 0, standings.duels(connection, circle.id, ALL_TIME, [0])),
        "results": [past_game(*row) for row in standings.results_before(connection, circle.id, circle.games + 1)],
    }


def pages_of(relative):
    """Their home, and each of their circles with its standings and games."""
    family, device = relative.family, relative.device
    run, database = family.run, family.services[0].database
    home = run(visit_home(database, device))
    views = [run(database.read(read_view, row["id"], device.person, family.now)) for row in home["circles"]]
    pasts = [run(database.read(past_of, view["id"])) for view in views]
    return orjson.loads(orjson.dumps({"home": home, "circles": views, "pasts": pasts}))


@pytest.mark.parametrize("fixture", [each for each in FIXTURES if each.stem != "1.0.0"], ids=lambda path: path.stem)
def test_an_old_database_has_its_persons_and_circles_and_sends_the_pushes_that_it_owed(fixture, database, tmp_path):
    load_fixture(fixture, database, tmp_path)
    (old,) = [room for room in expected_of(fixture) if "persons" in room]
    with PushService() as service, Family(database, service, now=old["at"]) as family:
        ada, ben, _ = relatives = [Relative(family, "Someone") for _ in old["persons"]]
        for relative, (secret, pages) in zip(relatives, old["persons"].items(), strict=True):
            relative.secret = secret
            assert like(pages, pages_of(relative)) == pages
            # The push service that it names is long gone.
            moved = {"endpoint": relative.phone.endpoint, "device": relative.device.id, **relative.phone.keys}
            change = "UPDATE subscriptions SET endpoint = :endpoint, p256dh = :p256dh, auth = :auth"
            sql(database, f"{change}, service = :service WHERE device = :device", service=service.url, **moved)
        family.wait(2)
        assert [title for title, _ in ben.phone.take()] == ["Ada lädt dich zu einem Spiel ein"]

        (circle,) = pages_of(ada)["circles"]
        table = Guest(family, circle["tables"][0]["code"], ada.secret)
        for seat in table.get()["yours"]:
            table.do("resign", game=1, seat=seat)
        (past,) = pages_of(ada)["pasts"]
        assert {row["name"]: (row["games"], row["wins"]) for row in past["standings"]} == {
            "Ada": (2, 1),
            "Ben": (2, 1),
            "Zoë 🦊": (1, 0),
        }
