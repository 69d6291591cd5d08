// Whoever changes something asks for a redraw. The page is drawn once, in the next frame, and drawing changes no state.
import { all, render } from "./dom.js";

/** @type {Set<() => void>} */
const painters = new Set();
/** @type {Set<() => void>} */
const due = new Set();
/** @type {(() => void)[]} */
const afterwards = [];
/** @type {() => Child} */
let screen;

/** Draws one thing alone in the next frame. @param {() => void} paint */
export function drawSoon(paint) {
  if (!due.size) requestAnimationFrame(drawFrame);
  due.add(paint);
}

export const redraw = () => painters.forEach(drawSoon);

/** Makes `paint` a part of every redraw. @param {() => void} paint */
export function keepDrawn(paint) {
  painters.add(paint);
  redraw();
}

/** For focus and motion, which need the elements of the next frame. @param {() => void} act */
export function afterDraw(act) {
  afterwards.push(act);
  redraw();
}

const paintScreen = () => render(all("#app", document)[0], screen());

/** @param {() => Child} view */
export function show(view) {
  screen = view;
  keepDrawn(paintScreen);
}

function drawFrame() {
  const [paints, acts, holders] = [[...due], afterwards.splice(0), aroundTheFocus()];
  due.clear();
  for (const step of [...paints, ...acts]) step();
  // When a focused control goes or moves, the focus stays as near as it can, rather than falling to the page.
  if (document.activeElement === document.body)
    holders.find((each) => each.isConnected)?.focus({ preventScroll: true });
}

function aroundTheFocus() {
  const holders = [];
  for (let each = document.activeElement; each; each = each.parentElement) {
    if (each.matches("a, button, [tabindex]")) holders.push(/** @type {HTMLElement} */ (each));
  }
  return holders;
}
