"""Joins a room and always takes the top score: `python bot.py https://example.org/r/CODE`."""

import json
import subprocess
import sys
from urllib.request import Request, urlopen
from uuid import uuid4

from websockets.sync.client import connect

analyse = subprocess.Popen(["qwirkle", "analyse"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def choose(view):
    hand = view["seats"][view["you"]]["hand"]
    print(json.dumps({"board": view["board"], "hand": hand}), file=analyse.stdin, flush=True)
    if plays := json.loads(analyse.stdout.readline())["plays"]:
        return {"type": "play", "placements": plays[0]["placements"]}
    if view["variant"] == "cubes":
        return {"type": "reroll", "pieces": hand}
    return {"type": "trade", "pieces": hand[: view["bag"]]}


server, code = sys.argv[1].rsplit("/r/", 1)
room = f"{server}/api/rooms/{code}"
with urlopen(Request(f"{room}/join", b'{"name": "Top Score"}', {"Content-Type": "application/json"})) as joined:
    token = json.load(joined)["token"]

with connect(f"ws{room.removeprefix('http')}/socket") as socket:
    socket.send(json.dumps({"type": "hello", "token": token}))
    view, waiting, needed = {"version": -1}, False, 0
    while view.get("phase") != "finished":
        message = json.loads(socket.recv())
        if message["type"] == "error":
            sys.exit(message["error"]["message"])
        if message["type"] == "ack":
            waiting, needed = False, message["version"]
        view = message.get("view", view)
        # Act only on a view that already shows the last move.
        if not waiting and view["version"] >= needed and view["turn"] and view["turn"]["seat"] == view["you"]:
            socket.send(json.dumps({"id": uuid4().hex, "turn": view["turn"]["number"], **choose(view)}))
            waiting = True
print({seat["name"]: seat["score"] for seat in view["seats"]})
