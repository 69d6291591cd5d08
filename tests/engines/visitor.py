"""A person with a mouse, who knows the page only by the names in docs/api.md and by what it says."""

import re
from contextlib import suppress

from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.engines.watching import script_errors
from tests.support.tools import wait_for

# The middle of an element, if it stands still from one frame to the next and a click there would reach it.
_AIM = """const [element, answer] = arguments;
const middle = () => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
};
const before = middle();
requestAnimationFrame(() => requestAnimationFrame(() => {
  const target = element.closest("button") ?? element;
  const ready = `${before}` === `${middle()}` && target.contains(document.elementFromPoint(...before));
  answer(ready && !target.matches(":disabled, [aria-disabled=true]") ? before : null);
}));"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        """Gives up at once on an error in the page's scripts."""

        def look():
            assert not (errors := script_errors(self.driver)), errors
            with suppress(StaleElementReferenceException):
                return condition()

        return wait_for(look, what)

    def reads(self, text):
        self.until(lambda: text in self.driver.find_element(By.TAG_NAME, "body").text, repr(text))

    def holds(self, hand):
        self.until(lambda: sorted(self._rack()) == sorted(hand), f"{hand} on the rack")

    def press(self, name):
        self._click(self._aim("button", name))

    def type(self, name, text, enter=False):
        self._click(self._aim("input, textarea", f"{name}.*"))  # WebKit adds the placeholder to the name.
        self.driver.switch_to.active_element.send_keys(text + Keys.ENTER * enter)

    def tap(self, x, y, piece):
        self._click(self._aim(f'[data-rack] [data-piece="{piece}"]'))
        self._click(self._aim(f'[data-cell="{x},{y}"]'))

    def drag(self, x, y, piece):
        """The cells light up only once the piece has been lifted."""
        left, top = self._aim(f'[data-rack] [data-piece="{piece}"]')
        self._mouse(lambda mouse: mouse.move_to_location(left, top).pointer_down().move_to_location(left, top - 30))
        cell = self._aim(f'[data-cell="{x},{y}"]')
        self._mouse(lambda mouse: mouse.move_to_location(*cell).pointer_up())

    def _rack(self):
        pieces = self.driver.find_elements(By.CSS_SELECTOR, "[data-rack] [data-piece]")
        return [piece.get_dom_attribute("data-piece") for piece in pieces]

    def _aim(self, selector, name=None):
        """Waits for an element to be ready, and returns where it is. `name` is a pattern for its accessible name."""

        def place():
            for element in self.driver.find_elements(By.CSS_SELECTOR, selector):
                is_named = name is None or re.fullmatch(name, element.accessible_name.strip())
                if is_named and (point := self.driver.execute_async_script(_AIM, element)):
                    return point
            return None

        return self.until(place, name or selector)

    def _click(self, point):
        self._mouse(lambda mouse: mouse.move_to_location(*point).click())

    def _mouse(self, gesture):
        actions = ActionChains(self.driver, duration=0).w3c_actions
        gesture(actions.pointer_action)
        actions.perform()
