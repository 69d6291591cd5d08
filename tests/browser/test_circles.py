import csv
import re
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.test_access import axe_findings
from tests.support.circles import Fellow, beat, begin, circle_where, club, play_briefly, tables_of
from tests.support.client import Program, play_turn
from tests.support.people import end_now
from tests.support.tools import wait_for

_WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })"""


def come_in(device, link, name):
    device.page.goto(link)
    device.page.get_by_role("textbox", name="Your name").fill(name)
    device.press("Join")
    return as_fellow(device)


def as_fellow(device):
    """Whoever has a circle's page open, for speaking the public interface as them."""
    device.page.locator(".circle").wait_for()
    fellow = Fellow(device.url, device.page.evaluate("JSON.parse(localStorage['qwirkle:device'])"))
    (fellow.door,) = fellow.home()["circles"]
    return fellow


def open_as(device, fellow):
    device.be(fellow, f"c/{fellow.door['code']}")
    device.page.locator(".circle").wait_for()
    return device


def seating(device):
    tables = device.drawn().locator("#app .circle-table")
    return [table.locator(".name").all_inner_texts() for table in tables.all()]


def stays_awake(device):
    device.context.add_init_script(_WAKE_LOCK)
    return device


def faults(*devices):
    return [fault for each in devices for fault in (*each.overflowing(), *axe_findings(each.page))]


def test_nine_people_get_from_one_link_through_two_rounds_to_the_podium(device, server):
    ada, eva, ivo = device().create("Ada"), stays_awake(device(SMALL_PHONE)), device()
    television = stays_awake(device(LAPTOP))
    ben, *_ = [Program(server.url, ada.code, None).invite(name) for name in ("Ben", "Cleo", "Dev")]
    eva.join(ada.code, "Eva")
    expect(eva.text("Ada can open a second table.")).to_be_visible()
    ada.press("Open a second table")
    host = as_fellow(ada)
    with ben.socket():
        expect(ada.text(re.compile("not here yet: Ben, Cleo, Dev,? and Eva."))).to_be_visible()
    eva.press("Come along")
    stayers = [host, as_fellow(eva), *map(host.bring, ["Ben", "Cleo", "Dev", "Finn", "Gus"])]
    assert "circle" not in eva.page.locator("#app").inner_text().lower()
    leaver, link = host.bring("Hana"), ada.page.get_by_role("textbox", name="link").input_value()
    television.page.goto(link)
    television.menu("Use this screen as the TV")

    with ExitStack() as pages:
        for each in *stayers[2:], leaver:
            circle_where(pages.enter_context(each.follow()))
        for each in ada, eva, television:
            expect(each.page.locator(".circle-table .name")).to_have_count(8)
        shown = seating(television)
        assert seating(ada) == seating(eva) == shown and faults(eva) == []
        assert [each.page.evaluate("locks") for each in (eva, television)] == [1, 1]
        ada.button("Start game night").dblclick()  # `double_tap` looks at the page, which may be gone by then.
        for each, fellow in zip((ada, eva), stayers, strict=False):
            assert each.arrive().code == fellow.table().code
    assert [[seat["name"] for seat in table["seats"]] for table in host.view()["tables"]] == shown

    ivo.join(ada.code, "Ivo").press("Not now")
    expect(ivo.text("You are watching")).to_be_visible()
    expect(ivo.button("Join the next game")).to_have_count(0)
    ivo.press("Ask to join them")
    ada.press("Let in")
    latecomer = as_fellow(ivo)
    expect(ivo.text("2 tables are still playing. Stay here")).to_be_visible()
    first = tables_of([*stayers, leaver])
    server.restart()
    for players in first:
        play_turn(players)
    for each in ada, eva:
        each.sees(each.player.get())
    play_briefly(first)
    eva.press("To the others")

    with ExitStack() as pages:
        for each in stayers[2:]:
            circle_where(pages.enter_context(each.follow()))
        expect(eva.text("closed or asleep: Hana.")).to_be_visible()
        expect(eva.page.locator(".circle-playing .name")).to_have_count(8)
        eva.press("Start round 2")
        ada.page.wait_for_url(lambda url: not url.endswith(ada.code))
        for each in ada, eva, ivo:
            each.arrive()
    expect(open_as(late := device(), leaver).text("Eva started round 2 while your page was closed")).to_be_visible()
    late.page.close()
    play_briefly(tables_of([*stayers, latecomer]))
    ada.press("To the others")
    ada.press("End the night")
    ada.press(ada.page.get_by_role("dialog").get_by_role("button", name="End the night"))
    eva.press("See the podium")
    expect(eva.text("Ada called it a night.")).to_be_visible()

    standings = sorted(host.standings("night"), key=lambda row: row["place"])
    assert {row["name"] for row in standings if row["games"] != 2} == {"Hana", "Ivo"} and len(standings) == 9
    for each in ada, television:
        expect(each.page.locator(".circle-podium h2")).to_contain_text(standings[0]["name"])
        expect(each.page.locator(".circle-stage .name")).to_have_text([r["name"] for r in standings if r["place"] < 4])
        expect(each.page.locator(".circle-ranks .name")).to_have_text([row["name"] for row in standings])
    assert "%" not in ada.page.locator("#app").inner_text() and faults(ada, television) == []
    ada.press(ada.page.locator(".circle-ranks button").first)
    expect(ada.page.get_by_role("dialog")).to_contain_text("%")


def test_an_invitation_needs_no_link_and_any_member_can_review_and_download_the_games(device, server):
    ada, ben, cleo = club(server.url, 3)
    beat(ben, cleo)
    host, guest = open_as(device(LAPTOP, color_scheme="dark"), ada), open_as(device(), ben)
    host.press("Review")
    host.page.locator(".review-chart").wait_for()
    host.back()
    with host.page.expect_download() as download:
        host.press("Download (CSV)")
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [(row["name"], row["won"]) for row in rows] == [("Ben", "1"), ("Cleo", "0")]
    host.press(host.text("Records and more"))
    expect(host.page.locator(".circle-chart li")).to_have_text(["Ben1"])
    assert faults(host) == []

    host.press("New game")
    host.press(host.page.get_by_role("switch", name="Cleo"))
    host.press("Invite 2 players")
    expect(host.text("Invited, and not here yet: Ben and Cleo. A bot can take a seat.")).to_be_visible()
    cleo.do("decline", room=host.arrive().code)
    expect(host.text("not here yet: Ben. Cleo can\u2019t come.")).to_be_visible()
    guest.page.goto(guest.url)
    guest.press(guest.page.get_by_role("link", name="Ada invites you to a game"))
    guest.press(guest.button("Join"))
    assert guest.arrive().code == host.arrive().code
    expect(host.button("Start game")).to_be_enabled()


def test_whoever_put_off_the_invitation_can_still_join_and_the_room_that_they_leave_is_no_table(device, server):
    ada = Fellow(server.url)
    room = ada.create("Ada")
    for name in "Ben", "Cleo", "Dev":
        Program(server.url, room.code, None).invite(name)
    with room.socket():
        finn = device().join(room.code, "Finn")
        ada.door = ada.post(f"/rooms/{room.code}/circle", name="The family")["circle"]
        finn.press("Not now")
        expect(finn.button("Come along")).to_be_visible()
        wait_for(lambda: ada.view()["tables"])
    expect(finn.page.locator(".awaiting", has_text="There are more tables now")).to_be_visible()
    wait_for(lambda: not ada.view()["tables"])
    finn.press("Come along")
    assert as_fellow(finn).door["id"] == ada.door["id"]
    expect(device().join(room.code, "Gus").button("Ask to join them")).to_be_visible()


def test_a_game_that_a_bot_wins_for_someone_who_left_has_no_winner(device, server):
    ada, ben, cleo = club(server.url, 3)
    leaver, *stayers = begin(ada, ben, cleo)
    phone = open_as(device(), ben)
    phone.press("Your turn: Qwirkle")
    phone.arrive()
    leaver.do("leave")
    end_now(stayers)
    expect(phone.page.locator(".result")).to_contain_text("No winner")
    expect(phone.page.locator(".result")).to_contain_text("Ada had left")
    phone.page.goto(phone.url)
    expect(phone.page.locator(".my-games").last).to_contain_text("No winner")
    assert ben.record() == {"Ben": (1, 0), "Cleo": (1, 0)}


def test_a_television_that_watches_a_table_keeps_its_result_until_the_night_ends(device, server):
    ada, ben = club(server.url, 2)
    ada.do(ada.round_for_all())
    television, link = stays_awake(device(LAPTOP)), f"{server.url}/c/{ada.door['code']}"
    television.page.goto(link)
    television.menu("Use this screen as the TV")
    with television.page.expect_response("**/api/rooms/*/circle"):
        television.press("Watch: Table 1")
    (players,) = tables_of([ada, ben])
    players[0].do("resign", game=1, seat=0)
    expect(television.page.locator(".result")).to_be_visible()
    television.page.wait_for_function("locks > 1")  # The table's own, and the circle's: it has heard from that.
    ben.do("end_night", rounds=1)
    expect(television.page.locator(".circle-stage li")).to_have_count(2)


def test_a_television_follows_from_the_first_room_and_a_table_hears_what_is_done_in_the_circle(device, server):
    ada = Fellow(server.url)
    room, television = ada.create("Ada"), device(LAPTOP)
    television.page.goto(f"{server.url}/r/{room.code}")
    television.menu("Use this screen as the TV")
    television.page.locator("main.tv").wait_for()
    ada.door = ada.post(f"/rooms/{room.code}/circle", name="Ours")["circle"]
    ben, *_ = map(ada.bring, ["Ben", "Cleo", "Dev"])
    expect(television.text("This screen has asked to follow")).to_be_visible()
    ada.do("answer_knock", knock=ada.view()["knocks"][0]["knock"], agree=True)
    television.page.locator(".circle-tv").wait_for()

    ada.do("start_round", rounds=0, players=[0, 1])
    slow = ben.table()
    ada.do("start_round", rounds=1, players=[2, 3])
    expect(television.page.locator(".circle-table h3")).to_have_text(["Table 1", "From round 1"])
    phone = open_as(device(), ada.bring("Eva"))
    expect(phone.text("2 tables are still playing.")).to_be_visible()
    phone.page.close()
    phone = device()
    phone.be(ben, f"r/{slow.code}")
    phone.arrive()
    ada.do("end_night", rounds=2)
    expect(phone.text("Ada ended the night. This game will count for the year").first).to_be_visible()
    ada.do("remove_member", member=1)
    expect(phone.text("no longer in this table\u2019s circle")).to_be_visible()
    expect(phone.button("Back to the door")).to_have_count(0)
    phone.press(phone.page.get_by_role("link", name="Home page"))
    expect(phone.text("You have no game under way.")).to_be_visible()


def test_a_player_who_is_dealt_on_sees_their_result_first_and_the_podium_hides_no_turn(device, server):
    ada, ben, cleo = club(server.url, 3)
    ada.do("start_round", rounds=0, players=[0, 1])
    (first,) = tables_of([ada, ben])
    phone = device().be(ben, f"r/{first[0].code}").arrive()
    cleo.do("start_round", rounds=1, players=[1, 2])
    phone.is_told("Cleo started the next round, with a seat for you")
    end_now(first)
    phone.press("Your next table")
    (second,) = tables_of([ben, cleo])
    phone.page.wait_for_url(f"**/r/{second[0].code}")

    laptop = device(LAPTOP).be(ada, f"r/{ada.first_room.code}")
    laptop.page.locator(".circle").wait_for()
    latecomer = device().join(ada.first_room.code, "Dev")
    expect(latecomer.text("The games have moved to other tables.")).to_be_visible()
    expect(latecomer.button("Ask to join them")).to_be_visible()
    while (view := ben.table().get())["turn"]["seat"] != view["you"]:
        play_turn(second)
    ada.do("end_night", rounds=2)
    open_as(phone, ben).page.locator(".circle-podium").wait_for()
    expect(phone.button("Your turn: Qwirkle")).to_be_in_viewport(ratio=1)


def test_a_member_on_a_new_phone_who_opens_the_first_link_is_not_in_the_circle_twice(device, server):
    ada, ben, _ = club(server.url, 3)
    ben.join(ada.first_room.code, "Ben")
    ada.do("start_round", rounds=0, players=[1, 2])
    keeper, phone = open_as(device(), ada), device().knock(f"r/{ada.first_room.code}", "Ben")
    keeper.press("Let in")
    phone.press("Ask to join them")
    expect(phone.text(re.compile(r"sees two pictures: \w+ and \w+\."))).to_be_visible()
    keeper.press("Let in")
    phone.page.wait_for_url(f"**/c/{ada.door['code']}")
    assert [each["name"] for each in ada.view()["members"]] == ["Ada", "Ben", "Cleo"]


def test_a_keeper_lends_a_place_takes_it_back_replaces_the_link_and_removes_a_member(device, server):
    ada, ben = club(server.url, 2)
    beat(ben, ada)
    keeper, phone, link = open_as(device(), ada), device(), f"{server.url}/c/{ada.door['code']}"
    phone.knock(f"c/{ada.door['code']}", "Ben")
    keeper.press("Let in")
    expect(phone.page.locator(".circle-ranks .own")).to_contain_text("1 win")
    keeper.menu("Members", "Change: Ben", "Undo")
    wait_for(lambda: not ada.view()["carries"], "the loan to end")
    expect(phone.page.locator(".circle-ranks .own")).to_have_count(0)
    keeper.back(), keeper.back()

    phone = open_as(device(), ben)
    keeper.menu("Name and link", "Replace the link")
    keeper.press(keeper.button("Replace the link").last)
    expect(phone.page).not_to_have_url(link)
    expect(phone.page.locator(".circle-news")).to_contain_text("Ada replaced the link.")
    phone.page.goto(link)
    phone.page.locator(".circle").wait_for()
    keeper.press("Close")
    keeper.menu("Members")
    keeper.press(keeper.button(re.compile("^Change: Ben")).first)
    keeper.press(remove := re.compile("^Remove Ben"))
    expect(keeper.text("The circle gets a new link")).to_be_visible()
    second_link = keeper.page.url
    keeper.press(keeper.button(remove).last)
    expect(keeper.page).not_to_have_url(second_link)
    expect(phone.text("Ada removed you.")).to_be_visible()
    phone.page.reload()
    expect(phone.text("Ada removed you.")).to_be_visible()
    phone.page.goto(link)
    expect(phone.text("No such circle")).to_be_visible()
    keeper.back()
    keeper.press("Invite friends")
    expect(keeper.page.get_by_role("textbox", name="link")).to_have_value(f"{server.url}/c/{ada.view()['code']}")


def test_a_circle_without_a_time_zone_takes_its_keepers(device, server):
    ada, _ = club(server.url, 2)
    keeper = open_as(device(), ada)
    zone = keeper.page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone")
    wait_for(lambda: ada.view()["time_zone"] == zone, "the circle to have a zone")
    assert faults(keeper) == []


def test_a_child_is_moved_to_a_parent_and_their_table_gets_help(device, server):
    ada, kid, *_ = people = club(server.url, 6)
    ada.do("set_rules", short_game=True)
    parent, other = open_as(device(), ada), open_as(device(LAPTOP), people[2])
    dialog = parent.page.get_by_role("dialog")
    with ExitStack() as pages:
        for each in kid, *people[3:]:
            circle_where(pages.enter_context(each.follow()))
        expect(parent.page.locator(".circle-table .name")).to_have_count(6)
        for name in "Change", "Ben", "New table":
            parent.press(name)
        expect(other.text("Ben sits alone.")).to_be_visible()
        expect(dialog.locator(".circle-table")).to_have_count(3)
        parent.press("Ada")
        parent.press("Free: Table 3")
        expect(dialog.locator(".circle-table").last.locator(".name")).to_have_text(["Ben", "Ada", "Free"])
        assert faults(parent) == []
        parent.press("House rules: Table 3")
        parent.press(dialog.get_by_role("switch", name="With a child"))
        expect(other.page.locator(".circle-table .tag")).to_have_text("With a child")
        expect(other.text("Qwirkle · Short game · arranged by Ada")).to_be_visible()
        parent.press("Done")
        parent.press("Mix again")  # The two may have left somebody alone.
        expect(other.page.locator(".circle-table").first.locator(".name")).to_have_text(["Ben", "Ada"])
        other.press("Start game night")
        rules = [each.arrive().player.get()["settings"] for each in (parent, other)]
    assert parent.code == kid.table().code
    assert [(each["hints"], each["short_game"]) for each in rules] == [(True, True), (False, True)]


def test_the_box_for_a_guests_name_offers_no_other_guests(device):
    phone = device().create("Ada")
    phone.player.do("add_player", name="Kit"), phone.player.do("add_player", name="Lou")
    for name in "Kit", "Lou":
        phone.press(phone.page.locator(f".seats button.own-face[aria-label*={name}]"))
        expect(phone.page.get_by_role("dialog").get_by_role("textbox")).to_have_value(name)
        phone.back()
