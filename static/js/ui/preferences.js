// Each player's own choices, kept in their browser.
import { redraw } from "./frames.js";
import { keep, recall } from "./storage.js";

const DEFAULTS = {
  language: "",
  theme: "auto",
  simple: false,
  marks: false,
  cells: true,
  preview: true,
  unseen: true,
  motion: true,
  sound: true,
  vibrate: true,
  title: true,
  notify: false,
  push: false,
};

/** @type {Readonly<typeof DEFAULTS>} */
export const prefs = { ...DEFAULTS, ...recall("prefs", {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  keep("prefs", { ...recall("prefs", {}), ...changes });
  Object.assign(prefs, changes);
  redraw();
}

/** @type {Record<string, MediaQueryList>} */
const queries = {};

/** @param {string} query */
const holds = (query) => (queries[query] ??= Object.assign(matchMedia(query), { onchange: redraw })).matches;

export const isDark = () => prefs.theme === "dark" || (prefs.theme === "auto" && holds("(prefers-color-scheme: dark)"));
export const moving = () => prefs.motion && !holds("(prefers-reduced-motion: reduce)");
/** Whether there is room beside the board. The style sheets learn it from the class `laptop`. */
export const isLaptop = () => holds("(orientation: landscape) and (min-width: 900px) and (min-height: 500px)");
