"""The link of the call that friends are on."""

import logging

import pytest
from pydantic import TypeAdapter, ValidationError

from qwirkle.core.logic.calls import CallLink
from tests.support.circles import Fellow, club
from tests.support.client import HTTP, Player, command, error_of, play_turn, table
from tests.support.databases import all_rows
from tests.support.people import end_now

MEET = "https://meet.google.com/abc-defg-hij"
ZOOM = "https://us02web.zoom.us/j/81234567890?pwd=aBc123.1"
TEAMS = "https://teams.microsoft.com/l/meetup-join/19%3ameeting_Zm9v%40thread.v2/0?context=%7b%22Tid%22%7d"
FACETIME = "https://facetime.apple.com/join#v=1&p=aB+/c&k=dE_f-"
OWN = "https://calls.example.org/family"

link_in = TypeAdapter(CallLink).validate_python


@pytest.mark.parametrize(
    ("pasted", "link"),
    [
        (f" \t{MEET}\u00a0\r\n", MEET),
        ("meet.google.com/abc-defg-hij", MEET),
        ("To join, open meet.google.com/abc-defg-hij, or dial in.", MEET),
        ("Https://Meet.Google.com/abc-defg-hij", MEET),
        (f"Ada is inviting you to a meeting.\n\nJoin\n{ZOOM}\n\nFind your number: https://us02web.zoom.us/u/k", ZOOM),
        (f"Need help?<https://aka.ms/JoinTeamsMeeting>\nJoin now<{TEAMS}>\nMeeting ID: 123", TEAMS),
        (f"\u202a{FACETIME}\u202c", FACETIME),
        (f"We are here ({OWN}). Come!", OWN),
        (f"[our call]({OWN})", OWN),
        (f"Rejoins-nous : \u00ab{OWN}\u00bb", OWN),
        (f"Komm zu \u201e{OWN}\u201c", OWN),
        ("calls.example.org/family", OWN),
        ("https://calls.example.org:8443/a_(b)", "https://calls.example.org:8443/a_(b)"),
        ("https://z\u043e\u043em.us/j/1", "https://xn--zm-fmca.us/j/1"),
    ],
)
def test_the_link_is_found_in_what_people_paste(pasted, link):
    assert link_in(pasted) == link


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        "Call me",
        "ada@example.org",
        "https://",
        "https://family",
        "http://meet.google.com/abc-defg-hij",
        "zoommtg://zoom.us/j/1",
        "javascript:alert(1)",
        "https://zoom.us@elsewhere.example/j/1",
        "https://calls.example.org/\ud800",
        f"{OWN}/{'x' * 1000}",
        f"{OWN} {'x' * 8000}",
    ],
    ids=lambda pasted: ascii(pasted[:40]),
)
def test_anything_else_is_refused(pasted):
    with pytest.raises(ValidationError):
        link_in(pasted)


def test_the_hosts_link_reaches_those_in_the_room_and_nobody_else(server, caplog):
    caplog.set_level(logging.INFO)
    ada, ben = players = table(server.url)
    assert error_of(ada.send(command("set_call", call="http://calls.example.org/family"))) == (422, "bad_call")
    assert error_of(ben.send(command("set_call", call=OWN))) == (403, "not_host")
    with ben.socket() as socket:
        assert socket.reach(ada.do("set_call", call=f"Passcode 4711: {OWN}"))["call"] == OWN
    play_turn(players)
    end_now(players)
    outside = [f"/r/{ada.code}", *(f"/api/rooms/{ada.code}/{path}" for path in ("door", "players", "faces"))]
    inside = ["/api/me", *(f"/api/rooms/{ada.code}/{path}" for path in ("games", "games/1/record", "chat"))]
    answers = [HTTP.get(server.url + path) for path in outside]
    answers += [HTTP.get(server.url + path, headers={"Authorization": f"Bearer {ben.secret}"}) for path in inside]
    assert [(each.status_code, "calls.example" in each.text) for each in answers] == [(200, False)] * 8
    assert "calls.example" not in caplog.text
    rows = {str(name): str(rows) for name, rows in all_rows(server.database).items()}
    assert [name for name in rows if "calls.example" in rows[name] or "Passcode" in rows[name]] == ["changes"]
    assert "Passcode" not in rows["changes"]

    server.restart()
    assert ben.get()["call"] == OWN
    ada.do("set_call", call=None)
    assert ben.get()["call"] is None


def test_a_circles_link_is_at_its_tables_whether_it_came_before_or_after_them(server):
    ada, ben = fellows = club(server.url, 2)
    ada.do("configure_circle", call=MEET)
    ada.do("configure_circle", locked=False)
    ada.do(ada.round_for_all())
    assert [each.view()["call"] for each in fellows] == [MEET, MEET]
    assert "meet.google" not in HTTP.get(f"{server.url}/api/circle-links/{ada.view()['code']}").text
    with ben.table().socket() as socket:
        assert socket.view["call"] == MEET
        for call in (ZOOM, None):
            ada.do("configure_circle", call=call)
            socket.view_where(lambda view, call=call: view["call"] == call)
            assert ben.view()["call"] == call


def test_a_new_circle_keeps_its_first_rooms_call(server):
    host = Player.create(server.url)
    host.do("set_call", call=OWN)
    keeper = Fellow(server.url, host.secret)
    keeper.door = keeper.post(f"/rooms/{host.code}/circle", name="The family")["circle"]
    assert keeper.view()["call"] == OWN
