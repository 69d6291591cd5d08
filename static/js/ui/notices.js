// The page's one queue of things to say. Each screen gives it a place of its own, where it covers nothing.
import { announce, h } from "./dom.js";
import { redraw } from "./frames.js";

/** @typedef {{text: string, kind: "reply" | "news" | "chatter", bad?: boolean}} Notice */

/** @type {Notice[]} */
let queue = [];
/** @type {{notice?: Notice, timer?: number}} */
let reading = {};
let held = false;
/** @type {(() => string)[]} */
let insisted = [];

/** The answer to a person's own tap. It comes at once, and whatever it interrupts comes again afterwards.
 * @type {(text: string, bad?: boolean) => void} */
export const reply = (text, bad = false) => add([{ text, bad, kind: "reply" }, ...without("reply")], text);

/** Something that happened. It waits for its turn, and for someone to look. @param {string} text */
export const tell = (text) => add([...without("chatter"), { text, kind: "news" }], text);

/** Something that was done to this person. It stays until they have said that they saw it. Returns the way to withdraw it.
 * @param {() => string} words asked for whenever it is drawn, since the language may change meanwhile */
export function insist(words) {
  insisted = [...insisted.filter((other) => other() !== words()), words];
  redraw();
  return () => void (insisted = insisted.filter((other) => other !== words));
}

/** @returns {{text: string, accept: () => void} | undefined} */
export function firstInsisted() {
  function accept() {
    insisted = insisted.slice(1);
    redraw();
  }
  return insisted.length ? { text: insisted[0](), accept } : undefined;
}

/** Talk, which the chat keeps: it gives way to whatever follows. @param {string} text */
export const mention = (text) => add([...without("chatter"), { text, kind: "chatter" }], text);

/** The chat is open, and needs the space. */
export const dropMention = () => arrange(without("chatter"));

/** The person has done something else, so the last reply is beside the point. */
export const dropReply = () => arrange(without("reply"));

/** Whatever is still waiting has been overtaken. */
export const dropNotices = () => arrange([]);

/** While a dialog hides the screen, only replies are shown. @param {boolean} hold */
export function holdNews(hold) {
  held = hold;
  arrange(queue);
}

/** @param {Notice["kind"]} kind */
const without = (kind) => queue.filter((notice) => notice.kind !== kind);

/** @type {(notices: Notice[], text: string) => void} */
function add(notices, text) {
  announce(text);
  document.addEventListener("visibilitychange", rearrange);
  arrange(notices);
}

const rearrange = () => arrange(queue);

/** A notice's time runs only while it can be read. @param {Notice[]} notices */
function arrange(notices) {
  queue = notices;
  const notice = document.hidden || (held && queue[0]?.kind !== "reply") ? undefined : queue[0];
  if (notice === reading.notice) return;
  clearTimeout(reading.timer);
  const pass = () => arrange(queue.filter((other) => other !== notice));
  reading = { notice, timer: notice && setTimeout(pass, 2000 + 50 * notice.text.length) };
  redraw();
}

const currentView = ({ notice } = reading) =>
  notice && h("p.notice", { key: notice.text, class: { bad: notice.bad }, "aria-hidden": true }, notice.text);

/** @type {(inDialog: boolean) => Child} */
let standing = () => null;

/** Something that stays on any screen until it is answered, and follows into a dialog. @param {typeof standing} view */
export const standBy = (view) => void (standing = view);

export const standingView = (inDialog = false) => held === inDialog && standing(inDialog);

export const noticeView = () => !held && currentView();
export const replyView = () => held && currentView();
