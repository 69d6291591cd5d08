"""Nobody is left waiting for someone who has gone, and everyone is told what was done to them."""

from playwright.sync_api import expect

from tests.browser.deals import opened
from tests.browser.devices import PLAY, SMALL_PHONE
from tests.support.client import Player, play_turn, table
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


def test_an_open_question_follows_the_game_and_old_news_stays_out_of_the_next(device, server):
    ada, ben, cleo = players = table(server.url, people=3, free_opening=True)
    play_turn(players)
    host = device(SMALL_PHONE).sit_as(ada)
    server.let_pass(130)
    ada.do("say", text="Ben?")
    host.button("Skip their turn").wait_for()
    host.press("Skip their turn")
    question = host.page.get_by_role("dialog")
    expect(question).to_contain_text("Ben loses this turn")
    guest = device(SMALL_PHONE).sit_as(ben)
    expect(question).to_contain_text("Ben is back.")
    ada.do("skip", turn=ada.get()["turn"]["number"])
    expect(question).to_contain_text("Things have moved on.")
    expect(question.get_by_role("button", name="Skip their turn")).to_have_count(0)
    host.press("Cancel")
    expect(skipped := guest.page.locator(".prompt", has_text="Ada skipped your turn")).to_be_visible()

    cleo.do("propose_end", game=1, ending="abandoned")
    host.press("Agree")
    expect(host.text("Cleo would like to abandon the game, with no winner. Waiting for Ben")).to_be_visible()
    host.press("Play on")
    host.menu("Resign, end or leave", "Resign")
    expect(question).to_contain_text("The others play on.")
    cleo.do("resign", game=1, seat=2)
    expect(question).to_contain_text("The game ends, and Ben wins.")
    host.press("Resign")
    expect(host.button("Rematch")).to_be_visible()
    cleo.do("propose_rematch")
    expect(host.text("Cleo would like a rematch. Cleo seems to be away.")).to_be_visible()
    for player in ada, ben:
        player.do("propose_rematch")
    expect(guest.button(PLAY)).to_be_visible()
    expect(skipped).to_have_count(0)


def test_whoever_waits_for_a_host_who_has_gone_is_told_that_there_will_be_a_way_on(device, server):
    _, ben = table(server.url, free_opening=True)
    phone = device(SMALL_PHONE).sit_as(ben)
    server.let_pass(130)
    ben.do("say", text="Ada?")
    expect(phone.text("Ada seems to be away. If this goes on, you can become the host.")).to_be_visible()


def test_a_take_back_says_when_later_turns_go_with_it(device, server):
    ada = Player.create(server.url)
    ada.do("add_bot", level="easy")
    ben = ada.invite("Ben")
    ada.do("configure", free_opening=True)
    ada.do("start")
    phone = device().sit(ben)
    play_turn([ada])
    phone.page.locator(".status.mine").wait_for()
    ada.do("ask_take_back")
    expect(phone.page.locator(".prompt")).to_contain_text("The turns since then are undone too.")


def test_one_tap_on_join_gets_a_bots_seat_when_a_friend_has_just_taken_the_last_free_one(device, server):
    ada, cleo = Player.create(server.url), device(routed=True)
    for _ in range(2):
        ada.do("add_bot", level="easy")

    def after_ben(route):
        ada.invite("Ben")
        route.continue_()

    cleo.route("**/join", after_ben, times=1)
    cleo.join(ada.code, "Cleo").is_told("A bot gave you its seat")


def test_a_locked_rooms_invitation_says_that_it_lets_nobody_in(device, server):
    host = device().create()
    host.player.do("lock", locked=True)
    expect(host.page.locator(".invitation")).to_contain_text("this link lets nobody new in")
