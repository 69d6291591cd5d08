// Built into the sweep's copy of the page, as js/probe/probe.js, where it can change the language in place.
import { dropNotices } from "../ui/notices.js";
import { prefer } from "../ui/preferences.js";
import { LANGUAGES, language, loadWords, said, t } from "../ui/words.js";
import { flawsOf } from "./flaws.js";

const frame = () => new Promise(requestAnimationFrame);
const front = () => [...document.querySelectorAll("#app, .backdrop")].pop();

let loading = 0;
/** The copy hands it each lazy import. */
const awaited = (promise) => {
  loading++;
  return promise.finally(() => loading--);
};
const plainFetch = fetch;
window.fetch = (...request) =>
  awaited(
    plainFetch(...request).then((answer) =>
      answer
        .clone()
        .blob()
        .then(() => answer),
    ),
  );

const isLoading = () => loading || [...document.querySelectorAll("link[rel=stylesheet]")].some(({ sheet }) => !sheet);

/** The second quiet frame is for what the first one's layout sets off. */
async function settle() {
  for (let quiet = 0; quiet < 2; quiet = isLoading() ? 0 : quiet + 1) await frame();
}

async function speak(tag) {
  if (tag === language()) return;
  await loadWords([], tag);
  prefer({ language: tag });
  await frame();
}

/** A question or a notice is worded once, when it comes up. Such text is translated here, and put back afterwards. */
const reworded = new Map();

function reword() {
  const texts = document.createTreeWalker(front(), NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    const english = node.nodeValue;
    if (!said.has(english)) continue;
    reworded.set(node, english);
    node.nodeValue = t(...said.get(english));
  }
}

async function turnTo(tag) {
  for (const [node, english] of reworded) node.nodeValue = english;
  reworded.clear();
  await speak(tag);
  if (tag !== "en") reword();
}

/** It begins with the language at hand, since a change is dear. */
async function flawsInEachLanguage() {
  const flaws = [];
  await settle();
  for (const tag of new Set([language(), ...Object.keys(LANGUAGES)])) {
    await turnTo(tag);
    flaws.push(...flawsOf(front()).map((flaw) => ({ ...flaw, language: tag })));
  }
  return flaws;
}

/** Leaves out work that would cost more than all the rest, and changes no layout. */
const REPEATS = ".laid ~ .laid { display: none } #app[inert] { content-visibility: hidden }";
const SPARED = {
  nothing: "",
  repeats: REPEATS,
  paint: `${REPEATS} html { opacity: 0 }`,
  // Axe would take a button that is scrolled half under something sticky for a small one.
  stickiness: `${REPEATS} [data-sticky] { position: static !important }`,
};
const sparing = new CSSStyleSheet();
document.adoptedStyleSheets = [sparing];

function spare(what) {
  if (what === "stickiness")
    for (const each of front().querySelectorAll("*"))
      each.toggleAttribute("data-sticky", getComputedStyle(each).position === "sticky");
  sparing.replaceSync(SPARED[what]);
}

/** The lines of the source that made the screen and the topmost dialog, which is the last to be drawn. */
const places = {};

function noting(kind, place, draw) {
  return (...given) => {
    places[kind] = place;
    return draw(...given);
  };
}

window.probe = {
  awaited,
  show: (place, show, view) => show(noting("screen", place, view)),
  openDialog: (place, open, options) => open({ ...options, draw: noting("dialog", place, options.draw) }),
  /** And whether it fills the screen. */
  async placeInFront() {
    await settle();
    const isScreen = front().id === "app";
    return [isScreen ? places.screen : places.dialog, isScreen || Boolean(front().querySelector(".dialog.full"))];
  },
  spare,
  turnTo,
  flawsInEachLanguage,
  dropNotices,
};
