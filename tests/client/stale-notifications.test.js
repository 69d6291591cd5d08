import assert from "node:assert/strict";
import test from "node:test";
import { keepOnlyNotificationsOf } from "../../static/js/ui/stale-notifications.js";

test("a page in sight closes the notifications of rooms that no longer wait, and no others", async () => {
  const shown = new Set(["a-b-c-d", "e-f-g-h", "requests"]);
  const getNotifications = async () => [...shown].map((tag) => ({ tag, close: () => shown.delete(tag) }));
  const serviceWorker = { getRegistration: async () => ({ getNotifications }) };
  Object.defineProperty(globalThis, "navigator", { value: { serviceWorker } });
  globalThis.document = { hidden: true };
  await keepOnlyNotificationsOf([]);
  assert.equal(shown.size, 3);
  globalThis.document.hidden = false;
  await keepOnlyNotificationsOf(["e-f-g-h"]);
  assert.deepEqual([...shown], ["e-f-g-h", "requests"]);
});
