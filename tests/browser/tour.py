"""A walk through every screen and dialog, on a small phone in English, for the sweep and the docs' pictures.

A chapter yields a name and the device that shows it. For a new screen, add `yield "its name", device` where it is
reached. For a new dialog, add `yield from opened(device, *presses)`.
"""

import re

from playwright.sync_api import expect

from tests.browser.devices import PLAY, laying_order
from tests.support.circles import Fellow, beat, play_briefly, tables_of
from tests.support.client import HTTP, Player, best_move, play_to_the_end, play_turn
from tests.support.home import slow_game
from tests.support.owners import Owner
from tests.support.people import Browser
from tests.support.puzzles import plays_of, to_next_monday
from tests.support.tools import wait_for

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Version/18.4 Safari/604.1"
LONG_NAME = "Grandma Rosalind"
CHAPTERS = []


def chapter(walk):
    CHAPTERS.append(walk)
    return walk


def opened(device, *presses, then=None):
    """Shows the dialog that these buttons open, and closes it. `then` is a further walk inside it."""
    dialogs = device.page.locator(".dialog")
    open_before = dialogs.count()
    for press in presses:
        title = device.page.evaluate(_TITLE)
        device.press(press)
    device.page.wait_for_function(f"before => ![before, undefined].includes({_TITLE})", arg=title)
    yield device.page.evaluate(_TITLE), device
    yield from then or ()
    while dialogs.count() > open_before:
        device.back()


def shown(name, device, awaited):
    """Once this button or locator is there."""
    (device.button(awaited) if isinstance(awaited, str | re.Pattern) else awaited).first.wait_for()
    return name, device


def starting(words):
    return re.compile(f"^{re.escape(words)}")


def advance(players, until, seat=0):
    """Plays on until that seat is on turn with a play, in a view that `until` accepts."""
    while True:
        view = players[seat].get()
        if view["turn"]["seat"] == view["you"] and until(view) and best_move(view)["type"] == "play":
            return view
        play_turn(players, None if seat else view)


def first_move(server, network, guest):
    """A newcomer goes from an invite link to their first play. Returns the bytes sent and received."""
    host = Player.create(server.url)
    guest.join(host.code, "Ben")
    guest.page.locator(".qr img").wait_for()
    host.do("start")
    player = guest.player.through(server.url)
    view = advance([host, player], lambda view: True, seat=1)
    guest.sees(view)
    guest.lay(view, best_move(view)["placements"])
    fetched = network.bytes(on_sockets=False)  # Once the move is made, the page fetches the menu and the chat.
    guest.press(PLAY)
    guest.page.locator(".drafted").first.wait_for(state="detached")
    return tuple(map(sum, zip(fetched, network.bytes(on_sockets=True), strict=True)))


@chapter
def arriving(server, device):
    host, guest = device(), device(routed=True)
    host.page.goto(server.url)
    yield shown("home", host, "Create room")
    host.create("Ada")
    yield shown("lobby alone", host, host.page.locator(".qr img"))
    yield from opened(host, "Two on this device")
    guest.page.goto(f"{server.url}/r/{host.code}")
    yield shown("door", guest, "Join")
    yield from opened(guest, "Menu")
    yield from opened(guest, "Menu", "Have a code?")
    guest.join(host.code, LONG_NAME)
    host.player.invite("Cleo")
    host.player.do("add_bot", level="expert")
    yield shown("lobby of a guest", guest, guest.text("Expert bot"))
    host.press(host.text("House rules"))
    yield "lobby with its rules", host
    yield from opened(host, "Remove Cleo")
    yield from opened(host, "Your name and animal")
    host.player.do("set_call", call="https://us02web.zoom.us/j/81234567890")
    yield from opened(host, starting("Change the call"))
    yield from opened(host, "Menu", "Who is here", "Invite friends", then=opened(host, "Start a circle"))

    stranger = device().knock(f"r/{host.code}", LONG_NAME)
    yield "knocking", stranger
    yield shown("a knock", guest, "Let in")
    stranger.press(re.compile("^I.m not"))
    yield shown("back at the door", stranger, stranger.face(LONG_NAME))
    guest.page.goto("about:blank")
    guest.page.goto(f"{server.url}/r/{host.code}#{host.player.invite('Dev', watch=True).token}")
    yield shown("another seat's link", guest, "Go to my own seat")
    guest.page.goto(f"{server.url}/r/no-such-room-here")
    yield shown("no such room", guest, guest.text("No such room"))
    guest.page.goto(f"{server.url}/c/no-such-circle-here")
    yield shown("no such circle", guest, guest.text("No such circle"))
    guest.route("**/api/**", lambda route: route.abort())
    guest.page.goto(f"{server.url}/r/{host.code}")
    yield shown("no connection", guest, guest.text("No connection"))


def _four(server, variant, **house_rules):
    ada = Player.create(server.url, "Ada", variant)
    players = [ada, *map(ada.invite, [LONG_NAME, "Cleo", "Dev"])]
    ada.do("configure", **house_rules)
    ada.do("start")
    return players


@chapter
def classic(server, device):
    players = _four(server, "classic", hints=True)
    with players[1].socket(), players[2].socket():
        host = device().sit_as(players[0])
        yield "opening", host
        view = advance(players, lambda view: len(view["board"]) > 12)
        host.sees(view)
        host.lay(view, best_move(view)["placements"])
        expect(host.button(PLAY)).not_to_have_text("Play")
        yield "draft", host
        host.press(host.page.locator(".exchange"))
        host.press(host.piece(host.rack()[1]))
        yield "trade", host
        host.press("Cancel")
        host.press(PLAY)
        host.page.locator(".status:not(.mine)").wait_for()
        play_turn(players)
        players[1].do("ask_take_back")
        yield shown("take-back", host, "Allow")
        host.press("Say no")

        players[1].do("say", text="Who has the last purple star? I have been waiting all evening.")
        host.page.locator(".bar .unread").wait_for()
        host.press(host.page.locator(".bar [aria-expanded]"))
        players[0].do("say", text="Not telling!")
        players[2].do("react", reaction="laugh")
        yield shown("chat", host, host.page.locator(".message.reaction"))
        host.press("Turns")
        yield shown("turns", host, host.page.locator("button.turn"))
        host.press("Unseen")
        yield "unseen", host
        host.press("Close")
        play_to_the_end(players)
        yield shown("result", host, "Rematch")
    host.press("Rematch")
    host.text("waiting for").wait_for()
    server.let_pass(125)
    players[0].do("say", text="Anyone?")  # The page learns of the leap in time with the next view.
    yield shown("a rematch that waits", host, starting("Go on without"))
    yield from opened(host, "Share")
    yield from opened(host, "Menu", "Who is here", "Tally and games")


@chapter
def cubes(server, device):
    players = _four(server, "cubes", turn_seconds=300)
    with players[1].socket(), players[2].socket():
        host, watcher = device().sit_as(players[0]), device()
        host.sees(view := advance(players, lambda view: view["bag"] <= 20))
        host.press(host.piece(laying_order(view["board"], best_move(view)["placements"])[0][2]))
        yield shown("cubes", host, host.page.locator("[data-cell]"))
        host.menu(host.page.get_by_role("switch", name="Large and simple"), "Close")
        yield shown("large and simple", host, host.page.locator(".help"))
        watcher.page.goto(f"{server.url}/r/{host.code}")
        yield shown("door of a game", watcher, watcher.face("Ada"))
        watcher.join(host.code, "Sam")
        yield shown("watching", watcher, watcher.text("You are watching"))
        players[0].do("set_call", call="https://us02web.zoom.us/j/81234567890")
        yield shown("watching a draft, with a call", watcher, watcher.page.locator(".table .call"))
        watcher.press(watcher.page.locator(".call").get_by_role("button"))
        watcher.press("Point")
        yield shown("pointing", watcher, "Done")
        watcher.menu("Settings")
        watcher.page.get_by_role("switch", name="Big-screen view").check()
        watcher.press("Close")
        yield shown("television", watcher, watcher.page.locator(".table.tv .qr img"))
        play_to_the_end(players)
        yield shown("television's result", watcher, watcher.page.locator(".result"))


@chapter
def menus(server, device):
    ada = Player.create(server.url, "Ada", pace="days")
    ada.do("add_player", name="Mia")
    players = [ada, ada, ada.invite(LONG_NAME)]
    ada.do("start")
    host = device(user_agent=IPHONE)
    host.context.add_init_script("delete window.Notification; delete window.PushManager")
    host.sit_as(ada)
    yield "curtain", host
    play_turn(players), play_turn(players)
    host.sees(ada.get())
    yield from opened(host, "Menu")
    yield from opened(host, "Menu", host.page.get_by_role("switch", name=starting("Tell me")))
    yield from opened(host, "Menu", "Who is here", "Nudge")
    yield from opened(host, "Menu", "Who is here", then=opened(host, "Delete the room"))
    yield from opened(host, "Menu", "Leave the table", then=opened(host, "Resign, end or leave"))
    yield from opened(host, "Help")
    yield from opened(host, "Menu", "Settings")


@chapter
def learning(server, device):
    to_next_monday(server)
    puzzle, reader = HTTP.get(f"{server.url}/api/puzzle").json(), device()
    reader.page.goto(server.url)
    yield from opened(reader, "Learn in a minute")
    yield from opened(reader, "Rules", then=opened(reader, reader.page.locator("[data-lesson]").first))

    def solving():
        reader.lay(puzzle, plays_of(puzzle)[0])
        reader.press(PLAY)
        yield shown("puzzle solved", reader, "Share your result")
        yield from opened(reader, "Share your result")

    yield from opened(reader, starting("Today"), then=solving())


@chapter
def reviewing(server, device):
    play_to_the_end(players := _four(server, "classic", short_game=True))
    turns = wait_for(lambda: players[0].get("/games/1/review")["review"], "the review", 120)["turns"]
    ada = device().sit_as(players[0])

    def a_mistake():
        step = next(step for step, turn in enumerate(turns, 1) if turn["grade"] in ("slip", "miss"))
        ada.page.get_by_role("slider").fill(str(step))
        yield shown("a reviewed turn", ada, "Continue from here")
        yield from opened(ada, "Continue from here")
        ada.press("Try again")
        yield shown("trying again", ada, "Check")

    yield from opened(ada, "Review", then=a_mistake())


@chapter
def at_home(server, device):
    ada = Fellow.found(server.url)
    beat(ada.bring(LONG_NAME), ada)
    slow = ada.create("Ada", pace="days")
    slow.invite(LONG_NAME), slow.invite("Cleo")
    slow.do("start")
    refused, asked = (slow_game(ada, Browser(server.url), turn_seconds=3 * 86400) for _ in range(2))
    for players in refused, asked, asked:
        play_turn(players)
    refused[0].do("ask_take_back"), asked[1].do("ask_take_back")
    refused[1].do("answer_take_back", request=refused[1].get()["take_back"]["request"], agree=False)
    ada.join((host := Player.create(server.url, LONG_NAME)).code, "Ada")
    host.do("remove", member=1)
    phone = device().be(ada)
    yield shown("home with games", phone, phone.text("Your games"))
    yield from opened(phone, "Menu")
    yield from opened(phone, "Menu", "Add a device")
    yield from opened(phone, "Menu", "You and your devices", then=opened(phone, "Recovery link"))
    yield from opened(phone, "Menu", "You and your devices", "Delete me")

    (ben := Browser(server.url)).create(LONG_NAME)
    for name, screen in ("signing in", device()), ("signing in as another", phone):
        screen.page.goto("about:blank")
        screen.page.goto(f"{server.url}/#{ben.post('/me/recovery')['url'].partition('#')[2]}")
        yield shown(name, screen, screen.page.locator(".dialog"))


@chapter
def a_circle(server, device):
    ada, newcomer = Fellow.found(server.url), device()
    keeper = device().be(ada, f"c/{ada.door['code']}")
    yield shown("a new circle", keeper, "New game")
    people = [ada, *map(ada.bring, [LONG_NAME, "Cleo", "Dev", "Eva", "Finn", "Greta", "Hugo", "Ines"])]
    newcomer.page.goto(keeper.page.url)
    yield shown("a circle's door", newcomer, newcomer.face("Ada"))
    yield from opened(keeper, "New game")
    yield from opened(keeper, "Menu")
    yield from opened(keeper, "Menu", "Members", then=opened(keeper, f"Change: {LONG_NAME}"))
    yield from opened(keeper, "Menu", "Two on this device")
    yield from opened(keeper, "Menu", "Name and link")
    for member in range(1, 6):
        ada.do("deal_in", rounds=0, member=member, playing=True)
    ada.do("set_rules", table_of=1, open_hands=True, free_opening=True, short_game=True, hints=True)
    yield shown("the tables of a round", keeper, keeper.text("With a child"))
    yield from opened(keeper, "Change", then=opened(keeper, starting("With a child: Table")))

    keeper.page.goto("about:blank")
    ada.do(ada.round_for_all())
    play_briefly(tables_of(people))
    keeper.page.goto(newcomer.page.url)
    yield shown("a game night", keeper, "End the night")
    yield from opened(keeper, keeper.page.locator(".circle-ranks button").first)
    yield from opened(keeper, "Invite friends")
    keeper.page.goto("about:blank")
    ada.do(ada.round_for_all())
    for players in tables_of(people) * 11:
        play_turn(players)
    newcomer.menu("Use this screen as the TV")
    yield shown("a circle's television", newcomer, newcomer.page.locator(".qr img"))
    ada.do("end_night", rounds=2)
    yield shown("a podium on the television", newcomer, newcomer.page.locator(".circle-podium"))
    keeper.page.goto(newcomer.page.url)
    yield shown("a podium", keeper, "Play again")


@chapter
def the_server(server, device):
    ada = Fellow.found(server.url)
    for _ in range(2):
        beat(ada.bring(LONG_NAME), ada)
    owner = device().be(Owner.of(server, ada.secret))
    owner.text("Your games").wait_for()

    def a_person():
        owner.press(owner.button(starting(LONG_NAME)).first)
        yield shown("a person", owner, "Send a link")
        yield from opened(owner, "Send a link")
        yield from opened(owner, "Same person as…", then=opened(owner, owner.button(starting(LONG_NAME)).first))

    def its_lists():
        yield from opened(owner, starting("People"), then=a_person())
        yield from opened(owner, starting("Possible duplicates"))
        yield from opened(owner, starting("Rooms"))

    yield from opened(owner, "Menu", "Your server", then=its_lists())


_TITLE = "[...document.querySelectorAll('.dialog')].pop()?.ariaLabel"
