"""Members of a circle, speaking the public interface."""

from tests.support.client import command, play_turn
from tests.support.people import Browser, end_now

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus", "Hana", "Ivo"]


class Fellow(Browser):
    """A browser in one circle."""

    @classmethod
    def found(cls, url, name="Ada", **fields):
        self = cls(url)
        self.first_room = self.create(name)
        self.door = self.post(f"/rooms/{self.first_room.code}/circle", name="The family", **fields)["circle"]
        return self

    def bring(self, name, **fields):
        other = Fellow(self.url)
        other.door = other.post(f"/circle-links/{self.view()['code']}", name=name, device=other.secret, **fields)
        return other

    def through(self, url):
        other = Fellow(url, self.secret)
        other.door = self.door
        return other

    @property
    def path(self):
        return f"/circles/{self.door['id']}"

    @property
    def member(self):
        return self.view()["me"]

    def view(self):
        return self.call("GET", self.path)

    def send(self, body, **fields):
        body = command(body, **fields) if isinstance(body, str) else body
        return self.request("POST", f"{self.path}/commands", **body)

    def do(self, body, **fields):
        response = self.send(body, **fields)
        assert response.status_code == 200, response.text
        return response.json()["room"]

    def round_for_all(self):
        view = self.view()
        players = [each["member"] for each in view["members"] if not each["screen"]]
        return command("start_round", rounds=view["rounds"], players=players, short_game=True)

    def table(self):
        """Their seat in the latest round."""
        return self.at(next(each["code"] for each in self.view()["tables"] if each["number"] and each["seated"]))

    def standings(self, period="all"):
        return self.call("GET", f"{self.path}/standings?period={period}")["standings"]

    def record(self, period="all"):
        return {row["name"]: (row["games"], row["wins"]) for row in self.standings(period)}

    def results(self):
        return self.call("GET", f"{self.path}/results")["results"]

    def follow(self, query=""):
        return self.socket(f"?circle={self.door['id']}{query}")


def club(url, size):
    ada = Fellow.found(url)
    return [ada, *(ada.bring(NAMES[each] if each < len(NAMES) else f"Player {each}") for each in range(1, size))]


def circle_where(socket, condition=lambda _: True):
    while not condition(circle := socket.until("circle")["circle"]):
        pass
    return circle


def begin(host, *others):
    """A game by invitation, in which the host has scored. Returns the players in the order of their seats."""
    code = host.do("new_game", players=[each.member for each in others])
    players = [host.at(code), *(each.join(code, each.home()["me"]["name"]) for each in others)]
    players[0].do("configure", free_opening=True)
    players[0].do("start")
    play_turn(players)
    return players


def beat(winner, loser):
    players = begin(winner, loser)
    players[1].do("resign", game=1, seat=1)
    return players


def tables_of(fellows):
    """Each table's players, in the order of their seats."""
    tables = {}
    for player in sorted((each.table() for each in fellows), key=lambda player: player.get()["you"]):
        tables.setdefault(player.code, []).append(player)
    return list(tables.values())


def play_briefly(tables):
    for players in tables:
        for _ in players:
            play_turn(players)
        end_now(players)
