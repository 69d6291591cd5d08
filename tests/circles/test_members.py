from tests.support.circles import Fellow, beat, begin, circle_where, club
from tests.support.client import HTTP, Player, Program, command, error_of
from tests.support.people import Browser, end_now
from tests.support.servers import ThreadServer


def names(fellow):
    return [each["name"] for each in fellow.view()["members"]]


def knock(browser, code):
    return browser.request("POST", f"/circle-links/{code}", name="Zed", device=browser.secret)


def test_the_host_makes_a_circle_once_and_those_present_are_shown_the_way_in(url):
    ada, ben = Browser(url), Browser(url)
    code = ada.create().code
    with ben.join(code).socket() as socket:
        assert error_of(ben.request("POST", f"/rooms/{code}/circle", name="Mine")) == (403, "not_host")
        made = [ada.post(f"/rooms/{code}/circle", name="Family")["circle"] for _ in range(2)]
        socket.view_where(lambda view: view["circle"] == made[0]["id"])
    assert made[0] == made[1] == ben.call("GET", f"/rooms/{code}/circle")["circle"] | {"inside": True}
    assert ben.home()["circles"] == [] and [row["name"] for row in ada.home()["circles"]] == ["Family"]
    program = Program.create(url)
    assert error_of(program.request("POST", "/circle", json={"name": "Ours"})) == (401, "unknown_device")


def test_only_members_see_a_circle_and_a_visitor_at_a_table_is_not_shown_its_link(url):
    ada, visitor = Fellow.found(url), Fellow(url)
    visitor.door, code = ada.door, ada.do("new_game", players=[])
    assert ada.door["code"] not in str(visitor.join(code).get())
    assert visitor.call("GET", f"/rooms/{code}/circle") == {"circle": None}
    for path in "", "/standings", "/standings/0", "/results", "/results.csv", f"/invite?page={url}":
        assert error_of(visitor.request("GET", ada.path + path)) == (404, "not_in_circle")
        assert ada.request("GET", ada.path + path).status_code == 200
    assert error_of(visitor.send("add_guest", name="Zed")) == (404, "not_in_circle")
    with visitor.follow() as socket:
        assert socket.receive()["error"]["code"] == "not_in_circle"


def test_a_keeper_locks_and_replaces_the_link(url):
    ada, ben = club(url, 2)
    zed, old = Browser(url), ada.door["code"]
    for kind in "configure_circle", "replace_link":
        assert error_of(ben.send(kind)) == (403, "not_keeper")
    ada.do("configure_circle", locked=True)
    assert error_of(knock(zed, old)) == (403, "circle_locked")
    assert knock(ben, old).status_code == 201
    ada.do("configure_circle", locked=False, name="Cousins")
    ada.do("replace_link")
    assert error_of(knock(zed, old)) == (404, "circle_not_found")
    assert Browser(url).join(ada.first_room.code).get("/circle") == {"circle": None}
    assert knock(zed, ben.home()["circles"][0]["code"].upper().replace("-", " ")).json()["name"] == "Cousins"
    assert names(ada) == ["Ada", "Ben", "Zed"]


def test_the_link_is_as_limited_as_a_rooms_and_the_password_is_asked_once():
    with ThreadServer(rate_limits=True, create_password="open") as server:
        ada = Fellow(server.url)
        path = f"/rooms/{ada.create(password='open').code}/circle"
        assert error_of(ada.request("POST", path, name="Ours")) == (403, "password_needed")
        ada.door = ada.post(path, name="Ours", password="open")["circle"]
        ada.do("new_game", players=[])
        answers = [error_of(knock(Browser(server.url), "red-red-red-red"))[0] for _ in range(31)]
        assert answers == [404] * 30 + [429]
        assert error_of(knock(Browser(server.url), ada.door["code"])) == (429, "too_many_wrong_codes")
        assert ada.call("GET", f"/circle-links/{ada.door['code']}")["inside"]


def test_a_removed_member_loses_the_circle_and_its_tables_at_once(url):
    ada, ben, cleo = club(url, 3)
    finished, running = beat(ben, ada), begin(ben, cleo)
    assert error_of(cleo.send("remove_member", member=1)) == (403, "not_keeper")
    with ben.follow() as page, running[0].socket() as table:
        circle_where(page)
        ada.do("remove_member", member=1)
        assert page.until("error")["error"]["code"] == "not_in_circle"
        table.until("error")
    assert {each[0].request("GET").status_code for each in (finished, running)} == {401}
    assert ben.home()["circles"] == [] and ben.codes() == set()
    assert error_of(knock(ben, ada.door["code"])) == (403, "removed_from_circle")
    assert [(row["name"], row["left"]) for row in ada.standings()] == [("Ben", True), ("Ada", False)]


def test_whoever_leaves_has_their_results_again_on_return_and_anyone_can_claim_a_circle_without_keeper(url):
    ada, ben = club(url, 2)
    beat(ada, ben)
    assert error_of(ben.send("set_keeper", member=1, keeper=True)) == (409, "has_keeper")
    ada.do("remove_member", member=0)
    ben.do("set_keeper", member=1, keeper=True)
    knock(ada, ben.door["code"])
    assert [each["keeper"] for each in ada.view()["members"]] == [False, True]
    assert ada.record() == {"Zed": (1, 1), "Ben": (1, 0)}


def test_a_newcomer_carries_on_as_an_earlier_member_in_that_circle_only_until_it_is_undone(url):
    ada, ben = club(url, 2)
    beat(ben, ada)
    new_ben = ada.bring("ben")
    assert ada.view()["members"][2]["namesake"] == 1
    assert error_of(new_ben.send("carry_on", member=2, earlier=1)) == (403, "not_keeper")
    ada.do("carry_on", member=2, earlier=1)
    assert new_ben.member == 1 and new_ben.codes() == set() and names(ada) == ["Ada", "Ben"]
    assert [(each["earlier"], each["by"]) for each in ben.view()["carries"]] == [(1, "Ada")]
    beat(new_ben, ada)
    ada.do(ada.round_for_all())
    assert new_ben.table().get()["phase"] == "playing"
    ben.do("undo_carry", member=2)
    assert new_ben.member == 2 and ada.record() == {"Ben": (2, 2), "Ada": (2, 0)}


def test_a_new_address_each_week_does_not_fill_the_circle(url):
    ada, _ = club(url, 2)
    for _ in range(5):
        latest = ada.bring("Ben")
        ada.do("carry_on", member=latest.member, earlier=1)
    assert latest.member == 1 and len(ada.view()["carries"]) == 3


def test_deleting_a_room_or_a_person_leaves_the_standings_as_they_were(url):
    ada, ben, cleo = club(url, 3)
    beat(ada, ben)[0].request("DELETE")
    beat(ben, cleo)
    before = ada.record()
    ben.call("DELETE", "/me")
    assert ada.record() == before == {"Ada": (1, 1), "Ben": (2, 1), "Cleo": (1, 0)}
    assert names(ada) == ["Ada", "Cleo"]
    assert [bool(each["room"]) for each in ada.results()] == [True, False]
    for last in ada, cleo:
        last.call("DELETE", "/me")
    assert error_of(knock(Browser(url), ada.door["code"])) == (404, "circle_not_found")


def test_two_members_who_are_joined_are_one_with_the_results_of_both(url):
    ada, phone, laptop = club(url, 3)
    beat(phone, ada)
    beat(ada, laptop)
    phone.post("/me/joins", code=laptop.post("/me/recovery")["url"])
    assert phone.member == laptop.member and names(ada) == ["Ada", "Cleo"]
    assert ada.record() == {"Ada": (2, 1), "Cleo": (2, 1)}
    duels = ada.call("GET", f"{ada.path}/standings/0")["duels"]
    assert duels == [{"member": 1, "name": "Cleo", "ahead": 1, "level": 0, "behind": 1}]


def test_a_command_counts_once_and_a_new_name_reaches_the_circle(url):
    ada, ben = club(url, 2)
    invitation = command("new_game", players=[1])
    assert ada.do(invitation) == ada.do(invitation)
    assert error_of(ada.send(invitation | {"players": []})) == (409, "id_reused")
    ben.post("/me/name", name="Benjamin")
    assert len(ada.codes()) == 2 and names(ada) == ["Ada", "Benjamin"]


def test_a_game_that_ended_before_its_circle_was_made_counts_for_nobody(url):
    ada = Fellow(url)
    host = ada.create()
    players = [host, Browser(url).join(host.code)]
    host.do("start")
    end_now(players)
    ada.door = ada.post(f"/rooms/{host.code}/circle", name="Ours")["circle"]
    assert ada.results() == ada.standings() == []


def test_the_links_page_confirms_no_code_and_a_mangled_link_leads_to_it(url):
    code = Fellow.found(url).door["code"]
    assert HTTP.get(f"{url}/c/{code}").text == HTTP.get(f"{url}/c/red-red-red-red").text
    assert HTTP.get(f"{url}/C/{code}/", follow_redirects=True).url == f"{url}/c/{code}"


def test_a_removed_member_keeps_no_seat_by_a_token_that_they_took_to_another_browser(url):
    ada, ben, cleo = club(url, 3)
    code = begin(cleo, ben)[0].code
    by_token, partner = Player(url, code, ben.tokens[code]), Browser(url)
    assert partner.adopt(by_token) == ["adopted"]
    ada.do("remove_member", member=1)
    assert [each.request("GET").status_code for each in (by_token, ben.at(code), partner.at(code))] == [401] * 3


def test_a_game_under_way_cannot_be_deleted_to_keep_it_out_of_the_standings(url):
    ada, ben = club(url, 2)
    players = begin(ben, ada)
    assert error_of(players[0].request("DELETE")) == (409, "already_started")
    players[0].do("resign", game=1, seat=0)
    assert players[0].request("DELETE").status_code == 204
    assert ada.record() == {"Ada": (1, 1), "Ben": (1, 0)}


def test_a_room_whose_circle_is_gone_can_start_another(url):
    ada = Fellow.found(url)
    ada.do("remove_member", member=0)
    again = ada.post(f"/rooms/{ada.first_room.code}/circle", name="Again")["circle"]
    assert again["id"] != ada.door["id"] and [each["name"] for each in ada.home()["circles"]] == ["Again"]
