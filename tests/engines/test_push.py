"""A real browser, a real subscription, and a push service on loopback."""

import re

from selenium.webdriver.common.by import By

from tests.engines.browsers import firefox
from tests.engines.visitor import Visitor
from tests.engines.watching import WatchedServer
from tests.support.client import Player, play_turn
from tests.support.databases import sql
from tests.support.push_service import PushService
from tests.support.tools import wait_for

_SHOWN = """const answer = arguments[0];
navigator.serviceWorker.getRegistration().then((worker) => worker.getNotifications())
  .then((all) => answer(all.map(({ title, body, data }) => [title, body, data])));"""


def pushed_through(service):
    return {
        "dom.push.serverURL": f"ws://127.0.0.1:{service.port}/",
        "dom.push.testing.allowInsecureServerURL": True,
        "dom.push.connection.enabled": True,
        "permissions.default.desktop-notification": 1,
        "alerts.useSystemBackend": False,
    }


def test_firefox_subscribes_closes_the_page_and_is_shown_the_opponents_move():
    with (
        PushService() as service,
        WatchedServer(push_services=service.url) as server,
        firefox(pushed_through(service)) as driver,
    ):
        ada, ben = Player.create(server.url, pace="days"), Visitor(driver)
        driver.get(table := f"{server.url}/r/{ada.code}")
        ben.type("Your name", "Ben")
        ben.press("Join")
        ben.press("Get told when it.s your turn")
        ben.reads("You can close the page now.")

        def close_the_page():
            driver.get(f"{server.url}/docs")  # It has no script, and can ask what the site has shown.
            wait_for(lambda: not ada.get()["seats"][1]["online"], "the page to be closed")

        def shown(title):
            notifications = wait_for(
                lambda: [each for each in driver.execute_async_script(_SHOWN) if each[0] == title], title
            )
            return notifications[0][1:]

        close_the_page()
        ada.do("configure", free_opening=True)
        ada.do("start")
        play_turn([ada])
        body, url = shown("Your turn")
        assert (re.findall(r"^Ada scored (\d) point", body), url) == ([str(ada.get()["seats"][0]["score"])], table)

        # The service forgets the subscription. The next visit says so, and mends it.
        service.channels.clear()
        ada.do("nudge", turn=2)
        wait_for(lambda: sql(server.database, "SELECT 1 FROM subscriptions WHERE dropped = 1"), "it to be dropped")
        driver.get(table)
        ben.reads("They are on again.")
        ben.press("Menu")
        switch = By.XPATH, "//label[contains(., 'Tell me when')]/input"
        ben.until(lambda: any(each.is_selected() for each in driver.find_elements(*switch)), "the switch to be on")
        ben.press("Settings")
        ben.press("Send a test")
        assert shown("It works!")[1] == f"{server.url}/"
        ben.until(lambda: len(driver.execute_async_script(_SHOWN)) == 1, "the table's own notification to be cleared")
