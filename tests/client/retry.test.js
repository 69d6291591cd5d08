import assert from "node:assert/strict";
import test from "node:test";
import { backOff, retry } from "../../static/js/ui/retry.js";

/** An attempt that fails so many times. Waits take no time. */
function failing(context, times) {
  context.mock.method(globalThis, "setTimeout", (resume) => resume());
  return context.mock.fn(async () => (times-- > 0 ? Promise.reject(new Error("away")) : "answer"));
}

test("an attempt is repeated until it works", async (context) => {
  const attempt = failing(context, 5);
  assert.equal(await retry(attempt), "answer");
  assert.equal(attempt.mock.callCount(), 6);
});

test("the failure is thrown when the caller gives up", async (context) => {
  const attempt = failing(context, 5);
  await assert.rejects(
    retry(attempt, (_, failures) => failures < 3),
    /away/,
  );
  assert.equal(attempt.mock.callCount(), 3);
});

test("the wait doubles up to a limit, and chance spreads it", () => {
  assert.deepEqual(
    [0, 1, 2, 30].map((failures) => backOff(failures, 1)),
    [400, 800, 1600, 8000],
  );
  assert.equal(backOff(30, 0), 4000);
});
