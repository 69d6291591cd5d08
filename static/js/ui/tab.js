// The tab's title and icon, and the badge of the home-screen app.
import { assetUrl } from "./assets.js";
import { all } from "./dom.js";
import { prefs } from "./preferences.js";

let call = "";
/** Unknown until the server has said. @type {number | undefined} */
let waiting;

/** The words that call a player to this table, or none. @param {string} words */
export function callInTab(words) {
  call = words;
  dress();
}

/** How many games wait for this person. @param {number} count */
export function countInTab(count) {
  if (count !== waiting) navigator.setAppBadge?.(count).catch(() => {});
  waiting = count;
  dress();
}

function dress() {
  const count = waiting && (waiting > 1 || !call) ? `(${waiting}) ` : "";
  const title = prefs.title ? `${count || (call && "● ")}${call && `${call} – `}Qwirkle` : "Qwirkle";
  if (document.title === title) return;
  document.title = title;
  const href = assetUrl(`icons/${title === "Qwirkle" ? "icon" : "turn"}.svg`);
  all("link[rel=icon]", document)[0].setAttribute("href", href);
}
