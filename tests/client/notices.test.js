import assert from "node:assert/strict";
import test from "node:test";
import { Messages } from "../../static/js/features/chat/messages.js";
import { dropReply, holdNews, mention, noticeView, reply, tell } from "../../static/js/ui/notices.js";
import { settled } from "./page.js";

const element = { classList: {}, children: [], append() {} };
const listeners = new Set();
globalThis.document = {
  hidden: false,
  querySelectorAll: () => [element],
  createElement: () => ({}),
  addEventListener: (_, listener) => listeners.add(listener),
};

const shown = () => noticeView()?.children?.[0];

function setHidden(hidden) {
  globalThis.document.hidden = hidden;
  for (const listener of listeners) listener();
}

/** Everything that is shown from now on. */
function readAll(timers) {
  const texts = [];
  for (; shown(); timers.tick()) texts.push(shown());
  return texts;
}

function timersOf({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  return { tick: () => mock.timers.tick(2400) };
}

test("news comes one at a time, and a reply only interrupts it", (context) => {
  const timers = timersOf(context);
  tell("first");
  tell("second");
  reply("wrong");
  assert.deepEqual(readAll(timers), ["wrong", "first", "second"]);
});

test("chatter never pushes news aside, and only the latest is kept", (context) => {
  const timers = timersOf(context);
  tell("news");
  for (const text of ["clap", "laugh", "wow"]) mention(text);
  assert.deepEqual(readAll(timers), ["news", "wow"]);
});

test("news waits while the page is hidden or a dialog is open", (context) => {
  const timers = timersOf(context);
  for (const cover of [setHidden, holdNews]) {
    cover(true);
    tell("news");
    timers.tick();
    cover(false);
    assert.deepEqual(readAll(timers), ["news"]);
  }
});

test("a reply goes when the player does something else", (context) => {
  const timers = timersOf(context);
  reply("wrong");
  dropReply();
  assert.deepEqual(readAll(timers), []);
});

test("a message stays unread behind any number of reactions, also after a reload", async () => {
  const all = Array.from({ length: 130 }, (_, index) => ({ number: index + 1, member: 1, kind: index < 3 ? "text" : "reaction" })); // prettier-ignore
  const api = async (path) => ({ messages: all.slice(0, path.split("=")[1] - 1).slice(-50) });
  async function open() {
    const messages = new Messages({ code: "room", view: { me: 0 }, api, seen: { note() {} } }, () => {});
    messages.take(all.slice(-6));
    await settled();
    return messages;
  }
  const messages = await open();
  assert.equal(messages.hasUnread, true);
  messages.markRead();
  assert.equal((await open()).hasUnread, false);
});
