"""The ways in which online board games let their players down, and what this page does instead."""

import re

import pytest
from playwright.sync_api import expect

from qwirkle.rooms.logic.codes import WORDS
from qwirkle.rules.pieces import COLOURS, SHAPES
from tests.browser.deals import OPENING, dealt, opened, play
from tests.browser.devices import LAPTOP, PLAIN_HOST, PLAY, SMALL_PHONE, becomes, middle
from tests.support.client import HTTP, Player
from tests.support.tools import wait_for

UNDER = [0, 1, "blue circle"]
OFFLINE = "No connection"


def plays(player):
    return [entry["cells"] for entry in player.get("/history")["entries"]]


def drafting(device, player, *placements):
    device.sit(player).lay(player.get(), placements)
    expect(device.button(PLAY)).to_have_text(re.compile(r"Play \d+"))  # The server's verdict has come.
    return device


def test_a_locked_phone_wakes_into_the_current_game_and_says_what_was_missed(device, server, network):
    ada, ben = opened(server)
    phone = device(url=network.url).sit(ada)
    phone.set_hidden(True)
    server.let_pass(600)
    network.go_silent()  # Only now, or the page would have time to notice and reconnect.
    play(ben, UNDER)
    phone.set_hidden(False)
    phone.is_told("While you were away: Ben scored 2.")
    phone.sees(ada.get())


def test_a_silent_network_is_reported_and_the_page_reconnects_by_itself(device, server, network):
    ada, ben = opened(server)
    phone = device(url=network.url)
    phone.page.clock.install()
    phone.sit(ada)
    network.go_silent()
    network.refuses_sockets = True
    phone.page.clock.run_for(10_000)
    phone.drawn()
    assert phone.text(OFFLINE).is_visible()  # To wait for it would be to allow more than the ten seconds.
    play(ben, UNDER)
    network.come_back()
    phone.sees(ada.get())
    expect(phone.text(OFFLINE)).to_be_hidden()


def test_a_double_tap_whose_answer_is_lost_counts_once(device, server, network):
    _, ben = opened(server)
    laptop = drafting(device(LAPTOP, network.url), ben, UNDER)
    network.go_silent(["down"])
    laptop.page.mouse.dblclick(*middle(laptop.button(PLAY)))
    wait_for(lambda: len(plays(ben)) == 2)
    network.go_down()
    network.come_back()
    expect(laptop.page.locator(".score")).to_have_text(["3", "2"])
    expect(laptop.page.locator(".busy")).to_have_count(0)
    assert laptop.flashed("bad") == []
    assert plays(ben)[1:] == [[[0, 1]]]


def test_two_commands_of_one_kind_both_count_and_a_repeated_one_counts_once(device, server, network):
    ada = Player.create(server.url)
    for level in ("easy", "greedy"):
        ada.do("add_bot", level=level)
    phone = device(url=network.url).sit(ada)
    network.go_down()
    crosses = phone.button(re.compile("^Remove"))
    for place in (0, 1, 0):
        phone.press(crosses.nth(place))
    network.come_back()
    expect(crosses).to_have_count(0)
    becomes(lambda: phone.page.evaluate(f"localStorage['qwirkle:outbox:{ada.code}']"), None)
    assert phone.flashed("bad") == []


@pytest.mark.parametrize("overtaken", [False, True], ids=["sent", "given back"])
def test_a_play_made_offline_outlives_a_reload(device, server, network, overtaken):
    ada, ben = opened(server)
    phone = drafting(device(url=network.url), ben, UNDER)
    network.go_down()
    phone.press(PLAY)
    expect(phone.text("Your move is kept")).to_be_visible()
    phone.page.reload()
    expect(phone.text(OFFLINE)).to_be_visible()
    if overtaken:
        server.let_pass(130)
        ada.do("skip", turn=ada.get()["turn"]["number"])
    network.come_back()
    if overtaken:
        expect(phone.text("Your move was not played")).to_be_visible()
    expect(phone.page.locator(".drafted")).to_have_count(int(overtaken))
    expect(phone.page.locator(".score")).to_have_text(["3", "0" if overtaken else "2"])


def test_an_upgraded_server_makes_the_page_reload_with_its_draft_and_rack_order(device, server, network):
    _, ben = opened(server)
    phone = device(url=network.url).sit(ben)
    phone.press("Sort your pieces")
    phone.lay(ben.get(), [UNDER])
    rack = phone.rack()
    network.go_down()
    server.restart()
    server.app.state.files.build = "upgraded"
    network.come_back()
    expect(phone.page.locator("meta[name=build]")).to_have_attribute("content", "upgraded")
    expect(phone.button(PLAY)).to_have_text("Play 2")
    assert phone.rack() == rack != ben.get()["seats"][1]["hand"][1:]


@pytest.mark.parametrize(("lost", "reason"), [(1, "to touch those"), (2, "in the gap")], ids=["first", "middle"])
def test_a_draft_that_loses_a_piece_is_judged_again(device, server, lost, reason):
    ada, ben = opened(server)
    play(ben, [3, 0, "red star"])
    column = [[0, 1, "orange circle"], [-1, 1, "orange star"], [-2, 1, "orange clover"]]
    phone = drafting(device(), ada, *column)
    expect(phone.button(PLAY)).to_have_text("Play 5")
    phone.press(re.compile(f"^Take back {column[lost - 1][2]}, column"))
    expect(phone.page.locator(".advice")).to_contain_text(reason)
    expect(phone.button(PLAY)).to_be_disabled()
    phone.press(phone.cell(*column[lost - 1][:2]))
    expect(phone.button(PLAY)).to_have_text("Play 5")


def test_a_personal_link_opens_the_seat_and_leaves_no_trace_in_the_address(device, server):
    _, ben = opened(server)
    first, second = device().sit(ben), device().sit(ben)
    assert second.rack() == first.rack() == ben.get()["seats"][1]["hand"]
    assert second.page.url == f"{server.url}/r/{ben.code}"


def test_someone_elses_personal_link_takes_nobodys_own_seat(device, server):
    ada, ben = opened(server)
    phone = device().sit(ben)
    for answer, seat in ((re.compile("^Use the link"), 0), ("Go to my own seat", 1)):
        phone.page.goto(f"{server.url}/r/{ada.code}#{ada.token}")
        phone.press(answer)
        becomes(phone.arrive().rack, [ada, ben][seat].get()["seats"][seat]["hand"])


def test_a_seat_outlives_the_pages_storage(device, server):
    _, ben = opened(server)
    phone = device().sit(ben)
    secret = phone.player.token
    for address in (f"{server.url}/r/{ben.code}", server.url):
        phone.page.goto(f"{server.url}/healthz")
        phone.page.evaluate("localStorage.clear()")
        phone.page.goto(address)
        if address == server.url:
            phone.press(phone.page.get_by_role("link", name=re.compile("Your turn Ada 3 Ben you 0")))
        assert phone.arrive().player.token == secret


def test_a_link_preview_has_a_title_and_a_picture_but_no_name_and_takes_no_seat(device, server):
    ada = Player.create(server.url, "Adalberta")
    preview = device()
    preview.page.goto(f"{server.url}/r/{ada.code}")
    expect(preview.button("Join")).to_be_visible()
    title, picture = (preview.page.get_attribute(f'[property="og:{key}"]', "content") for key in ("title", "image"))
    assert "Qwirkle" in title
    assert HTTP.get(picture).content.startswith(b"\x89PNG")
    assert "Adalberta" not in HTTP.get(preview.page.url).text
    assert len(ada.get()["seats"]) == 1


def test_plain_http_is_enough_to_copy_the_link_and_play(device, server):
    host = device(LAPTOP, server.url.replace("127.0.0.1", PLAIN_HOST)).create()
    assert host.page.evaluate("[isSecureContext, navigator.clipboard, crypto.randomUUID]") == [False, None, None]
    host.press("Copy link")
    host.is_told("Link copied")
    host.press("Chat")
    message = host.page.get_by_role("textbox", name="Message")
    message.press("ControlOrMeta+v")
    expect(message).to_have_value(f"{host.url}/r/{host.code}")
    host.press("Close")
    host.page.get_by_role("combobox", name="Add a bot").select_option("easy")
    host.press("Start game")
    wait_for(lambda: (host.player.get()["turn"] or {}).get("seat") == 0)
    assert host.move()["seats"][0]["score"] > 0


def test_a_play_and_a_message_disturb_neither_drag_nor_draft_nor_camera_nor_focus(device, server):
    ada, ben = opened(server)
    laptop = drafting(device(LAPTOP), ada, [0, -1, "orange circle"])
    laptop.page.mouse.move(*middle(laptop.piece("orange star")))
    laptop.page.mouse.down()
    laptop.page.mouse.move(*laptop.point(-1, -1), steps=3)
    camera = laptop.camera()
    ben.do("say", text="Watch this")
    play(ben, UNDER, [0, 2, "green circle"])
    laptop.sees(ada.get())
    expect(laptop.text("Watch this")).to_be_visible()
    expect(laptop.piece("orange star")).to_be_focused()
    assert laptop.camera() == camera
    laptop.page.mouse.up()
    expect(laptop.button(PLAY)).to_have_text("Play 6")


def test_a_play_that_collides_with_a_draft_gives_back_only_that_piece(device, server):
    ada, ben = opened(server)
    phone = drafting(device(), ada, [0, 1, "orange circle"], [-1, 1, "orange star"])
    play(ben, UNDER)
    expect(phone.text("took a place")).to_be_visible()
    expect(phone.page.locator(".drafted")).to_have_count(1)
    assert "orange circle" in phone.rack()


def test_a_game_in_which_nothing_fits_ends_and_says_why(device, server):
    rows = [[f"{colour} {shape}" for shape in SHAPES] for colour in COLOURS]
    players = dealt(server, rows[0], rows[1], [piece for row in rows[2:] for piece in row])
    phone = device().sit(players[0])
    for y, row in enumerate(rows):
        play(players[y % 2], *([x, y, piece] for x, piece in enumerate(row)))
    phone.is_told("Qwirkle!", "party")
    expect(phone.page.locator(".result")).to_contain_text("Ben wins!No piece that is left fits anywhere")


def test_the_turn_is_signalled_and_the_last_play_marked(device, server):
    ada, ben = dealt(server)
    phone = device()
    phone.page.add_init_script("navigator.vibrate = () => (window.buzzed = true)")
    phone.sit(ben).press("Sort your pieces")
    expect(phone.page).to_have_title("Qwirkle")
    play(ada, *OPENING)
    expect(phone.page).to_have_title(re.compile("Your turn"))
    expect(phone.page.locator("link[rel=icon]")).to_have_attribute("href", re.compile("turn.svg$"))
    expect(phone.page.locator('.mark[data-seat="0"]')).to_have_count(3)
    expect(phone.page.locator("#announcer")).to_contain_text("Ada scored 3. red circle, red square, and red diamond")
    wait_for(lambda: phone.page.evaluate("window.buzzed"))


def test_any_name_or_message_is_shown_as_text_within_the_screen_and_twins_differ(device, server):
    names = ["<b>" + "W" * 33 + "</b>", "سلام 👩‍👩‍👧", "Sam"]
    host = Player.create(server.url, names[0])
    for name in names[1:]:
        host.invite(name)
    phone = device(SMALL_PHONE)
    phone.page.goto(f"{server.url}/r/{host.code}")
    expect(phone.page.locator("[data-known] .name")).to_contain_text(names)
    assert phone.overflowing() == []
    phone.page.get_by_role("textbox", name="Your name").fill("Sam")
    phone.press("Join")
    phone.press(re.compile("^No, I.m new"))
    message = "<img src=x onerror=alert(1)>" + "m" * 300
    host.do("say", text=message)
    for screen in (".lobby", ".table"):
        phone.page.locator(screen).wait_for()
        shown = [name.strip("\u2068\u2069") for name in phone.page.locator(".name").all_text_contents()]
        assert shown == [*names[:2], "Sam (1)", "Sam (2)"]
        phone.press(re.compile("^Chat"))
        expect(phone.page.locator(".message > span")).to_have_text(message)
        assert phone.overflowing() == []
        phone.press("Close")
        if screen == ".lobby":
            host.do("start")


def test_a_code_is_found_however_it_is_typed(device, server):
    code = Player.create(server.url).code
    phone, unknown = device(), " ".join(WORDS[:4])
    for typed in (f"  {code.upper().replace('-', '  ')} ", f"Join us: {server.url}/r/{code}?x=1", unknown):
        phone.page.goto(server.url)
        phone.page.get_by_role("textbox", name="Have a code?").fill(typed)
        phone.press("Find")
        expect(phone.text("no room with that code") if typed == unknown else phone.button("Join")).to_be_visible()
