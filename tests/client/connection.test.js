import assert from "node:assert/strict";
import test from "node:test";
import { Connection, backOff } from "../../static/js/net/connection.js";

/** A connection that has had its first view, on sockets that do only what the test says. */
function online(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const line = { sockets: [], links: [], answering: true };
  const receive = (socket, type) => socket.onmessage({ data: JSON.stringify({ type }) });
  function open() {
    const socket = { close() {}, send: (text) => line.answering && text.includes("ping") && receive(socket, "pong") };
    line.sockets.push(socket);
    return socket;
  }
  line.connection = new Connection({ open, token: "t", onLink: (link) => line.links.push(link), onMessage() {} });
  line.wait = (seconds) => Array.from({ length: seconds * 10 }, () => context.mock.timers.tick(100));
  line.connection.wake();
  receive(line.sockets[0], "view");
  return line;
}

test("a quiet line that answers pings stays up", (context) => {
  const line = online(context);
  line.wait(600);
  assert.deepEqual([line.links, line.sockets.length], [["online"], 1]);
});

for (const moment of [0, 3.9, 4.1, 7]) {
  test(`silence from second ${moment} is noticed within ten seconds, and a new socket is tried`, (context) => {
    const line = online(context);
    line.wait(moment);
    line.answering = false;
    line.wait(9);
    assert.deepEqual([line.links, line.sockets.length], [["online", "offline"], 2]);
  });
}

test("a socket that never opens is given up for another", (context) => {
  const line = online(context);
  line.sockets[0].onclose();
  line.wait(12);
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

test("the wait doubles up to a limit, and chance spreads it", () => {
  assert.deepEqual(
    [0, 1, 2, 30].map((failures) => backOff(failures, 1)),
    [400, 800, 1600, 8000],
  );
  assert.equal(backOff(30, 0), 4000);
});
