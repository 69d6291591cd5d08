import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import Player, best_move
from tests.support.servers import ThreadServer
from tests.support.tools import PATIENCE

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "bot.py"


@pytest.mark.parametrize("variant", ["classic", "cubes"])
def test_the_example_bot_joins_by_an_invite_link_and_plays_to_the_end(variant):
    environment = os.environ | {"PATH": str(Path(sys.executable).parent), "no_proxy": "127.0.0.1"}
    with ThreadServer() as server:
        host = Player.create(server.url, variant=variant)
        host.do("configure", short_game=True)
        command = [sys.executable, EXAMPLE, f"{server.url}/r/{host.code}"]
        with host.socket() as socket, subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as bot:
            try:
                socket.view_where(lambda view: len(view["seats"]) == 2)
                host.do("start")
                while (view := socket.view_where(host_can_act))["phase"] == "playing":
                    socket.reach(host.do(best_move(view)))
                output = bot.communicate(timeout=PATIENCE)[0].decode()
            finally:
                bot.kill()
    assert bot.returncode == 0
    assert view["seats"][1]["score"] > 50
    assert f"'Top Score': {view['seats'][1]['score']}" in output


def host_can_act(view):
    return view["result"] or (view["turn"] and view["turn"]["seat"] == 0)


def test_the_manual_shows_the_example_as_it_is():
    assert EXAMPLE.read_text("utf-8") in (ROOT / "docs" / "bots.md").read_text("utf-8")
