// What a person has chosen or learnt follows them to their other devices. Sound, motion and the theme stay with each.
import { keepDrawn, redraw } from "../ui/frames.js";
import { prefer } from "../ui/preferences.js";
import { keep, recall } from "../ui/storage.js";
import { LANGUAGES, loadWords } from "../ui/words.js";
import { hasWorked, myApi } from "./person.js";

/** @typedef {Record<string, unknown>} Choices */

const PREFERENCES = ["language", "marks", "cells", "preview", "unseen", "simple"];
const KEPT = ["played", "introduced", "lesson:classic", "lesson:cubes", "variant", "level"];
const SETTLING = 1000;

/** Only what was chosen here at some time, and no default. @returns {Choices} */
function ownChoices() {
  const chosen = recall("prefs", /** @type {Choices} */ ({}));
  const entries = [...PREFERENCES.map((key) => [key, chosen[key]]), ...KEPT.map((key) => [key, recall(key, null)])];
  return Object.fromEntries(entries.filter(([, value]) => value != null));
}

/** What has changed here since the server last spoke. @param {Choices} known */
const changedSince = (known) => Object.entries(ownChoices()).filter(([key, value]) => value !== known[key]);

/** @param {[string, unknown][]} changes @returns {Promise<Choices>} */
const share = async (changes) => (await myApi("/choices", { body: { choices: Object.fromEntries(changes) } })).choices;

/** A change made here wins. A device that has never compared only adds what the person has not chosen elsewhere. */
export async function compare() {
  const before = ownChoices();
  const known = recall("choices", /** @type {Choices | null} */ (null));
  let theirs = await share(known ? changedSince(known) : []);
  const missing = Object.entries(before).filter(([key]) => !(key in theirs));
  if (missing.length) theirs = await share(missing);
  const tag = String(theirs.language);
  if (tag in LANGUAGES && tag !== before.language) await loadWords([], tag);
  const meanwhile = Object.fromEntries(changedSince(before));
  for (const [key, value] of Object.entries(theirs)) {
    if (key in meanwhile || value === before[key]) continue;
    if (PREFERENCES.includes(key)) prefer({ [key]: value });
    else if (KEPT.includes(key)) keep(key, value);
  }
  keep("choices", theirs);
  redraw();
}

export function attend() {
  let [tried, timer, work] = ["", 0, Promise.resolve()];
  function run() {
    tried = JSON.stringify(ownChoices());
    work = work.then(() => (hasWorked() ? compare() : undefined)).catch(() => {}); // The next visit tries again.
  }
  function look() {
    timer = 0;
    if (tried !== JSON.stringify(ownChoices()) && changedSince(recall("choices", {})).length) run();
  }
  run();
  keepDrawn(() => (timer ||= setTimeout(look, SETTLING)));
  document.addEventListener("visibilitychange", () => (document.hidden ? look() : run()));
}
