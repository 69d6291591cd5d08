// The one place for what the page knows. Every change goes through update(), which redraws.
import { keep, recall } from "./storage.js";

const DEFAULT_PREFS = {
  language: "",
  theme: "auto",
  marks: false,
  cells: true,
  preview: true,
  unseen: true,
  motion: true,
  sound: true,
  vibrate: true,
  title: true,
  notify: false,
};
/** @typedef {typeof DEFAULT_PREFS} Prefs */

export const state = {
  prefs: { ...DEFAULT_PREFS, ...recall("prefs", {}) },
  /** @type {(() => Child) | null} */
  screen: null,
  /** @type {{lines: string[], bad: boolean} | null} */
  toast: null,

  code: "",
  token: "",
  /** @type {Wire.View | null} */
  view: null,
  /** @type {import("../net/connection.js").Link} */
  link: "connecting",
  /** The server's clock less this device's, in seconds. */
  skew: 0,
  /** Commands whose effect is not in the view yet. @type {Command[]} */
  pending: [],
  /** @type {Wire.Invite | null} */
  invite: null,

  /** The seat whose rack is shown. @type {number | null} */
  seat: null,
  /** @type {Slot[]} */
  rack: [],
  /** @type {Laid[]} */
  draft: [],
  /** @type {number | null} */
  selected: null,
  /** @type {number | null} */
  dragged: null,
  /** The slots chosen for a trade or a re-roll, while one is being put together. @type {number[] | null} */
  exchange: null,
  /** The server's answers about this position, by draft. @type {Record<string, Wire.Verdict | undefined>} */
  verdicts: {},
  /** @type {Cell[]} */
  conflict: [],
  curtain: false,

  /** @type {typeof import("../extras/extras.js") | null} */
  extras: null,
  /** @type {"chat" | "history" | "unseen" | null} */
  panel: null,
  /** @type {Cell[]} */
  spotlight: [],
  /** The number of the last chat message that was read. */
  read: 0,
  /** The offers that were waved away. @type {string[]} */
  dismissed: [],
  tv: false,
};

/** @type {Set<() => void>} */
const listeners = new Set();

/** Returns the way to unsubscribe. @param {() => void} listener */
export function subscribe(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

/** @param {Partial<Prefs>} changes */
export function prefer(changes) {
  keep("prefs", { ...recall("prefs", {}), ...changes });
  update({ prefs: { ...state.prefs, ...changes } });
}

/** @param {boolean} tv */
export function beTelevision(tv) {
  keep(`tv:${state.code}`, tv || null);
  update({ tv, selected: null });
}

export const serverNow = () => Date.now() / 1000 + state.skew;

export const moving = () => state.prefs.motion && !matchMedia("(prefers-reduced-motion: reduce)").matches;
