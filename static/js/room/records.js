// A finished game's record, as a file.
import { errorOf } from "../net/api.js";
import { create } from "../ui/dom.js";
import { reply } from "../ui/notices.js";
import { explain } from "../ui/words.js";

/** @type {(room: RoomAccess, game: number) => Promise<void>} */
export async function download(room, game) {
  try {
    const record = JSON.stringify(await room.api(`/games/${game}/record`));
    const href = URL.createObjectURL(new Blob([record], { type: "application/json" }));
    Object.assign(create("a"), { href, download: `qwirkle-game-${game}.json` }).click();
  } catch (thrown) {
    reply(explain(errorOf(thrown)), true);
  }
}
