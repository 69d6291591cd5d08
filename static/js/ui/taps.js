// The second tap of a double tap never presses a control that has appeared, moved or changed since the first.

const MILLISECONDS = 500;
/** How far a finger strays between two taps, in pixels. */
const REACH = 24;
/** How far a pressed button sinks, and a little more. */
const PLAY = 6;
const CONTROLS = "a, button, input, select, summary, [data-meaning]";

/** @typedef {Point & {meaning: string}} Look */

/** @param {Element | null} element */
const controlOf = (element) => element?.closest("label") ?? element?.closest(CONTROLS);

/** An element whose text doesn't say what a tap on it does can say so in `data-meaning`. @type {(control: Element) => Look} */
function lookOf(control) {
  const { x, y } = control.getBoundingClientRect();
  const [meaning, label, ...states] = ["data-meaning", "aria-label", "aria-pressed", "aria-expanded"].map((name) =>
    control.getAttribute(name),
  );
  const on = control.matches("[open] > summary") || Boolean(control.querySelector(":scope > :checked"));
  return { x, y, meaning: meaning ?? [label ?? control.textContent, ...states, on].join() };
}

/** @param {Point} point */
function controlsAround({ x, y }) {
  const offsets = [[0, 0], [-REACH, 0], [REACH, 0], [0, -REACH], [0, REACH]]; // prettier-ignore
  const controls = offsets.flatMap(([dx, dy]) => controlOf(document.elementFromPoint(x + dx, y + dy)) ?? []);
  return new Map(controls.map((control) => [control, lookOf(control)]));
}

export function guardTaps() {
  /** @type {Point & {time: number, controls: Map<Element, Look>, answered: boolean} | undefined} */
  let first;
  let down = { x: 0, y: 0 };
  /** @type {Map<Element, Look> | undefined} */
  let beneath;
  let ignored = false;

  /** @param {PointerEvent} event */
  function isStray({ clientX, clientY, timeStamp, target }) {
    if (!first || timeStamp - first.time > MILLISECONDS) return false;
    if (Math.hypot(clientX - first.x, clientY - first.y) > REACH) return false;
    const control = controlOf(/** @type {Element} */ (target));
    if (!control) return false;
    const [then, now] = [first.controls.get(control), lookOf(control)];
    return !first.answered || then?.meaning !== now.meaning || Math.hypot(then.x - now.x, then.y - now.y) > PLAY;
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    ignored = isStray(event);
    down = { x: event.clientX, y: event.clientY };
  }

  /** A list opens and a field takes the focus on `mousedown`, before the click. @param {MouseEvent} event */
  function onPress(event) {
    if (!event.detail) return; // The keyboard's.
    if (ignored) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "mousedown") {
      beneath = controlsAround(down); // By the click, a switch has flipped.
    } else if (beneath) {
      const tap = { ...down, time: event.timeStamp, controls: beneath, answered: false };
      requestAnimationFrame(() => (tap.answered = true));
      first = tap;
      beneath = undefined; // A label passes its click on, and that is the same tap.
    }
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onPress, true);
}
