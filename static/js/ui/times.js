// Moments, in the reader's language.
import { language } from "./words.js";

const UNITS = /** @type {const} */ ([["day", 86400], ["hour", 3600], ["minute", 60]]); // prettier-ignore

/** @param {number} seconds */
export function ago(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? ["second", Infinity];
  const format = new Intl.RelativeTimeFormat(language(), { numeric: unit === "second" ? "auto" : "always" });
  return format.format(-Math.floor(Math.max(0, seconds) / length), unit);
}

/** In the browser's own order of day and month, if it speaks this language. @param {number} moment seconds since 1970 */
export function dateOf(moment) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  return new Date(moment * 1000).toLocaleDateString(locale, { day: "numeric", month: "short", year: "numeric" });
}
