// The server's suggestion for a turn, in two steps: where to look, and then the move with its reason.
import { errorOf } from "../../net/api.js";
import { placementsOf } from "../../play/hand.js";
import { remarkText } from "../../room/remarks.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { explain, t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */
/** @import { Draft } from "../../play/draft.js" */

/** @type {{moment: string, suggestion: Wire.Suggestion, shown: boolean} | null} */
let latest = null;
let asking = false;

/** A re-roll keeps the turn's number, but calls for a new hint. @param {Session} room */
const momentOf = ({ view: { turn } }) => `${turn?.number} ${turn?.rerolled}`;

/** @type {(room: Session, draft: Draft, light: (cells: Cell[]) => void) => Promise<void>} */
export async function hint(room, draft, light) {
  if (latest?.moment === momentOf(room)) return showMove(latest, draft);
  if (asking) return;
  asking = true;
  try {
    await askWhereToLook(room, light);
  } catch (thrown) {
    reply(explain(errorOf(thrown)), true);
  } finally {
    asking = false;
  }
}

/** @type {(room: Session, light: (cells: Cell[]) => void) => Promise<void>} */
async function askWhereToLook(room, light) {
  const [{ turn }, moment] = [room.view, momentOf(room)];
  if (!turn || !(turn.hinted || (await room.sendOnce({ type: "hint", turn: turn.number })))) return;
  /** @type {Wire.Suggestion} */
  const suggestion = await room.api("/hint");
  if (momentOf(room) !== moment) return;
  latest = { moment, suggestion, shown: false };
  if (suggestion.look.length) light(suggestion.look);
  redraw();
}

/** @type {(given: NonNullable<typeof latest>, draft: Draft) => void} */
function showMove(given, draft) {
  const { type, placements, pieces } = given.suggestion;
  given.shown = true;
  if (type === "play") draft.layOut(placements);
  else draft.pickOut(pieces);
}

/** The hint's words. Its reason is told only while its move is laid out, or it would seem to be about another.
 * @type {(room: Session, draft: Draft, isLit: boolean) => string} */
export function hintAdvice(room, draft, isLit) {
  if (latest?.moment !== momentOf(room)) return "";
  const { type, placements, pieces, score, look, reason } = latest.suggestion;
  if (!latest.shown) {
    const key = type !== "play" ? type : isLit && look.length ? "lit" : "play";
    return `${t(`hint.look.${key}`, { count: score })} ${t("hint.again")}`;
  }
  const picked = draft.rack.filter(({ id }) => draft.exchange?.includes(id)).map(({ piece }) => piece);
  const [chosen, suggested] = type === "play" ? [placementsOf(draft.shown), placements] : [picked, pieces];
  if (String([...chosen].sort()) !== String([...suggested].sort())) {
    return `${t(`hint.was.${type}`, { count: score })} ${t("hint.show")}`;
  }
  return [type !== "play" && t(`hint.${type}`), reason && remarkText(reason)].filter(Boolean).join(" ");
}
