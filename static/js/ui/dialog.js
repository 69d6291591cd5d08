// Modal layers, by hand because Safari has <dialog> only from 15.4.
import { button, iconButton } from "./controls.js";
import { all, create, h, render } from "./dom.js";
import { afterDraw, keepDrawn } from "./frames.js";
import { closeLayers, openLayer } from "./layers.js";
import { dropReply, holdNews, replyView, standingView } from "./notices.js";
import { t } from "./words.js";

const FOCUSABLE = "a[href], button:enabled, input:enabled, select:enabled, summary, [tabindex='0']";

/**
 * @typedef {object} Options
 * @property {() => string} title
 * @property {(close: () => void) => Child} draw runs on every redraw
 * @property {boolean} [full] it takes the whole screen, and its body is a flex column
 * @property {string} [focus] selects what has the focus at first
 * @property {() => void} [onClose]
 * @property {() => boolean} [onEscape] true keeps it open
 * @property {(event: KeyboardEvent) => void} [onKey]
 */

/** @type {(Options & {key: number, close: () => void})[]} */
let dialogs = [];
let opened = 0;
let reminder = () => "";
/** @type {() => Child} */
let question = () => null;
/** Where the latest press began. One that is dragged out of a dialog also ends as a click beside it. @type {EventTarget | null} */
let pressed = null;
const holder = document.body.appendChild(create("div"));

/** For a dialog that hides the whole screen: what calls a person back, and what they can answer from there.
 * @type {(words: () => string, view?: () => Child) => void} */
export const remindWith = (words, view = () => null) => void ([reminder, question] = [words, view]);

/** Returns the way to close it. @param {Options} options */
export function openDialog(options) {
  const key = opened++;
  function onClose() {
    dialogs = dialogs.filter((dialog) => dialog.key !== key);
    holdNews(dialogs.length > 0);
    options.onClose?.();
  }
  const close = openLayer({ onClose, onEscape: options.onEscape });
  dialogs.push({ ...options, key, close });
  holdNews(true);
  afterDraw(() => all(options.focus ?? ".dialog", holder.lastElementChild ?? holder)[0]?.focus());
  return close;
}

/** A button that closes its dialog, and then acts. @type {(close: () => void, key: string, act: () => unknown, kind?: string) => VNode} */
export const menuItem = (close, key, act, kind = "") => button(t(key), closing(close, act), kind, { key });

/** @type {(close: () => void, act: () => unknown) => () => void} */
export const closing = (close, act) => () => {
  close();
  act();
};

/** Asks before something that hurts. What can change while it is open is a function, which gives false once it is too late.
 * @type {(title: string, text: string | (() => string | false), act: () => unknown) => void} */
export function confirm(title, text, act) {
  /** @param {() => void} close */
  function draw(close) {
    const words = typeof text === "string" ? text : text();
    const yes = words !== false && button(title, closing(close, act), ".danger.wide");
    return [
      h("p", { "aria-live": "polite" }, yes ? words : t("overtaken")),
      h("div.row", null, button(t("cancel"), close, ".wide"), yes),
    ];
  }
  dropReply(); // It would read as the answer to this question.
  openDialog({ title: () => title, draw });
}

/** @type {(dialog: (typeof dialogs)[number], covered: boolean) => VNode} */
function dialogView({ key, title, draw, full, close }, covered) {
  const call = full && reminder();
  const onclick = (/** @type {Event} */ event) =>
    void (pressed === event.currentTarget && event.target === pressed && close());
  return h(
    "div.backdrop",
    { key, inert: covered, "aria-hidden": covered, "data-meaning": "close", onclick },
    h(
      "div.dialog",
      { role: "dialog", "aria-modal": true, "aria-label": title(), tabindex: -1, class: { full } },
      h(
        "div.dialog-head",
        null,
        h("h2", null, title()),
        call && button(call, closeLayers, ".small.primary"),
        iconButton("close", t("close"), close),
      ),
      h("div.dialog-body", null, draw(close)),
      !covered && [full && question(), standingView(true), full && replyView()],
    ),
    !covered && !full && replyView(),
  );
}

keepDrawn(() => {
  const [app] = all("#app", document);
  const covered = dialogs.length > 0;
  document.documentElement.classList.toggle("covered", covered);
  if (app.hasAttribute("inert") !== covered) app.setAttribute("aria-hidden", String(app.toggleAttribute("inert")));
  render(
    holder,
    dialogs.map((dialog, place) => dialogView(dialog, place < dialogs.length - 1)),
  );
});

addEventListener("pointerdown", ({ target }) => (pressed = target), true);

addEventListener("keydown", (event) => {
  const top = holder.lastElementChild;
  if (!top) return;
  dialogs[dialogs.length - 1]?.onKey?.(event);
  if (event.key !== "Tab") return;
  const stops = all(FOCUSABLE, top).filter((stop) => stop.offsetParent);
  if (event.shiftKey) stops.reverse();
  const focused = document.activeElement;
  if (focused === stops[stops.length - 1] || focused === top.firstChild || !top.contains(focused)) {
    event.preventDefault();
    stops[0].focus();
  }
});
