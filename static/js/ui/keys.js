// Whose key it is: the browser's, the focused element's, or free for the screen around it.

/** @param {KeyboardEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** @type {(element: Element | null) => boolean} */
const scrolls = (element) =>
  element !== null &&
  ((element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY)) ||
    scrolls(element.parentElement));

/** Whether nothing that has the focus has a use for this key. @param {KeyboardEvent} event */
export function isFree(event) {
  const { key, target } = event;
  if (event.defaultPrevented || isShortcut(event) || !(target instanceof Element)) return false;
  if (target.matches("[type=range], [type=radio]")) return !key.startsWith("Arrow");
  if (target.matches("input:not([type=checkbox]), select, textarea")) return false;
  return !(/^Arrow(Up|Down)$/.test(key) && scrolls(target));
}
