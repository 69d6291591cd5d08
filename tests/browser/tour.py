"""A walk through every screen, for the accessibility check and for looking at."""

from playwright.sync_api import expect

from tests.browser.devices import PLAY, laying_order
from tests.support.client import Player, best_move, play_to_the_end, play_turn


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


def tour(server, host, guest, variant):
    """Yields a name and the device that shows it."""
    host.page.goto(server.url)
    host.button("Create room").wait_for()
    yield "home", host
    host.create("Ada", variant)
    host.page.locator(".qr img").wait_for()
    yield "lobby-alone", host
    guest.page.goto(f"{server.url}/r/{host.code}")
    guest.button("Join").wait_for()
    yield "door", guest
    guest.menu()
    guest.button("Use this screen as the TV").wait_for()
    yield "door-menu", guest
    guest.press("Close")
    guest.join(host.code, "Grandma Rosalind")
    players = [host.player, guest.player, host.player.invite("Cleo"), host.player.invite("Dev")]
    guest.text("Dev").wait_for()
    yield "lobby-guest", guest
    guest.press("Your name and animal")
    guest.button("Save").wait_for()
    yield "own-face", guest
    guest.press("Close")
    host.press(host.text("House rules"))
    yield "lobby-rules", host

    with players[2].socket(), players[3].socket():
        host.press("Start game")
        host.button(PLAY).wait_for()
        yield "opening", host
        yield from _turns(host, players)
        yield from _extras(host, players)
        view = advance(players, lambda view: view["bag"] <= 3)
        host.sees(view)
        host.press(host.piece(laying_order(view["board"], best_move(view)["placements"])[0][2]))
        host.page.locator("[data-cell]").first.wait_for()
        yield "late", host
        guest.menu("Settings")
        guest.page.get_by_role("switch", name="Big-screen view").check()
        guest.press("Close")
        guest.page.locator(".qr img").wait_for()
        yield "television", guest
        play_to_the_end(players)
        host.button("Rematch").wait_for()
        yield "result", host
    guest.page.locator(".result").wait_for()
    yield "television-result", guest
    host.press("Share")
    host.page.locator(".picture").wait_for()
    yield "picture", host
    host.press("Close")
    host.menu("Tally and games")
    host.text("Game 1").wait_for()
    yield "games", host
    yield from _outsiders(server, host, guest)


def _turns(host, players):
    view = advance(players, lambda view: len(view["board"]) > 12)
    host.sees(view)
    host.lay(view, best_move(view)["placements"])
    expect(host.button(PLAY)).not_to_have_text("Play")
    yield "draft", host
    host.press(host.page.locator(".exchange"))
    host.press(host.piece(host.rack()[1]))
    yield "exchange", host
    host.press("Cancel")
    host.press(PLAY)
    host.page.locator(".status:not(.mine)").wait_for()
    play_turn(players)
    players[1].do("ask_take_back")
    host.button("Allow").wait_for()
    yield "take-back", host
    host.press("Say no")


def _extras(host, players):
    players[1].do("say", text="Who has the last purple star? I have been waiting all evening.")
    players[0].do("say", text="Not telling!")
    players[2].do("react", reaction="laugh")
    host.press(host.page.locator(".bar [aria-expanded]"))
    host.page.locator(".message.reaction").wait_for()
    yield "chat", host
    host.press("Turns")
    host.page.locator("button.turn").first.wait_for()
    yield "history", host
    host.press("Unseen")
    yield "unseen", host
    host.press("Close")
    host.menu()
    host.page.locator(".entries").wait_for()
    yield "menu", host
    host.press("Close")
    for name, item in {"people": "Who is here", "ways-out": "Resign, end or leave", "settings": "Settings"}.items():
        host.menu(item)
        host.page.get_by_role("dialog", name=item).wait_for()
        yield name, host
        host.press("Close")
    host.menu("Leave the table")
    yield "leaving", host
    host.press("Close")
    host.press("Help")
    host.button("Rules").wait_for()
    yield "help", host
    host.press("Close")
    host.menu("Add a device")
    host.page.locator("[data-device-link]").wait_for()
    yield "add-device", host
    host.press("You and your devices")
    host.button("Delete me").wait_for()
    yield "devices", host
    host.back(), host.back()


def _outsiders(server, host, guest):
    owner = Player.create(server.url, "Ada")
    owner.do("add_player", name="Mia")
    owner.do("configure", turn_seconds=120)
    owner.do("start")
    host.sit(owner)
    yield "curtain", host
    guest.page.goto(f"{server.url}/r/{owner.code}")
    guest.face("Ada").wait_for()
    yield "door-late", guest
    guest.join(owner.code, "Sam")
    guest.text("You are watching").wait_for()
    yield "watching", guest
    guest.page.goto(f"{server.url}/r/no-such-room-here")
    guest.text("No such room").wait_for()
    yield "missing", guest
    host.page.goto(server.url)
    host.text("Your games").wait_for()
    yield "home-rooms", host
