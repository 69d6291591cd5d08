"""Real groups are messy, and none of it ends the evening."""

import re

from playwright.sync_api import expect

from tests.browser.deals import opened, play
from tests.browser.devices import LAPTOP, PHONE, SMALL_PHONE, TABLET, becomes
from tests.support.client import Player, play_to_the_end, play_turn, table
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for


def test_an_evening_from_the_invitation_to_the_rematch(device, server):
    ada = device(LAPTOP).create("Ada")
    ada.player.do("configure", short_game=True)
    ben = device(TABLET).join(ada.code, "Ben")
    ben.press("Two on this device")
    ben.page.get_by_role("textbox", name="Their name").fill("Mia")
    ben.press("Add to the table")
    expect(ada.text("Mia")).to_be_visible()
    cleo = device(PHONE).join(ada.code, "Cleo")
    sam = device(SMALL_PHONE).join(ada.code, "Sam")
    ada.press("Start game")
    seats = [ada, ben, ben, cleo]

    def play_until(seat):
        view = seats[ada.player.get()["turn"]["seat"]].move()
        return view if view["turn"]["seat"] == seat else play_until(seat)

    expect(ben.button(re.compile("^Show (Ben|Mia)"))).to_be_visible()
    expect(sam.text("You are watching")).to_be_visible()
    assert [each.page.locator("[data-face]").count() for each in (ben, sam)] == [0, 0]
    expect(sam.button(re.compile("^Join the next game"))).to_have_attribute("aria-pressed", "true")

    # Mia misplaces a tile, and the others let her take it back.
    before = play_until(2)
    ben.move()
    ben.menu("Take back my play")
    expect(ada.page.locator(".prompt")).to_contain_text(re.compile("Mia would like.*back into the bag"))
    for each in (ada, cleo):
        each.press("Allow")
    sam.sees(before)

    sam.press("Chat")
    sam.press("Applause")
    ben.is_told("Sam 👏")
    server.restart()

    # Cleo's battery dies. A bot minds her seat until she is back.
    cleo.page.close()
    ben.move()
    server.let_pass(130)
    ben.menu("Who is here")
    ben.press(ben.page.locator(".dialog").get_by_role("button", name="Nudge"))
    expect(ben.text("You could send this instead")).to_be_visible()
    ben.press("Close")
    ada.press("Let a bot stand in")
    wait_for(lambda: ada.player.get()["turn"]["seat"] == 0)
    expect(sam.page.locator(".player").last).to_contain_text("bot plays")
    cleo.page = cleo.context.new_page()
    cleo.page.goto(ada.page.url)
    cleo.arrive()
    expect(sam.page.locator(".player").last).not_to_contain_text("bot plays")
    play_until(0)

    end = play_to_the_end([each.player for each in seats])
    expect(cleo.page.locator(".ranks .score").first).to_have_text(str(max(seat["score"] for seat in end["seats"])))
    cleo.menu("Leave for good", "Leave for good")
    expect(cleo.button("Create room")).to_be_visible()
    ada.press("Change seats or rules")
    expect(ben.page.locator(".tally")).to_contain_text(
        f"Ada{int(0 in end['result']['winners'])}{end['seats'][0]['score']}"
    )
    ada.press(ada.text("House rules"))
    ada.press(ada.page.locator("input[value=cubes]"))
    ada.press("Move Sam up")
    ada.press("Start game")
    expect(sam.page.locator(".player .name")).to_have_text(["Ada", "Ben", "Sam", "Mia"])
    expect(sam.page.locator(".hand .piece, [data-piece]")).to_have_count(24)
    sam.menu("Tally and games")
    with sam.page.expect_download() as download:
        sam.press("Download")
    assert "Cleo" in download.value.path().read_text(encoding="utf-8")


def test_chat_keeps_its_history_and_its_unread_mark(device, server):
    ada, ben = opened(server)
    for number in range(30):
        ada.do("say", text=f"Message {number}")
    phone = device().sit(ben)
    phone.press("Chat, with unread messages")
    phone.page.get_by_role("textbox", name="Message").fill("Enough!")
    phone.press("Send")
    expect(phone.page.locator(".message > span")).to_have_text([*(f"Message {n}" for n in range(30)), "Enough!"])
    assert (
        phone.page.locator(".panel").bounding_box()["height"] <= phone.page.locator(".board").bounding_box()["height"]
    )
    phone.page.reload()
    expect(phone.button("Chat")).to_be_visible()


def test_a_laptop_lists_turns_and_talk_in_their_order_though_they_come_together(device, server):
    players = ada, ben = table(server.url, free_opening=True)
    ada.do("say", text="Good luck")
    play_turn(players)
    ben.do("say", text="Nice one")
    play_turn(players)
    rows = device(LAPTOP).sit(ada).page.locator(".messages > :is(.message, .played)")
    played = re.compile("scored")
    expect(rows).to_have_text([re.compile("Good luck"), played, re.compile("Nice one"), played])

    for _ in range(6):
        ada.do("say", text="Hurry up")
    expect(rows).to_have_count(10)
    rows.page.reload()
    expect(rows).to_have_text([re.compile("Hurry up")] * 6)
    rows.page.get_by_role("button", name="Show earlier").click()
    expect(rows).to_have_count(10)


def test_a_turn_of_the_history_is_shown_on_the_board(device, server):
    ada, ben = opened(server)
    play(ben, [0, 1, "blue circle"])
    phone = device().sit(ada)

    def cells(selector):
        return phone.page.locator(selector).evaluate_all("all => all.map(each => each.dataset.at)")

    for name in ("Chat", "Turns", "Ben scored 2."):
        phone.press(name)
    becomes(lambda: cells(".laid:not(.dim)"), ["0,1"])
    for name in ("Chat", "Turns", "You scored 3."):
        phone.press(name)
    becomes(lambda: cells(".dim"), ["0,1"])
    expect(phone.page.locator(".mark")).to_have_count(0)


def test_a_television_shows_the_invitation_and_no_hand_even_after_a_reload(device, server):
    ada, _ = opened(server)
    screen = device(LAPTOP)
    screen.page.goto(f"{server.url}/r/{ada.code}")
    screen.menu("Use this screen as the TV")
    screen.arrive().page.reload()
    expect(screen.page.locator(".table.tv").get_by_alt_text("QR code")).to_be_visible()
    expect(screen.page.locator(".world [data-face]")).to_have_count(3)
    shown = screen.page.locator("[data-face]").evaluate_all("all => all.map((each) => each.dataset.face)")
    assert set(shown) == {piece for _, _, piece in ada.get()["board"]}


def test_the_clock_counts_down_warns_and_stops_while_the_game_rests(device, server):
    ada, ben = opened(server, turn_seconds=120)
    phone = device().sit(ben)
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"2:00|1:\d\d"))
    phone.menu("Let the game rest")
    expect(phone.page.get_by_role("timer")).to_have_text("rests")
    left = ada.get()["turn"]["paused"]
    phone.press("Carry on")
    wait_for(lambda: ada.get()["turn"]["deadline"])
    server.let_pass(left - 10)
    ada.do("say", text="Hurry!")  # The page learns of the server's leap in time with the next view.
    expect(phone.page.locator("#announcer")).to_contain_text("Your time is nearly up")


def test_a_watcher_is_told_that_the_game_rests_while_no_player_is_there(device, server):
    ada, _ = opened(server, turn_seconds=300)
    with ada.socket():
        watcher = device().join(ada.code, "Sam")
    wait_for(lambda: server.let_pass(5) or ada.get()["rests"], "the game to rest")
    expect(line := watcher.text("The game rests until a player is back")).to_be_visible()
    with ada.socket():
        expect(line).to_have_count(0)


def test_a_player_takes_over_from_an_absent_host_and_skips_their_turn(device, server):
    ada, ben = opened(server)
    play(ben, [0, 1, "blue circle"])
    server.let_pass(310)
    phone = device().sit(ben)
    server.let_pass(125)  # The wait counts from when a player is there.
    ben.do("say", text="Ada?")
    phone.press("Become the host")
    phone.press("Skip their turn")
    expect(phone.text("Ada loses this turn")).to_be_visible()
    phone.press("Skip their turn")
    expect(phone.page.locator(".status")).to_have_text("Your turn")
    assert ada.get()["history"][-1]["kind"] == "skip"


def test_the_host_locks_the_room_removes_a_guest_and_deletes_it(device, server):
    ada, ben = opened(server)
    host, guest = device(LAPTOP).sit_as(ada), device().sit_as(ben)
    host.menu("Who is here")
    host.press(host.page.get_by_role("switch", name="Lock the room"))
    wait_for(lambda: ada.request("GET", "/door").json()["locked"], "the lock")
    host.press("Remove Ben")
    host.press("Remove Ben")
    expect(guest.text("Ada removed you")).to_be_visible()
    guest.press("Back to the door")
    expect(guest.text("This room is locked")).to_be_visible()
    host.press("Delete the room")
    host.press("Delete the room")
    expect(host.button("Create room")).to_be_visible()
    expect(guest.text("has been deleted")).to_be_visible()
    assert ada.request("GET").status_code == 404


def test_a_server_with_a_password_asks_for_it(device):
    with ThreadServer(create_password="open sesame") as guarded:
        phone = device(url=guarded.url)
        phone.page.goto(guarded.url)
        phone.page.get_by_role("textbox", name="Your name").fill("Ada")
        phone.press("Create room")
        for password, outcome in (("open barley", "That isn"), ("open sesame", "Invite friends")):
            phone.page.get_by_label("password").fill(password)
            phone.press("Create room")
            expect(phone.text(outcome)).to_be_visible()


def test_a_join_whose_answer_is_lost_takes_one_seat(device, server):
    ada = Player.create(server.url)
    phone = device(routed=True)
    phone.route("**/join", lambda route: (route.fetch(), route.abort()), times=1)
    phone.page.goto(f"{server.url}/r/{ada.code}")
    phone.page.get_by_role("textbox", name="Your name").fill("Ben")
    phone.press("Join")
    expect(phone.text("be reached just now")).to_be_visible()
    phone.press("Join")
    phone.arrive()
    assert [seat["name"] for seat in ada.get()["seats"]] == ["Ada", "Ben"]
