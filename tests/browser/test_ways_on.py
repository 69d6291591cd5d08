"""Nobody is left waiting for someone who has gone, and everyone is told what was done to them."""

from playwright.sync_api import expect

from tests.browser.deals import opened
from tests.browser.devices import PLAY, SMALL_PHONE
from tests.support.client import Player
from tests.support.people import end_now


def test_a_friend_gets_a_bots_seat_and_is_told_of_what_the_host_does_while_they_are_away(device, server):
    ada = Player.create(server.url)
    for _ in range(3):
        ada.do("add_bot", level="easy")
    ben = device(SMALL_PHONE).join(ada.code, "Ben")
    ben.is_told("A bot gave you its seat")
    expect(ben.text("Whoever holds the largest set begins")).to_be_visible()
    assert [seat["name"] for seat in ada.get()["seats"]] == ["Ada", "Easy bot", "Easy bot", "Ben"]

    ada.do("start")
    end_now([ada, ben.player])
    table = ben.page.url
    ben.page.goto("about:blank")
    host = device(SMALL_PHONE).sit_as(ada)
    host.press("Rematch")
    expect(host.text("waiting for Ben")).to_be_visible()
    server.let_pass(65)
    ada.do("say", text="Ben?")  # The page learns of the server's leap in time with the next view.
    host.button("Go on without Ben").wait_for()
    host.press("Go on without Ben")
    expect(host.button(PLAY)).to_be_visible()
    host.menu("Resign, end or leave")
    expect(host.text("The game ends at once. The scores count")).to_be_visible()
    expect(host.text("The game ends, and Easy bot")).to_be_visible()

    ben.page.goto(table)
    expect(ben.text("Ada went on without you")).to_be_visible()
    member = ben.player.get()["me"]
    ben.page.goto("about:blank")
    ada.do("remove", member=member)
    ben.page.goto(table)
    expect(ben.text("Ada removed you")).to_be_visible()
    ben.press("Back to the door")
    expect(ben.button("Join")).to_be_visible()


def test_a_wish_to_stop_is_not_stuck_on_someone_who_has_gone(device, server):
    ada, ben = opened(server)
    phone = device(SMALL_PHONE).sit_as(ada)
    ben.do("put_off", put_off=True)
    expect(phone.text("Ben let the game rest")).to_be_visible()
    phone.press("Carry on")
    phone.menu("Resign, end or leave")
    expect(phone.text("Ben has to agree")).to_be_visible()
    phone.press("Abandon the game")
    expect(phone.text("Waiting for Ben to agree. Ben seems to be away.")).to_be_visible()
    server.let_pass(65)
    ada.do("say", text="Ben?")
    phone.button("Let a bot stand in").wait_for()
    phone.press("Let a bot stand in")
    expect(phone.text("You can ask again")).to_be_visible()
    phone.menu("Resign, end or leave", "Abandon the game")
    expect(phone.button("Cancel")).to_be_visible()
    phone.press("Abandon the game")
    expect(phone.page.locator(".result")).to_contain_text("No winner")

    phone.page.close()
    late = device().join(ada.code, "Sam")
    late.press("Join the next game")
    late.button("Start a game of your own").wait_for()
    late.press("Start a game of your own")
    expect(late.button("Create room")).to_be_visible()
