// Fingers, pens and mice, turned into pans, pinches and drags. A tap is left to arrive as a click.
import { create } from "../ui/dom.js";
import { isShortcut } from "../ui/keys.js";

const SLOP = 8;

/** The pointers that are down anywhere on the page. @type {Set<number>} */
const pressed = new Set();
let swallowClick = false;

addEventListener(
  "pointerdown",
  (event) => {
    if (event.isPrimary) pressed.clear();
    pressed.add(event.pointerId);
    swallowClick = false;
  },
  true,
);
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => pressed.delete(event.pointerId), true);
}
addEventListener("click", (event) => swallowClick && event.detail && event.stopPropagation(), true);

export const isPressed = () => pressed.size > 0;

/** @type {(event: MouseEvent) => Point} */
export const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** Follows one pointer until it lifts. `end` gets null if the browser took it away.
 * @type {(down: PointerEvent, move: (at: Point, far: boolean) => void, end: (at: Point | null) => void) => void} */
function follow(down, move, end) {
  const done = new AbortController();
  let far = false;
  /** @param {PointerEvent} event */
  const listener = (event) => {
    if (event.pointerId !== down.pointerId) return;
    if (event.type === "pointermove") {
      far ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP;
      swallowClick ||= far;
      return move(pointOf(event), far);
    }
    done.abort();
    end(event.type === "pointerup" ? pointOf(event) : null);
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, listener, { signal: done.signal });
  }
  // Otherwise Chromium takes a quick drag for a fling, and the next tap for the one that stops it.
  addEventListener("touchmove", (event) => far && event.preventDefault(), { signal: done.signal, passive: false });
}

/** Keeps a press from what lies beneath, so that it drags nothing. A tap still ends as a click. @param {PointerEvent} down */
export function holdStill(down) {
  const nothing = () => {};
  down.stopPropagation();
  follow(down, nothing, nothing);
}

/** Returns a pointerdown handler. `move` is told where the fingers' middle was and is, and how much they spread.
 * @param {(from: Point, to: Point, factor: number) => void} move */
export function panAndPinch(move) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  function grip() {
    const [a, b = a] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  }
  return (/** @type {PointerEvent} */ down) => {
    if (down.isPrimary) fingers.clear();
    fingers.set(down.pointerId, pointOf(down));
    /** @type {(at: Point, far: boolean) => void} */
    const step = (at, far) => {
      if (!far && fingers.size < 2) return;
      const before = grip();
      fingers.set(down.pointerId, at);
      const after = grip();
      move(before, after, after.spread / before.spread);
    };
    follow(down, step, () => fingers.delete(down.pointerId));
  };
}

/** Once the pointer has moved a little, a copy of the piece at `url` follows it.
 * @type {(down: PointerEvent, url: string, on: {start: () => void, move: (at: Point) => void, drop: (at: Point | null) => void}) => void} */
export function dragPiece(down, url, on) {
  if (down.button || !down.isPrimary) return;
  const ghost = Object.assign(create("img.piece.ghost"), { alt: "" });
  /** @type {(at: Point, far: boolean) => void} */
  const step = (at, far) => {
    if (!far) return;
    if (!ghost.isConnected) {
      document.body.append(Object.assign(ghost, { src: url }));
      on.start();
    }
    ghost.style.transform = `translate(${at.x}px, ${at.y}px)`;
    on.move(at);
  };
  follow(down, step, (at) => {
    if (!ghost.isConnected) return;
    ghost.remove();
    on.drop(at);
  });
}

/** @type {Record<string, Cell | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Moves the focus along `stops` for an arrow key. @type {(event: KeyboardEvent, stops: HTMLElement[]) => void} */
export function stepFocus(event, stops) {
  const arrow = ARROWS[event.key];
  if (!arrow || isShortcut(event)) return;
  event.preventDefault();
  const here = stops.indexOf(/** @type {HTMLElement} */ (event.target));
  stops[(here + arrow[0] + arrow[1] + stops.length) % stops.length]?.focus({ preventScroll: true });
}
