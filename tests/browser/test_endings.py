"""Stopping early, and getting from one game to the next."""

import re

from playwright.sync_api import expect

from tests.browser.deals import opened
from tests.browser.devices import LAPTOP, PLAY, becomes
from tests.support.client import Player, play_turn, table
from tests.support.people import end_now
from tests.support.servers import ThreadServer


def test_whoever_resigns_from_a_game_of_three_watches_it_go_on_and_the_result_says_so(device, server):
    players = table(server.url, people=3)
    play_turn(players)
    phone, winner = device(), device().sit(players[2])
    phone.page.clock.install()
    phone.sit(players[0])
    phone.menu("Resign, end or leave", "Resign")
    phone.button("Cancel").wait_for()
    phone.press("Resign")
    expect(phone.text("You have resigned")).to_be_visible()
    players[1].do("resign", game=1, seat=1)
    expect(phone.page.locator(".result")).to_contain_text("Cleo wins!You resigned. Ben resigned.")
    becomes(lambda: winner.flashed("party"), [""])
    phone.page.clock.run_for(2000)  # Past the moment for applause.
    assert phone.flashed("party") == []


def test_a_game_is_abandoned_only_when_both_agree_and_either_may_propose_the_rematch(device, server):
    ada, ben = opened(server)
    host, guest = device(LAPTOP).sit(ada), device().sit(ben)
    guest.menu("Resign, end or leave", "End the game now")
    host.press("Play on")
    expect(guest.text("Ada would rather play on")).to_be_visible()
    guest.menu("Resign, end or leave", "Abandon the game")
    host.press("Agree")
    expect(guest.page.locator(".result")).to_contain_text("No winner")
    guest.press("Rematch")
    expect(guest.text("waiting for Ada")).to_be_visible()
    host.press("Rematch")
    expect(guest.page.locator(".result")).to_have_count(0)
    guest.menu("Tally and games")
    expect(guest.page.locator(".past li")).to_contain_text(re.compile(r"\d{4} · abandoned"))
    assert (ada.get()["game"], ada.get()["phase"], ada.get()["tally"]) == (2, "playing", [])


def test_a_watcher_who_asked_gets_the_seat_of_a_player_who_sits_out(device, server):
    players = table(server.url, people=4)
    watcher, player = device().join(players[0].code, "Sam"), device().sit(players[3])
    watcher.press("Join the next game")
    expect(watcher.button(re.compile(r"no.\s1"))).to_be_visible()
    end_now(players)
    player.press("Sit this one out")
    expect(player.page.locator(".next-game")).to_contain_text("You sit the next game out")
    expect(player.button("Rematch")).to_have_count(0)
    for each in players[:3]:
        each.do("propose_rematch")
    expect(watcher.button(PLAY)).to_be_visible()
    expect(player.text("You are watching")).to_be_visible()


def test_when_one_of_two_sits_the_rematch_out_the_other_is_told_and_keeps_the_result(device, server):
    ada, ben = table(server.url)
    end_now([ada, ben])
    guest = device().sit(ben)
    guest.press("Rematch")
    expect(guest.text("waiting for Ada")).to_be_visible()
    ada.do("sit_out", member=ada.get()["me"], out=True)
    expect(guest.text("Ada doesn\u2019t want a rematch just now.")).to_be_visible()
    expect(guest.button("Rematch")).to_be_visible()


def test_a_television_that_takes_a_seat_gets_a_name_and_a_rack_and_the_host_can_ask_it_to_watch(device, server):
    host, screen = device().create(), device(LAPTOP)
    screen.page.goto(f"{server.url}/r/{host.code}")
    screen.menu("Use this screen as the TV")
    screen.press("Take a seat")
    screen.page.get_by_role("textbox", name="Your name").fill("Ben")
    screen.page.keyboard.press("Enter")
    host.text("2 of 4").wait_for()
    host.press("Remove Ben")
    host.press("Let Ben watch instead")
    expect(screen.text("Ada took you off the table")).to_be_visible()
    host.text("Waiting for a second player").wait_for()
    screen.press("Take a seat")
    host.text("2 of 4").wait_for()
    host.press("Shuffle the seats")
    host.press("Start game")
    expect(screen.page.locator("[data-piece]")).to_have_count(6)


def test_practice_starts_after_a_password_and_a_dropped_connection(device):
    with ThreadServer(create_password="open sesame") as guarded:
        phone = device(url=guarded.url, routed=True)
        phone.route(re.compile(r"/api/rooms/[a-z-]+$"), lambda route: route.abort(), times=1)
        phone.page.goto(guarded.url)
        phone.press("Practise alone")
        phone.page.get_by_label("password").fill("open sesame")
        phone.page.keyboard.press("Enter")
        expect(phone.button(PLAY)).to_be_visible()


def test_the_door_follows_the_room(device, server):
    ada = Player.create(server.url)
    phone = device()
    phone.page.goto(f"{server.url}/r/{ada.code}")
    phone.page.get_by_role("textbox", name="Your name").fill("Cleo")
    ada.invite("Ben")
    ada.do("start")
    phone.set_hidden(False)
    expect(phone.text("under way")).to_be_visible()
    expect(phone.page.get_by_role("textbox", name="Your name")).to_have_value("Cleo")
