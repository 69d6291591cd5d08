// Whether anyone is looking at this page. The server pushes nothing to a person who is.

/** A page that is left open on a desk must not keep a turn from its owner's phone. */
const UNTOUCHED = 10 * 60000;

let touched = Date.now();

export const isLooking = () => !document.hidden && Date.now() - touched < UNTOUCHED;

/** @param {() => void} onChange */
export function watchAttention(onChange) {
  let looking = isLooking();
  function check() {
    if (looking === isLooking()) return;
    looking = !looking;
    onChange();
  }
  function touch() {
    touched = Date.now();
    check();
  }
  for (const type of ["pointerdown", "keydown", "visibilitychange"]) document.addEventListener(type, touch, true);
  setInterval(check, UNTOUCHED / 10);
}
