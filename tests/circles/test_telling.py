"""Members are told what was done and by whom, and nobody waits for ever."""

from tests.support.circles import Fellow, beat, begin, circle_where, club
from tests.support.client import error_of
from tests.support.databases import sql
from tests.support.tools import wait_for

DAY = 86400


def news(fellow):
    return [(each["by_name"], each["deed"], each["whom_name"]) for each in fellow.view()["news"]]


def latecomer(host, code, name="Ivo"):
    late = Fellow(host.url)
    late.door = host.door
    late.join(code, name, watch=True)
    return late


def test_the_news_names_who_did_what_to_whom_and_forgets_a_deleted_person(url):
    ada, ben, cleo, dev = club(url, 4)
    ada.do("set_keeper", member=1, keeper=True)
    ben.do("configure_circle", locked=True, name="The family")
    code = ada.do("new_game", players=[1, 2])
    for _ in range(2):
        cleo.do("decline", room=code)
    ben.do("remove_member", member=2)
    dev.do("remove_member", member=3)
    kept = [("Ada", "keeper", "Ben"), ("Ben", "locked", None)]
    assert news(ada) == [*kept, ("Cleo", "declined", None), ("Ben", "removed", "Cleo"), ("Dev", "left", None)]
    refused = cleo.request("GET", f"/circle-links/{cleo.door['code']}")
    assert (error_of(refused)[1], refused.json()["error"]["by"]) == ("removed_from_circle", "Ben")
    for each in cleo, dev:
        each.call("DELETE", "/me")
    assert news(ada) == kept


def test_a_latecomer_with_a_tables_link_comes_in_only_when_a_member_says_so(url):
    ada, ben = club(url, 2)
    code = begin(ada, ben)[0].code
    ivo, zed, gone = (latecomer(ada, code, name) for name in ("Ivo", "Zed", "Gone"))
    path = f"/rooms/{code}/circle"
    for each in ivo, ivo, zed, gone:
        assert each.post(f"{path}/knock") == {"circle": None, "knock": "waiting"}
    gone.at(code).do("leave")
    assert [each["name"] for each in ben.view()["knocks"]] == ["Ivo", "Zed"]
    assert error_of(ivo.send("answer_knock", knock=0, agree=True)) == (404, "not_in_circle")
    assert error_of(ben.send("answer_knock", knock=2, agree=True)) == (409, "no_such_request")
    ben.do("answer_knock", knock=0, agree=True)
    ben.do("answer_knock", knock=1, agree=False)
    assert ivo.call("GET", path)["circle"]["inside"] and news(ivo) == [("Ben", "let_in", "Ivo")]
    assert zed.post(f"{path}/knock") == {"circle": None, "knock": "refused"} and ada.view()["knocks"] == []


def test_nobody_is_let_into_a_locked_circle_and_no_removed_member_can_ask(url):
    ada, ben = club(url, 2)
    knock = f"/rooms/{(code := ada.do('new_game', players=[1]))}/circle/knock"
    ben.join(code)
    early, late = latecomer(ada, code), latecomer(ada, code)
    early.post(knock)
    ada.do("remove_member", member=1)
    assert ben.request("POST", knock).status_code == 401
    ada.do("configure_circle", locked=True)
    assert error_of(late.request("POST", knock)) == (403, "circle_locked")
    assert error_of(ada.send("answer_knock", knock=0, agree=True)) == (409, "no_such_request")


def test_a_member_can_step_in_for_a_keeper_who_has_stayed_away_for_a_month(server, url):
    ada, ben = club(url, 2)
    with ada.follow() as page:
        circle_where(page, lambda circle: circle["members"][0]["here"])
    has_left = "SELECT 1 FROM presence WHERE place = :circle AND left_at IS NOT NULL"
    wait_for(lambda: sql(server.database, has_left, circle=ada.door["id"]), "Ada to have gone")
    server.clock.advance(29 * DAY)
    assert error_of(ben.send("set_keeper", member=1, keeper=True)) == (409, "has_keeper")
    server.clock.advance(2 * DAY)
    assert not ben.view()["kept"]
    ben.do("set_keeper", member=1, keeper=True)
    assert [each["keeper"] for each in ada.view()["members"]] == [True, True]


def test_an_invitation_to_play_now_lapses_and_one_over_days_does_not(server, url):
    ada, ben = club(url, 2)
    _, slow = (ada.do("new_game", players=[1], pace=pace) for pace in ("now", "days"))
    server.clock.advance(DAY / 2)
    server.run(server.service.sweep())
    assert [each["code"] for each in ben.view()["tables"] if each["invited_by"]] == [slow]


def test_sums_from_before_places_were_counted_get_them_at_the_start(server, url):
    ada, ben = club(url, 2)
    beat(ada, ben)
    sql(server.database, "UPDATE standings SET line = :line", line='{"games":1}')
    server.restart()
    assert [row["places"] for row in ada.standings()] == [[1, 0, 0, 0], [0, 1, 0, 0]]
