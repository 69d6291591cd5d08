// A modal dialog, by hand because Safari has <dialog> only from 15.4.
import { button, iconButton, toastView } from "./controls.js";
import { all, create, h, render } from "./dom.js";
import { state, subscribe } from "./state.js";
import { t } from "./words.js";

const FOCUSABLE = "a[href], button:enabled, input:enabled, select:enabled, summary, [tabindex='0']";

/** @type {(elements: HTMLElement[], hidden: boolean) => void} */
function setHidden(elements, hidden) {
  for (const element of elements) {
    element.toggleAttribute("inert", hidden);
    element.setAttribute("aria-hidden", String(hidden));
  }
}

/**
 * `draw` runs again on every update(). A `full` dialog takes the whole screen, and its body is a flex column.
 * @param {{title: () => string, draw: (close: () => void) => Child, full?: boolean, onClose?: () => void}} options
 * @returns {() => void} closes it
 */
export function openDialog({ title, draw, full = false, onClose }) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const behind = all("#app:not([inert]), .backdrop:not([inert])");
  const backdrop = create("div.backdrop");
  const props = { role: "dialog", "aria-modal": true, tabindex: -1, class: { full } };

  function redraw() {
    const due = full && state.view?.turn?.seat === state.seat && button(t("status.yours"), close, ".small.primary");
    const heading = h("div.dialog-head", null, h("h2", null, title()), due, iconButton("close", t("close"), close));
    const body = h("div.dialog-body", null, draw(close));
    render(backdrop, [h("div.dialog", { ...props, "aria-label": title() }, heading, body), toastView()]);
  }

  function close() {
    if (!backdrop.isConnected) return;
    unsubscribe();
    removeEventListener("keydown", onKey);
    backdrop.remove();
    setHidden(behind, false);
    opener?.focus();
    onClose?.();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (backdrop.hasAttribute("inert") || event.defaultPrevented) return;
    if (event.key === "Escape") close();
    if (event.key !== "Tab") return;
    const stops = all(FOCUSABLE, backdrop).filter((stop) => stop.offsetParent);
    if (event.shiftKey) stops.reverse();
    const focused = document.activeElement;
    if (focused === stops[stops.length - 1] || focused === backdrop.firstChild || !backdrop.contains(focused)) {
      event.preventDefault();
      stops[0].focus();
    }
  }

  const unsubscribe = subscribe(redraw);
  addEventListener("keydown", onKey);
  backdrop.onclick = (event) => void (event.target === backdrop && close());
  document.body.append(backdrop);
  redraw();
  all(".dialog", backdrop)[0].focus();
  setHidden(behind, true);
  return close;
}
