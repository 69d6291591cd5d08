"""Situations in which somebody of one role tries something. Each is as far along as its name says."""

from contextlib import ExitStack

from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.storage.credentials import look_up
from tests.support.circles import Fellow
from tests.support.client import best_move
from tests.support.databases import transaction
from tests.support.owners import Owner
from tests.support.people import Browser, come_back, end_now
from tests.support.tools import wait_for

PASSWORD = "open sesame"
ADA, BEN, CLEO, WATCHER = range(4)


class Scene(ExitStack):
    """`me` has the role. "Another" is always Cleo, who has member 2 in the room and in the circle.

    Somebody who has no seat tries, as their own, what would be Ben's.
    """

    def __init__(self, server, push_service, role):
        super().__init__()
        self.server, self.url, self.push_service, self.role = server, server.url, push_service, role
        self.me, self.cleo = Browser(self.url), Browser(self.url)
        self.values = {"number": 1, "index": 0, "member": CLEO}
        if role == "Owner":
            self.me.create("Olga", password=PASSWORD)
            Owner.of(server, self.me.secret)

    def lobby(self):
        ada = self.me if self.role == "Host" else Browser(self.url)
        ben = self.me if self.role in ("Player", "Keeper") else Browser(self.url)
        self.host = ada.create("Ada", password=PASSWORD)
        code = self.values["code"] = self.host.code
        self.players = [self.host, ben.join(code, "Ben"), self.cleo.join(code, "Cleo")]
        self.member = {"Host": ADA, "Watcher": WATCHER}.get(self.role, BEN)
        self.mover, self.other = self.players[self.role != "Host"], self.players[CLEO]
        if self.role == "Watcher":
            self.me.join(code, "Walt", watch=True)
        if self.role == "Borrower":
            self.me = come_back(self.url, code, "Ben", approver=self.host)

    def cleos_turn(self, **rules):
        """She has seat 0, and seat 1 is the one that is tried as one's own."""
        self.lobby()
        self.host.do("configure", free_opening=True, hints=True, **rules)
        self.host.do("order_seats", order=[CLEO, ADA, BEN] if self.role == "Host" else [CLEO, BEN, ADA])
        chance, former = self.server.chance, self.server.chance.getstate()
        chance.seed(1)  # The same deal in every scene, so that there is always a play.
        self.host.do("start")
        chance.setstate(former)
        self.view = self.other.get()
        self.first_move = best_move(self.view)

    def cleos_hint(self):
        self.cleos_turn()
        self.other.do("hint", turn=self.turn)

    def cleos_second_turn(self, **rules):
        self.cleos_turn(**rules)
        for player in self.other, self.mover, self.players[self.role == "Host"]:
            player.do(best_move(player.get()))
        self.view = self.other.get()

    def cleos_roll(self):
        self.cleos_second_turn(variant="cubes")

    def cleo_is_idle(self):
        self.cleos_turn()
        self.server.let_pass(305)

    def my_turn(self, **rules):
        self.cleos_turn(**rules)
        self.other.do(self.first_move)
        self.view = self.mover.get()

    def my_roll(self):
        self.my_turn(variant="cubes")

    def my_hint(self):
        self.my_turn()
        self.mover.do("hint", turn=self.turn)

    def clock_runs(self):
        self.cleos_turn(turn_seconds=86400)

    def i_have_played(self):
        self.my_turn()
        self.mover.do(best_move(self.view))

    def take_back_asked(self):
        self.my_turn()
        self.other.do("ask_take_back")
        self.view = self.other.get()

    def end_proposed(self):
        self.cleos_turn()
        self.other.do("propose_end", game=1, ending="agreed")
        self.view = self.other.get()

    def finished(self):
        self.my_turn()
        end_now(self.players)

    def rematch_unanswered(self):
        self.finished()
        self.mover.do("propose_rematch")
        self.server.let_pass(125)

    @property
    def turn(self):
        return self.view["turn"]["number"]

    @property
    def a_piece(self):
        return self.view["seats"][self.view["turn"]["seat"]]["hand"][:1]

    def seat_asked_by_a_watcher(self):
        self.lobby()
        self.asking_member = Browser(self.url).join(self.host.code, "Cleo", seat=CLEO).get()["me"]

    def seat_asked(self):
        self.lobby()
        self._ask(Browser(self.url), f"/rooms/{self.host.code}")

    def seat_asked_with_the_host_here(self):
        self.seat_asked()
        self._stay(self.host.socket())

    def seat_asked_with_cleo_here(self):
        self.seat_asked()
        self._stay(self.other.socket())

    def seat_lent(self):
        self.seat_asked()
        Browser(self.url, self.host.token).post("/me/requests", ids=[self.values["id"]], agree=True)

    def circle(self):
        secret = self.me.secret if self.role == "Keeper" else None
        self.keeper = Fellow(self.url, secret)
        code = self.keeper.create("Kay", password=PASSWORD).code
        self.keeper.door = self.keeper.post(f"/rooms/{code}/circle", name="The family")["circle"]
        self.values |= {"code": self.keeper.door["code"], "circle": self.keeper.door["id"]}
        link = f"/circle-links/{self.values['code']}"
        ben = self.me if self.role in ("Player", "Host") else Browser(self.url)
        for name, browser in ("Ben", ben), ("Cleo", self.cleo):
            browser.post(link, name=name, device=browser.secret)
        self.member = 0 if self.role == "Keeper" else BEN
        if self.role == "Borrower":
            self.keeper.post("/me/requests", ids=[self.me.post(f"{link}/requests", member=BEN)["id"]], agree=True)

    def lobby_of_a_circle(self):
        self.lobby()
        founder = Browser(self.url, self.host.token)
        return founder.post(f"/rooms/{self.host.code}/circle", name="Ours", password=PASSWORD)["circle"]

    def lobby_of_members(self):
        link = self.lobby_of_a_circle()["code"]
        self.cleo.post(f"/circle-links/{link}", name="Ben", device=self.players[BEN].token)

    def cleo_dealt_in(self):
        self.circle()
        self.keeper.do("deal_in", rounds=0, member=CLEO, playing=True)

    def latecomer_knocks(self):
        self.circle()
        (late := Browser(self.url)).join(code := self.keeper.do("new_game", players=[]), "Ivo")
        late.post(f"/rooms/{code}/circle/knock")

    def newcomer_in_the_circle(self):
        self.circle()
        self.newcomer = self.keeper.bring("Cleo").member

    def cleo_carried_on(self):
        self.newcomer_in_the_circle()
        self.keeper.do("carry_on", member=self.newcomer, earlier=CLEO)

    def place_asked(self):
        self.circle()
        self._ask(Browser(self.url), f"/circle-links/{self.values['code']}")

    def place_asked_with_the_keeper_here(self):
        self.place_asked()
        self._stay(self.keeper.follow())

    def i_have_asked(self):
        self.lobby()
        self._ask(self.me, f"/rooms/{Browser(self.url).create('Dev', password=PASSWORD).code}", member=0)

    def _ask(self, asker, door, member=CLEO):
        self.asker, self.values["id"] = asker, asker.post(f"{door}/requests", member=member)["id"]

    def _stay(self, socket):
        """Until the scene ends. The database hears of it a moment later, and then Ben may no longer answer."""
        self.enter_context(socket)
        wait_for(lambda: "Ben" not in self.asker.call("GET", f"/requests/{self.values['id']}")["approvers"], "presence")

    def my_device(self):
        self.lobby()
        self.values["id"] = self._credential(self._me_or_cleo()).id

    def cleos_device(self):
        self.lobby()
        self.values |= {"id": self._credential(self.cleo).id, "person": self._credential(self.cleo).person}

    def join_asked_of_me(self):
        self.lobby()
        self._ask_to_join(self._me_or_cleo())

    def join_asked_of_cleo(self):
        self.lobby()
        self._ask_to_join(self.cleo)

    def _ask_to_join(self, whom):
        (asker := Browser(self.url)).create("Dev", password=PASSWORD)
        asker.post("/me/joins", code=whom.post("/me/codes")["code"])
        self.values["id"] = asker.home()["me"]["joins"][0]["id"]

    def subscribed(self):
        self.lobby()
        self.me.request("PUT", "/me/push", **self.push_service.phone().subscription(f"{self.url}/"))

    def two_cleos(self):
        self.cleos_device()
        (twin := Browser(self.url)).create("Cleo", password=PASSWORD)
        self.merge = {"people": [self._credential(twin).person], "into": self.values["person"]}

    def cleos_merged(self):
        self.two_cleos()
        (self.values["id"],) = Owner.of(self.server).post("/server/merges", **self.merge)["merges"]

    def _me_or_cleo(self):
        """A stranger has nothing of their own."""
        return self.cleo if self.role == "Stranger" else self.me

    def _credential(self, browser):
        with transaction(self.server.database) as connection:
            return look_up(connection, hash_secret(browser.secret)).credential
