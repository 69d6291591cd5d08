import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { Outbox } from "../../static/js/net/outbox.js";

let sent;
const open = () => new Outbox("outbox", (command) => sent.push(command));

beforeEach(() => {
  const stored = new Map();
  const value = {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  sent = [];
});

test("an unanswered command is sent again after a reload, with the same id", () => {
  open().add({ type: "start" });
  open().flush();
  assert.equal(sent.length, 2);
  assert.deepEqual(sent[1], sent[0]);
});

test("an answered command is not sent again", () => {
  const outbox = open();
  outbox.add({ type: "start" });
  outbox.settle(5);
  open().flush();
  assert.equal(sent.length, 1);
});

test("commands go one at a time, in order, and a refusal doesn't hold up the next", () => {
  const outbox = open();
  const [first, second] = ["a", "b"].map((text) => outbox.add({ type: "say", text }));
  assert.deepEqual([outbox.awaits(first), outbox.awaits(second), sent.length], [true, false, 1]);
  outbox.settle();
  assert.deepEqual(
    sent.map((command) => command.text),
    ["a", "b"],
  );
});

test("an acknowledged command is pending until a view shows it", () => {
  const outbox = open();
  outbox.add({ type: "start" });
  outbox.settle(5);
  assert.deepEqual([outbox.pending(4).length, outbox.pending(5).length], [1, 0]);
});

test("where storage is refused, commands are still sent", () => {
  localStorage.setItem = localStorage.getItem = () => assert.fail("storage is off");
  new Outbox("private", (command) => sent.push(command)).add({ type: "start" });
  assert.equal(sent.length, 1);
});
