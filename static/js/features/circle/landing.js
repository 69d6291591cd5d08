// The ways from a circle to its tables.
import { roomUrl } from "../../net/api.js";
import { complain } from "../../net/circle.js";
import { enrol } from "../../net/person.js";
import { leavePage } from "../../ui/layers.js";
import { keep, recall } from "../../ui/storage.js";
import { t } from "../../ui/words.js";

/** @import { CircleFeed } from "../../net/circle.js" */

/** The room of the last round that this browser was dealt into. @param {string} circle */
export const dealtTo = (circle) => recall(`dealt:${circle}`, "");

/** @param {string} code */
export function goToTable(code) {
  keep(`visited:${code}`, true);
  leavePage(roomUrl(code));
}

/** Takes a player to their table of a new round. Only once, so that Back works. @type {(circle: Wire.CircleView, from?: string) => void} */
export function land({ id, tables }, from) {
  const table = tables.find(({ number, seated, phase }) => number && seated && phase === "playing");
  if (!table || table.code === dealtTo(id)) return;
  keep(`dealt:${id}`, table.code);
  if (table.code !== from) goToTable(table.code);
}

/** Under the name that they have in the circle. @type {(circle: CircleFeed, code: string, watch: boolean) => Promise<unknown>} */
export const comeInto = (circle, code, watch) =>
  enrol(`rooms/${code}/join`, { name: circle.tv ? t("door.screen") : circle.me.name, watch });

/** @type {(circle: CircleFeed, table: Wire.CircleTable, watch: boolean) => Promise<void>} */
export async function enter(circle, { code, inside }, watch) {
  try {
    if (!inside) await comeInto(circle, code, watch);
    if (circle.tv) keep(`tv:${code}`, true);
    goToTable(code);
  } catch (thrown) {
    complain(thrown);
  }
}
