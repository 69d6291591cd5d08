"""Makes tests/fixtures/VERSION.sqlite, which every later version has to open, and the views expected of it.

Run `python -m scripts.make_fixture VERSION` once for each release that stores something new, and keep the older files.
"""

import json
import sys
import tempfile
from pathlib import Path
from random import Random

from qwirkle.circles.storage.circles import find
from qwirkle.core.engines import parse_url
from qwirkle.hosting.backup import back_up
from qwirkle.rooms.logic.absence import HOST_ABSENCE_SECONDS
from qwirkle.rules.notation import write_pieces
from qwirkle.rules.pieces import piece_of
from tests.push.family import Family, Relative
from tests.support.client import command
from tests.support.cluster import SOMEONE, play
from tests.support.databases import sql
from tests.support.push_service import PushService

FIXTURES = Path(__file__).parent.parent / "tests/fixtures"


class LoadedDice(Random):
    """Draws and rolls the cubes that it is given, and is fair once they are used up."""

    colours = shapes = ()

    def load(self, cubes):
        self.colours, self.shapes = [colour for colour, _ in cubes], [shape for _, shape in cubes]

    def sample(self, bag, k):
        return [piece_of(self.colours.pop(0), 0) for _ in range(k)] if self.colours else super().sample(bag, k)

    def randrange(self, *limits):
        return self.shapes.pop(0) if self.shapes else super().randrange(*limits)


def turn(guest):
    return guest.get()["turn"]["number"]


def lobby(cluster):
    ada = cluster.create(variant="cubes")
    ada.do("add_bot", level="expert")
    ada.do("add_player", name="Zoë 🦊")
    ada.do("order_seats", order=[2, 0, 1])
    watcher = ada.invite("שרה", watch=True)
    ada.do("lock", locked=True)
    return [ada, watcher]


def finished(cluster):
    players = cluster.table("classic", short_game=True)
    play(players)
    while not cluster.run(cluster.services[0].reviews.progress(players[0].code, 1, SOMEONE))[1]:
        pass
    return players


def second_game_with_a_bot_on_turn(cluster):
    ada, ben = players = cluster.table("cubes", short_game=True)
    play(players)
    ada.do("rematch")
    ada.do("add_bot", level="greedy")
    ada.do("order_seats", order=[0, 2, 1])
    ada.do("start")
    ada.move()
    return [ada, ben]


def redrawn(cluster):
    """A square of six by six that lacks one corner, whose colour nobody holds."""
    rows = [[(colour, shape) for shape in range(6)] for colour in range(6)]
    deal = [cube for pair in zip(rows[0], rows[1], strict=True) for cube in pair]
    cluster.chance.load([*deal, *rows[2], *rows[3], *rows[4], *rows[5][:5], (0, 0), *rows[1], *rows[2][:5]])
    players = cluster.table("cubes")
    for y, row in enumerate(rows):
        names = write_pieces(piece_of(*cube) for cube in row[: 5 if y == 5 else 6])
        players[y % 2].do("play", turn=y + 1, placements=[[x, y, name] for x, name in enumerate(names)])
    players[0].do("reroll", turn=7, pieces=players[0].get()["seats"][0]["hand"])
    return players


def messy_evening(cluster):
    ada, ben = cluster.table("classic", free_opening=True, hints=True, turn_seconds=300)
    ada.do("hint", turn=turn(ada))
    ada.move()
    ada.do("ask_take_back")
    ben.do("answer_take_back", request=ben.get()["take_back"]["request"], agree=True)
    ada.move()
    ben.do("trade", turn=turn(ben), pieces=ben.get()["seats"][1]["hand"][:2])
    for help_given in "skip", "mind":
        ada.move()
        ada.do("nudge", turn=turn(ada))
        cluster.let_pass(300)
        ada.do(help_given, turn=turn(ada))
    cluster.let_pass(2)
    cluster.attend()
    phone, cleo, dev = (ada.invite(name, watch=True) for name in ("Ben", "Cleo", "Dev"))
    phone.do("ask_for_seat", seat=1)
    ada.do("answer_seat_request", member=2, agree=True)
    phone.do("come_back")
    stranger = ada.invite("Ada", watch=True)
    stranger.do("ask_for_seat", seat=0)
    ben.do("answer_seat_request", member=stranger.get()["me"], agree=True)
    ada.do("reclaim")
    cleo.do("sit")
    cleo.do("react", reaction="clap")
    dev.do("leave")
    cluster.let_pass(HOST_ABSENCE_SECONDS)
    ben.do("claim_host")
    cluster.restart(down_for=600)
    ben.do("pause", paused=True)
    ada.move()
    ada.do("ask_take_back")
    return [ada, ben, phone, cleo]


def slow_games_cut_short(cluster):
    ada = cluster.create()
    ben, cleo = ada.invite("Ben"), ada.invite("Cleo")
    ada.do("set_pace", pace="days")
    ada.do("start")
    cleo.do("resign", game=1, seat=2)
    cleo.do("sit_out", member=2, out=True)
    ada.do("propose_end", game=1, ending="agreed")
    ben.do("answer_end", request=ben.get()["end_proposal"]["request"], agree=True)
    for guest in ada, ben:
        guest.do("propose_rematch")
    ben.do("put_off", put_off=True)
    return [ada, ben, cleo]


def persons_joined_and_renamed(cluster):
    ada, people = cluster.create(), cluster.services[0].people
    ben = ada.invite("Ben", device=cluster.device("Ben's phone"))
    cluster.run(people.adopt(cluster.device("Ada's laptop"), cluster.open(ada.code), ada.key))
    ada.invite("Ben", watch=True, device=cluster.device("Ben's tablet"))
    link = cluster.run(people.make_code(cluster.device("Ben's phone"), "recovery"))
    cluster.run(people.ask_to_join(cluster.device("Ben's tablet"), cluster.run(people.find_code(link.secret))))
    ben.do("rename", member=1, name="Benjamin")
    ada.do("start")
    return [ada, ben]


def gathered_in_a_circle(cluster):
    """It has results, a round under way, and an invitation whose push is owed."""
    circles, (ada, ben, new_ben) = cluster.services[0].circles, cluster.relatives
    guests = cluster.game(ada, ben, pace="now")
    cluster.run(circles.found(cluster.open(guests[0].code), ada.device.person, "The family", 60, "Europe/Berlin"))
    circle = cluster.run(cluster.services[0].database.read(find, guests[0].get()["circle"]))
    for each in ben, new_ben:
        cluster.run(circles.join(circle, each.device, each.name, screen=False))
    guests[0].move()
    guests[1].do("resign", game=1, seat=1)
    cluster.let_pass(60)
    cluster.send()
    ada.ask(circle.id, "add_guest", name="Zoë 🦊")
    ada.ask(circle.id, "carry_on", member=2, earlier=1)
    ada.ask(circle.id, "start_round", rounds=0, players=[0, 1, 3])
    ada.ask(circle.id, "new_game", players=[1])
    ben.ask(circle.id, "rest", member=1, resting=True)
    return guests


def expected_of(guests):
    last_words = command("say", text="<b>Until next time</b> 🎲")
    receipt = {"command": last_words, "version": guests[0].do(last_words)}
    people = [{"token": guest.token, "view": guest.get()} for guest in guests]
    return {"code": guests[0].code, "receipt": receipt, "people": people}


def main():
    target = FIXTURES / f"{sys.argv[1]}.sqlite"
    if target.exists():
        sys.exit(f"{target} already exists, and a released fixture never changes.")
    scenes = (
        messy_evening,
        lobby,
        finished,
        redrawn,
        second_game_with_a_bot_on_turn,
        slow_games_cut_short,
        persons_joined_and_renamed,
        gathered_in_a_circle,
    )
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/games.db"
        with PushService() as service, Family(database, service, chance=LoadedDice(1)) as cluster:
            cluster.relatives = [Relative(cluster, name, "de") for name in ("Ada", "Ben", "Ben")]
            rooms = {scene.__name__: expected_of(scene(cluster)) for scene in scenes}
            persons = {each.secret: each.pages() for each in cluster.relatives}
            rooms[gathered_in_a_circle.__name__] |= {"at": cluster.now, "persons": persons}
        sql(database, "VACUUM")
        back_up(parse_url(database), target)
    lines = (f"{json.dumps(name)}: {json.dumps(room)}" for name, room in rooms.items())
    target.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
