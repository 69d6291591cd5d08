"""docs/settings.md says what the code does."""

import re

import pytest

from qwirkle.circles.logic.state import MOST_CIRCLES, MOST_IN_A_ROUND, MOST_MEMBERS
from qwirkle.core.logic.calls import LONGEST_LINK, LONGEST_PASTE
from qwirkle.core.logic.settings import Settings
from qwirkle.core.logic.texts import MAX_MESSAGE, MAX_NAME
from qwirkle.core.routes.server import MOST_CONNECTIONS_ON_WINDOWS
from qwirkle.core.routes.socket import MOST_UNREAD_REPLIES
from qwirkle.core.service.limits import (
    BYTES_A_PERSON_AN_HOUR,
    FREE_BYTES_FOR_MOVES,
    HELLO_SECONDS,
    LARGEST_MESSAGE,
    REQUEST_SECONDS,
    Limits,
    Rate,
)
from qwirkle.core.service.shares import JOBS_A_PERSON, Quota
from qwirkle.identity.routes.socket import PageSocket
from qwirkle.identity.storage.credentials import MOST_DEVICES
from qwirkle.rooms.logic.door import MAX_WATCHERS
from qwirkle.rooms.routes.socket import RoomSocket
from qwirkle.rules.pieces import HAND_SIZE
from tests.hosting.proxies import ROOT
from tests.support.client import HTTP
from tests.support.servers import ThreadServer

PAGE = (ROOT / "docs/settings.md").read_text(encoding="utf-8")
MB = 1_000_000
RATES = {
    "wrong_guesses": "Wrong codes, tokens and device secrets from an address",
    "wrong_passwords": "Wrong passwords from an address",
    "rooms": "Rooms, circles and rounds created from an address",
    "joins": "Joins and new devices from an address",
    "anonymous": "Other API requests without a token from an address",
    "old_puzzles": "Requests about puzzles over a week old from an address",
    "requests": "Requests to be let in as somebody, from an address",
    "messages": "Requests and socket messages with one token or device",
    "signs": "Live drafts and points with one token or device, counted apart from those",
    "points": "Points at the board of one person",
    "talk": "Chat messages, reactions and new names in rooms, of one person",
    "circle_commands": "Commands to circles from one person",
    "test_pushes": "Test pushes of one person",
    "person_requests": "New names, device codes, recovery links and CSV downloads of one person",
}


def table_under(heading):
    """The second column, by the first."""
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return dict(re.findall(r"^\| (.+?) \| (.+?) \|", section.replace("`", ""), re.MULTILINE)[1:])


@pytest.fixture(scope="module")
def server():
    with ThreadServer(metrics=True) as running:
        yield running


def test_every_setting_is_listed_with_its_default():
    listed = {name.removeprefix("QWIRKLE_").lower(): default for name, default in table_under("Settings").items()}
    assert list(listed) == list(Settings.model_fields)
    del listed["database"]
    as_listed = Settings(**{name: "" if default == "none" else default for name, default in listed.items()})
    assert {name: getattr(as_listed, name) for name in listed} == {
        name: Settings.model_fields[name].default for name in listed
    }


def test_every_limit_is_listed_with_its_size():
    listed = table_under("Limits")
    del listed["Nesting in JSON"]
    quota = Quota(Settings().group_size)
    at_once = f"{JOBS_A_PERSON} for a person, {quota.an_address} for an address, {quota.in_all} in all"
    rates = {name: rate for name, rate in vars(Limits(Settings())).items() if isinstance(rate, Rate)}
    stored = BYTES_A_PERSON_AN_HOUR * Settings().group_size
    assert listed == {
        **{RATES[name]: f"{rate._count:,} in {rate._seconds:,} seconds" for name, rate in rates.items()},
        "Data stored from an address, except moves": f"{stored / MB:.0f} MB an hour",
        "Free disk space that is kept for moves, with SQLite": f"{FREE_BYTES_FOR_MOVES // MB} MB",
        "A request's body or a socket's message": f"{LARGEST_MESSAGE:,} bytes",
        "A request's unfinished headers": f"{LARGEST_MESSAGE:,} bytes",
        "Time to send the headers": f"{REQUEST_SECONDS} seconds",
        "Time to send the body": f"{REQUEST_SECONDS} seconds",
        "Time for a socket to say hello": f"{HELLO_SECONDS} seconds",
        "Sockets of one person in a room": f"{RoomSocket.most_open}",
        "Sockets of one person for their home, or for a circle": f"{PageSocket.most_open}",
        "Devices of one person": f"{MOST_DEVICES}",
        "Replies that a socket has not read": f"{MOST_UNREAD_REPLIES}",
        "A name": f"{MAX_NAME} characters",
        "A chat message": f"{MAX_MESSAGE} characters",
        "A live draft": f"{HAND_SIZE} pieces",
        "A call's link": f"{LONGEST_LINK:,} characters, in a text of {LONGEST_PASTE:,}",
        "Connections to one process, on Windows only": f"{MOST_CONNECTIONS_ON_WINDOWS}",
        "Watchers in a room": f"{MAX_WATCHERS}",
        "Members of a circle": f"{MOST_MEMBERS}",
        "Circles of one person": f"{MOST_CIRCLES}",
        "Players in one round": f"{MOST_IN_A_ROUND}",
        "Reviews being made": at_once,
        "Tried moves being judged": at_once,
        "Bots waiting to think in rooms where nobody is": at_once,
    }


def test_the_listed_nesting_is_where_the_parser_stops(server):
    def too_deep(levels):
        answer = HTTP.post(f"{server.url}/api/rooms", content="[" * levels + "0" + "]" * levels)
        return "recursion" in answer.json()["error"]["message"]

    levels = int(table_under("Limits")["Nesting in JSON"].split()[0])
    assert (too_deep(levels), too_deep(levels + 1)) == (False, True)


def test_every_metric_is_listed(server):
    served = re.findall(r"^qwirkle_\w+", HTTP.get(f"{server.url}/metrics").text, re.MULTILINE)
    assert [*served, "process_…"] == list(table_under("Metrics"))
