"""Whether a secret still opens anything, as seen from outside."""

import json
from contextlib import contextmanager

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.client import HTTP, command
from tests.support.tools import PATIENCE

NO_SUCH_PLACE = {"room_not_found", "circle_not_found", "not_in_circle", "removed_from_circle"}


def is_shut_out(response):
    """As opposed to let in, and then refused for some other reason."""
    return response.status_code == 401 or (response.is_error and response.json()["error"]["code"] in NO_SUCH_PLACE)


def ask(url, secret, method, path):
    body = {} if method in ("POST", "PUT") else None
    if path.endswith("/commands"):  # A malformed one may be refused before anyone asks who sent it.
        body = command("add_guest", name="Eve") if "/circles/" in path else command("say", text="Still here")
    return HTTP.request(method, url + path, headers={"Authorization": f"Bearer {secret}"}, json=body)


@contextmanager
def greeted(url, path, secret):
    """A socket that has said hello, and the type of the first answer."""
    with connect(f"ws{url.removeprefix('http')}{path}", proxy=None, open_timeout=PATIENCE, close_timeout=0.2) as raw:
        raw.send(json.dumps({"type": "hello", "token": secret}))
        yield raw, json.loads(raw.recv(PATIENCE))["type"]


def gets_closed(raw):
    try:
        while True:
            raw.recv(PATIENCE)
    except ConnectionClosed:
        return True
    except TimeoutError:
        return False
