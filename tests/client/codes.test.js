import assert from "node:assert/strict";
import test from "node:test";
import { tidyCode } from "../../static/js/net/api.js";

for (const typed of [
  "Plum Otter Lamp Frost",
  "  plum - otter,  lamp–frost. ",
  "https://example.org/r/games/r/plum-otter-lamp-frost?from=chat#secret",
  "Come and play! example.org/r/PLUM%20otter%20lamp%20frost/ see you",
]) {
  test(`the code is found in “${typed}”`, () => assert.equal(tidyCode(typed), "plum-otter-lamp-frost"));
}
