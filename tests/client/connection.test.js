import assert from "node:assert/strict";
import test from "node:test";
import { Connection } from "../../static/js/net/connection.js";

/** A connection that has had its first view, on sockets that do only what the test says. */
function online(context, urgent = true) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const line = { sockets: [], links: [], answering: true, pings: 0 };
  const receive = (socket, type) => socket.onmessage({ data: JSON.stringify({ type }) });
  function open() {
    const pong = () => ++line.pings && line.answering && receive(socket, "pong");
    const socket = { close() {}, send: (text) => text.includes("ping") && pong() };
    line.sockets.push(socket);
    return socket;
  }
  const onLink = (link) => line.links.push(link);
  line.connection = new Connection({ open, token: () => "t", onLink, onMessage() {}, isUrgent: () => urgent });
  line.hear = (type) => receive(line.sockets[0], type);
  line.wait = (seconds) => Array.from({ length: seconds * 10 }, () => context.mock.timers.tick(100));
  line.connection.wake();
  line.hear("view");
  return line;
}

test("a quiet line that answers pings stays up", (context) => {
  const line = online(context);
  line.wait(600);
  assert.deepEqual([line.links, line.sockets.length], [["online"], 1]);
});

for (const moment of [0, 5.9, 6.1, 9]) {
  test(`silence from second ${moment} is noticed within ten seconds, and a new socket is tried`, (context) => {
    const line = online(context);
    line.wait(moment);
    line.answering = false;
    line.wait(10);
    assert.deepEqual([line.links, line.sockets.length], [["online", "offline"], 2]);
  });
}

test("a line that brings news needs no ping", (context) => {
  const line = online(context);
  for (let move = 0; move < 10; move++) {
    line.wait(5);
    line.hear("view");
  }
  assert.equal(line.pings, 0);
});

test("with nothing urgent pings are rare, until something is sent", (context) => {
  const line = online(context, false);
  line.wait(55);
  assert.equal(line.pings, 3);
  line.answering = false;
  for (let tap = 0; tap < 10; tap++) {
    line.connection.send({ type: "say" });
    line.wait(1);
  }
  assert.deepEqual(line.links, ["online", "offline"]);
});

test("a socket that never opens is given up for another", (context) => {
  const line = online(context);
  line.sockets[0].onclose();
  line.wait(12);
  assert.equal(line.sockets.length, 3);
});

test("a socket that has opened is given longer for its first view", (context) => {
  const line = online(context);
  line.sockets[0].onclose();
  line.wait(1);
  line.sockets[1].onopen();
  line.wait(29);
  assert.equal(line.sockets.length, 2);
  line.wait(3);
  assert.equal(line.sockets.length, 3);
});

test("a parked connection waits to be woken", (context) => {
  const line = online(context);
  line.connection.park();
  line.wait(60);
  assert.equal(line.sockets.length, 1);
  line.connection.wake();
  assert.equal(line.sockets.length, 2);
});
