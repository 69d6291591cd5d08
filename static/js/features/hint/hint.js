// The server's suggestion for a turn.
import { errorOf } from "../../net/api.js";
import { reply } from "../../ui/notices.js";
import { explain, t } from "../../ui/words.js";

/** Lays the suggested play out as a draft, or picks the pieces to give up.
 * @type {(room: import("../../net/session.js").Session, surface: import("../../play/surface.js").Surface) => Promise<void>} */
export async function hint(room, { draft }) {
  const { turn } = room.view;
  if (!turn || !(turn.hinted || (await room.sendOnce({ type: "hint", turn: turn.number })))) return;
  try {
    /** @type {Wire.Suggestion} */
    const { type, placements, pieces } = await room.api("/hint");
    if (room.view.turn?.number !== turn.number) return;
    if (type === "play") draft.layOut(placements);
    else draft.pickOut(pieces);
    reply(t(`hint.${type}`));
  } catch (thrown) {
    reply(explain(errorOf(thrown)), true);
  }
}
