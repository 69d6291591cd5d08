// Everything that is seldom needed, kept off the table.
import { button, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { beTelevision, state, update } from "../core/state.js";
import { listOf, t } from "../core/words.js";
import { ROOT } from "../net/api.js";
import { sendOnce } from "../net/session.js";
import { learnButtons } from "../screens/frame.js";
import { houseRules } from "../screens/lobby.js";
import { loadInvite } from "../screens/room.js";
import { openPanel } from "./panel.js";
import { leave, openInvite, openPeople, openPersonalLink, openRoomDialog } from "./people.js";
import { remedies } from "./prompts.js";
import { openGames } from "./result.js";
import { openSettings, preference } from "./settings.js";

/** @param {boolean} tv */
function setTv(tv) {
  loadInvite();
  beTelevision(tv);
}

/** What can be done about this very turn. @param {Wire.View} view */
function offers(view) {
  const { take_back, turn, yours, settings } = view;
  const found = remedies(view);
  if (take_back?.request === null && yours.includes(take_back.seat))
    found.unshift(["take_back", { type: "ask_take_back" }]);
  if (turn && settings.turn_seconds && yours.length) {
    found.push([
      turn.paused === null ? "clock.pause" : "clock.resume",
      { type: "pause", paused: turn.paused === null },
    ]);
  }
  return found;
}

export function openMenu() {
  update({ toast: null });
  if (!state.view) return void openSettings();
  openRoomDialog("menu", (view, close) => {
    /** @type {(label: string, act: () => unknown, kind?: string) => VNode} */
    const item = (label, act, kind = "") => button(t(label), () => [close(), act()], kind, { key: label });
    const rules = houseRules(view);
    return [
      h(
        "div.menu",
        null,
        offers(view).map(([label, wish]) =>
          item(label, () => sendOnce(wish), label === "away.nudge" ? "" : ".primary"),
        ),
        view.phase !== "lobby" && item("history", () => openPanel("history")),
        item("people", openPeople),
        item("invite", openInvite),
        item("personal", openPersonalLink),
        view.tally.length > 0 && item("games", openGames),
        item("settings", openSettings),
      ),
      h("div.settings", null, preference("marks"), preference("sound"), toggle(t("tv"), state.tv, setTv)),
      rules.length > 0 && h("p.event", null, `${t("rules")}: ${listOf(rules)}`),
      learnButtons(view.variant),
      h(
        "div.menu",
        { key: "out" },
        h("a.button", { href: ROOT }, t("home")),
        item("leave", () => leave(view), ".danger"),
      ),
    ];
  });
}
