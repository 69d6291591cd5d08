// Whatever lies over a screen is a layer with an entry in the browser's history, so Back and Escape close the topmost.
import { afterDraw } from "./frames.js";

/** `onEscape` may use the key up, by returning true. The focus returns to `opener`, by default to where it was.
 * @typedef {{onClose: () => void, onEscape?: () => boolean, opener?: HTMLElement | null}} Layer */

/** @type {Layer[]} */
const layers = [];
/** Where the focus is about to return. @type {HTMLElement | null} */
let returning = null;
let travelling = false;
/** @type {(() => void) | null} */
let leaving = null;
let escapeBeneath = () => {};
/** @type {string | undefined} */
let query;

/** That of the address at which the page was opened. */
export const firstQuery = new URLSearchParams(location.search);

/** For a layer that has an address. @param {string} text */
export function setQuery(text) {
  query = text;
  queueMicrotask(matchHistory);
}

const entries = () => history.state?.layers ?? 0;

/** Returns the way to close it. @param {Layer} options */
export function openLayer(options) {
  const layer = { opener: returning ?? /** @type {HTMLElement | null} */ (document.activeElement), ...options };
  returning = null;
  layers.push(layer);
  queueMicrotask(matchHistory);
  return () => close(layer);
}

export const closeLayers = () => [...layers].reverse().forEach(close);

/** Goes to another page, or with no `url` loads this one again. A layer that closed meanwhile would cancel that.
 * @param {string} [url] */
export function leavePage(url) {
  closeLayers();
  leaving = () => (url ? location.assign(url) : location.reload());
  queueMicrotask(matchHistory);
}

/** What Escape does when no layer is open. @param {() => void} act */
export const onEscapeBeneath = (act) => void (escapeBeneath = act);

/** @param {Layer} layer */
function close(layer) {
  const place = layers.indexOf(layer);
  if (place < 0) return;
  layers.splice(place, 1);
  layer.onClose();
  if (place === layers.length) returning = layer.opener ?? null;
  afterDraw(() => {
    returning?.focus({ preventScroll: true });
    returning = null;
  });
  queueMicrotask(matchHistory); // Not at once: a layer that opens in this one's place keeps its entry.
}

function matchHistory() {
  if (travelling) return;
  for (let count = entries() + 1; count <= layers.length; count++) history.pushState({ layers: count }, "");
  travelling = entries() > layers.length;
  if (travelling) return history.go(layers.length - entries());
  if (query !== undefined && query !== location.search)
    history.replaceState(history.state, "", location.pathname + query);
  leaving?.();
  leaving = null;
}

addEventListener("popstate", () => {
  if (!travelling) layers.slice(entries()).reverse().forEach(close);
  travelling = false;
  matchHistory();
});

/** Safari ends a composition before its last key, which it marks with this code alone. */
const COMPOSING = 229;

// Keys that build a character belong to the input method, not to any shortcut of the page.
addEventListener("keydown", (key) => (key.isComposing || key.keyCode === COMPOSING) && key.stopPropagation(), true);

addEventListener("keydown", ({ key, repeat }) => {
  if (key !== "Escape" || repeat) return;
  const top = layers[layers.length - 1];
  if (!top) escapeBeneath();
  else if (!top.onEscape?.()) close(top);
});

matchHistory(); // A reload keeps the entries, but not their layers.
