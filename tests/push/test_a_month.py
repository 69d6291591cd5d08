"""Three games over a month, three hours at a time, with every page closed."""

from qwirkle.core.logic.times import DAY
from qwirkle.push.logic.timing import HOUR
from qwirkle.rules.refusal import Refusal
from tests.push.family import Family, Relative

STEP = 3 * HOUR
OUTAGE = 2 * DAY
YOUR_TURN, STILL = "Your turn", "It\u2019s still your turn"
EXPIRED = "Your time ran out, so a move was made for you"


class Game:
    """Keeps its own account of how long the server has been up during this turn, and of what its player has heard."""

    def __init__(self, family, people, clock):
        self.people, self.clock, self.seats = people, clock, family.game(*people, turn_seconds=clock)
        self.number, self.waited, self.heard, self.turns = 1, 0, [], []

    def look(self):
        self.view = self.seats[0].get()
        self.turn = self.view["turn"]
        if not self.turn or self.turn["number"] != self.number:
            self.turns.append(self.heard)
            self.number, self.waited, self.heard = self.turn and self.turn["number"], 0, []

    def check_that_nobody_is_hurried(self, now):
        patience = self.clock or 3 * DAY
        assert self.turn["help_at"] >= now + patience - self.waited <= self.view["host_claim_at"]
        assert self.turn["deadline"] == (self.clock and now + self.clock - self.waited)

    def hear(self, person, post, news):
        title, body = post.words
        if title == EXPIRED:
            last = self.view["history"][-1]
            assert (last["stand_in"], self.people[last["seat"]]) == ("clock", person)
            news.append(title)
        elif title in (YOUR_TURN, STILL):
            assert self.people[self.turn["seat"]] is person
            self.heard.append("last call" if "Less than" in body else title)
            if "Less than" in body:
                assert f"Less than {(self.clock - self.waited) // HOUR + 1} hours" in body
            elif title == STILL:
                assert self.waited >= min(DAY, (self.clock or 3 * DAY) / 2)
            elif self.view["history"]:
                last = self.view["history"][-1]
                what = "ran out of time" if "stand_in" in last else last.get("score", "traded")
                assert body.startswith(self.people[last["seat"]].name) and str(what) in body
                news.append(body)
        else:
            news.append(title)


def test_three_games_over_a_month_hurry_nobody_and_tell_everybody_the_truth(tmp_path, service):
    with Family(f"sqlite:///{tmp_path}/games.db", service) as family:
        people = ada, ben, cleo = [Relative(family, name) for name in ("Ada", "Ben", "Cleo")]
        games = [Game(family, [ada, ben], None), Game(family, [ada, cleo], DAY), Game(family, [ben, cleo], 3 * DAY)]
        began, news = family.now, {person: [] for person in people}

        def is_away(person, day):
            return (person is ben and 3 <= day < 5.5) or (person is cleo and 7 <= day < 8.5) or 11.9 <= day < 12.1

        def let_pass(seconds):
            family.wait(seconds)
            for game in running():
                game.waited += seconds
                game.look()
            for person in people:
                while person.phone.posts:
                    post = person.phone.posts.pop(0)
                    (game,) = (each for each in games if post.content["notification"]["tag"] == each.seats[0].code)
                    game.hear(person, post, news[person])

        def running():
            return [game for game in games if game.number]

        down = False
        while running() and (day := (family.now - began) / DAY) < 31:
            let_pass(2)
            let_pass(STEP - 2)
            if day >= 12 and not down:
                down = True
                family.restart(down_for=OUTAGE)
                family.run(family.services[0].timers.after_outage())
                let_pass(0)
            for game in running():
                game.check_that_nobody_is_hurried(family.now)
                if game.turn["seat"] and game.waited > DAY:
                    assert refusal_of(game.seats[0], "skip", turn=game.number) == "too_soon"
                if game.waited >= 9 * HOUR and not is_away(game.people[game.turn["seat"]], day):
                    game.seats[game.turn["seat"]].move()
                    game.look()
        let_pass(2)

    assert down and not running()
    stories = [{tuple(turn) for turn in game.turns} for game in games]
    assert stories[0] == stories[2] - {(YOUR_TURN, STILL, "last call")} == {(YOUR_TURN,), (YOUR_TURN, STILL)}
    assert (YOUR_TURN, STILL, "last call") in stories[1] and all(turn[0] == YOUR_TURN for turn in stories[1])
    assert [news[person].count(EXPIRED) for person in people] == [0, 0, 1]
    assert news[ada].count("Cleo ran out of time.") == 1
    assert [sum("win" in line for line in news[person]) for person in people] == [2, 2, 2]


def refusal_of(seat, kind, **fields):
    try:
        seat.do(kind, **fields)
    except Refusal as refusal:
        return refusal.reason.code
    return None
