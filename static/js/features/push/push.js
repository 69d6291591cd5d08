// Being told of a turn while the page is closed: the switch, the offer, and the steps that an iPhone needs.
import { button, iconButton, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { keepDrawn, redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { canNotify, isBlocked } from "../../ui/notifications.js";
import { prefs } from "../../ui/preferences.js";
import { keep, recall } from "../../ui/storage.js";
import { language, t } from "../../ui/words.js";
import { Subscription } from "./subscription.js";
import { clearNotifications, keepOfflinePage } from "./worker.js";

/** @import { Session } from "../../net/session.js" */

/** An offer that was waved away comes again after this long. */
const QUIET = 30 * 86400 * 1000;

const subscription = new Subscription();
let spoken = "";

export const prepare = () => subscription.prepare();

/** The server and the worker each keep words for when the page is closed, so a new language is told to both. */
function keepInStep() {
  if (spoken === language()) return;
  spoken = language();
  subscription.renew();
  keepOfflinePage().catch(() => {}); // A browser that keeps nothing shows its own page.
}

/** For a person whom the server knows, on each visit. @param {Session} [room] */
export function attend(room) {
  keepDrawn(keepInStep);
  if (!room) return;
  const clear = () => document.hidden || clearNotifications(room.view.code);
  document.addEventListener("visibilitychange", clear);
  clear();
  room.follow(({ pace, put_off, turn, yours, code }, before) => {
    if (pace === "days" || put_off) prepare();
    // They have moved on another device. Where pushes come, the server sees to it.
    const hadTurn = before?.turn && yours.includes(before.turn.seat);
    if (hadTurn && !(turn && yours.includes(turn.seat)) && !prefs.push) clearNotifications(code);
  });
}

function openInstallSteps() {
  const steps = () => ["share", "add", "open"].map((step) => h("li", null, t(`install.${step}`)));
  const draw = () => [
    h("p", null, t("install.why")),
    h("ol.steps", null, steps()),
    h("small", null, t("install.note")),
  ];
  openDialog({ title: () => t("install"), draw });
}

async function turnOn() {
  const { obstacle } = subscription;
  if (obstacle === "install") openInstallSteps();
  else if (canNotify()) await subscription.turnOn();
  else reply(t(`push.no.${obstacle}`), true);
}

export function switchView() {
  const { obstacle, busy } = subscription;
  const onlyWhileOpen = obstacle ? canNotify() : prefs.notify && !prefs.push && !busy;
  const limit = [obstacle && t(`push.no.${obstacle}`), onlyWhileOpen && t("push.while_open")].filter(Boolean).join(" ");
  return [
    toggle(
      t("push.switch"),
      prefs.notify || busy,
      (wanted) => (wanted ? turnOn() : busy || subscription.turnOff()),
      limit,
    ),
    prefs.push && button(t("push.test"), () => subscription.sendTest(), ".small", { class: { busy } }),
  ];
}

/** For a player who is about to close the page and wait. @param {Session} room */
export function offerView({ view, tv }) {
  const { obstacle, busy, isPrepared } = subscription;
  const waits = view.phase === "lobby" || (view.turn && (view.put_off || !view.yours.includes(view.turn.seat)));
  const fits = (view.pace === "days" || view.put_off) && waits && view.yours.length > 0 && !tv;
  const possible = isPrepared && !isBlocked() && (!obstacle || obstacle === "install");
  if (!fits || !possible || prefs.push || Date.now() - recall("push-declined", 0) < QUIET) return null;
  function decline() {
    keep("push-declined", Date.now());
    redraw();
  }
  async function accept() {
    await turnOn();
    if (prefs.push) reply(t("push.on"));
  }
  return h(
    "div.offer",
    { key: "push" },
    button(t("push.offer"), accept, ".small", { class: { busy } }),
    iconButton("close", t("dismiss"), decline),
  );
}
