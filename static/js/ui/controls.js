// The buttons, switches and small pieces that every screen is made of.
import { assetUrl } from "./assets.js";
import { h } from "./dom.js";
import { afterDraw, redraw } from "./frames.js";
import { isShortcut } from "./keys.js";
import { keep, recall } from "./storage.js";
import { nameOf, t } from "./words.js";

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  chat: "M6 5h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V8a3 3 0 013-3z",
  bag: "M9 8L7 3h10l-2 5c3 2 5 5 5 8s-2 5-8 5-8-2-8-5 2-6 5-8h6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 010 10h-4",
  sort: "M6 4v16M2.5 16.5L6 20l3.5-3.5M13 6h9M13 12h6M13 18h3",
  up: "M12 19V5M6 11l6-6 6 6",
  next: "M5 12h14M13 6l6 6-6 6",
  link: "M10 14l4-4M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  bot: "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4M9 13v2M15 13v2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  book: "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  turn: "M20 12a8 8 0 11-3-6.2M18 2v5h-5",
  closer: "M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6M7 10h6M10 7v6",
  hide: "M3 10c5 7 13 7 18 0M6 13l-2 3M12 15v4M18 13l2 3",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  finger: "M9 14V4a2 2 0 014 0v6l5 1a2 2 0 012 2l-1 8H9l-5-6a2 2 0 013-2z",
  pen: "M4 20l1-5L16 4l4 4L9 19z",
  crown: "M5 18L3 7l5 4 4-6 4 6 5-4-2 11z",
};
/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/** `kind` holds classes, as in ".primary".
 * @type {(label: Child, onclick: (event: MouseEvent) => unknown, kind?: string, props?: Props) => VNode} */
export const button = (label, onclick, kind = "", props = {}) =>
  h(`button.button${kind}`, { type: "button", onclick, ...props }, label);

/** @type {(name: Icon, label: string, onclick: (event: MouseEvent) => unknown, props?: Props) => VNode} */
export const iconButton = (name, label, onclick, props = {}) =>
  button(icon(name), onclick, ".round", { key: name, "aria-label": label, title: label, ...props });

/** @type {(label: Child, checked: boolean, change: (checked: boolean) => unknown, note?: Child) => VNode} */
export const toggle = (label, checked, change, note) =>
  h(
    "label.setting",
    null,
    h("span", null, label, note && h("small", null, note)),
    h("input.switch", { type: "checkbox", role: "switch", checked, onchange: () => change(!checked) }),
  );

/** @type {(label: string, value: string, options: string[][], change: (value: string) => unknown) => VNode} */
export const choice = (label, value, options, change) =>
  h(
    "select",
    { "aria-label": label, value, onchange: (/** @type {any} */ event) => change(event.target.value) },
    options.map(([value, text]) => h("option", { value }, text)),
  );

/** A list whose entries act. A browser takes each step of the keys through a closed list for a choice, so here they
 * only show an entry, and Enter or Space chooses it.
 * @type {(label: string, options: string[][], act: (value: string) => unknown) => VNode} */
export function actionList(label, options, act) {
  const reset = (/** @type {any} */ event) => void (event.target.selectedIndex = 0);
  /** @param {any} event */
  function choose(event) {
    const { value } = event.target;
    reset(event);
    if (value) act(value);
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [{ key }, list] = [event, /** @type {HTMLSelectElement} */ (event.target)];
    const chooses = key === "Enter" || key === " ";
    const browses = !chooses && /^(.|Arrow.+|Page.+|Home|End)$/u.test(key);
    if (isShortcut(event) || !(browses || (chooses && list.value))) return;
    event.preventDefault();
    const step = Number(/Down|Right/.test(key)) - Number(/Up|Left/.test(key));
    if (chooses) choose(event);
    else list.selectedIndex = Math.max(0, Math.min(options.length, list.selectedIndex + step));
  }
  return h(
    "select",
    { "aria-label": label, onchange: choose, onkeydown, onblur: reset, onpointerdown: reset },
    [["", label], ...options].map(([value, text]) => h("option", { value }, text)),
  );
}

/** A text box's content lives here, not in its element, so it lasts until it is used. With a `key` it outlives the page. */
export class TextBox {
  /** @type {HTMLElement | undefined} */
  #element;
  #key;
  #text = "";

  constructor(key = "") {
    this.#key = key;
    if (key) this.#text = recall(key, "");
  }

  get text() {
    return this.#text.trim();
  }

  /** @param {string} text */
  set(text) {
    this.#text = text;
    if (this.#key) keep(this.#key, text || null);
    redraw();
  }

  focus() {
    afterDraw(() => this.#element?.focus());
  }

  /** @param {Child} label @param {Props} [props] */
  view(label, props) {
    const oninput = (/** @type {any} */ event) => this.set(event.target.value);
    const ref = (/** @type {HTMLElement} */ element) => (this.#element = element);
    const input = h("input", { type: "text", dir: "auto", ...props, value: this.#text, oninput, ref });
    return h("label.field", null, h("span", null, label), input);
  }
}

/** @type {(submit: () => unknown, ...children: Child[]) => VNode} */
export function form(submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit, novalidate: true }, children);
}

/** @param {string} text */
export const problem = (text) => text && h("p.problem", { role: "alert" }, text);

/** An animal's head as a square SVG with no background, also for a canvas. @param {string} animal */
export const animalUrl = (animal) => assetUrl(`icons/animals/${animal}.svg`);

/**
 * The one way to draw somebody: their animal on their colour, 2em wide unless CSS says otherwise. While a bot plays
 * for them it is the robot, and with no look it is their initial. It is decoration, unless `isNamed`.
 *
 * Give any element `"data-colour": look.colour`, and its CSS has that colour as `--halo` (a fill) and `--seat` (for
 * lines and text). `data-seat` does the same by a seat's number, inside an element that has `seatColours`.
 * For a canvas, `paintOf` gives the fill.
 * @type {(person: {name?: string, look?: Wire.Look, bot?: string | null, minded?: boolean, left?: boolean}, isNamed?: boolean) => VNode}
 */
export function avatar({ name = "", look, bot, minded, left }, isNamed = false) {
  const isSeat = bot !== undefined;
  const animal = bot || minded || (isSeat && left) ? "robot" : look?.animal;
  const alt = isNamed && animal ? t(`animal.${animal}`) : "";
  const head = animal ? h("img", { src: animalUrl(animal), alt, draggable: "false" }) : [...name][0];
  return h("span.avatar", { "data-colour": look?.colour, "aria-hidden": !isNamed }, head);
}

/** @param {Wire.Look} look */
export const paintOf = ({ colour }) => getComputedStyle(document.body).getPropertyValue(`--${colour}`).trim();

/** A `style` that gives each seat's number its player's colour. @param {{look?: Wire.Look}[]} seats */
export const seatColours = (seats) =>
  Object.fromEntries(
    seats.flatMap(({ look }, seat) =>
      look
        ? [
            [`--seat-${seat}`, `var(--${look.colour})`],
            [`--seat-${seat}-line`, `var(--${look.colour}-line)`],
          ]
        : [],
    ),
  );

/** @param {{name: string, twin?: number}} person */
export const nameTag = (person) => h("bdi.name", { translate: "no" }, nameOf(person));

/** Marks the reader in a list of people. */
export const youTag = () => h("span.you", null, t("player.you"));

export const dots = () => h("div.dots", { role: "img", "aria-label": t("loading") }, h("i"), h("i"), h("i"));
