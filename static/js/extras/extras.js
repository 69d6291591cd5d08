// Everything that the first move doesn't need, behind one import.
import { celebrate } from "../board/effects.js";
import { toast } from "../core/controls.js";
import { announce } from "../core/dom.js";
import { sound } from "../core/sounds.js";
import { state } from "../core/state.js";
import { explain, t } from "../core/words.js";
import { errorOf } from "../net/api.js";
import { roomApi, sendOnce } from "../net/session.js";
import { board } from "../table/surface.js";
import { change } from "../table/turn.js";
import { followChat } from "./chat.js";
import { followHistory } from "./history.js";
import { headline } from "./result.js";

export { openMenu } from "./menu.js";
export { panelView, togglePanel } from "./panel.js";
export { openAddPlayer, watcherView } from "./people.js";
export { promptView } from "./prompts.js";
export { resultView, tallyView } from "./result.js";
export { codeView } from "../screens/lobby.js";
export { notify } from "./settings.js";

/** @type {(view: Wire.View, before: Wire.View | null) => void} */
export function follow(view, before) {
  followChat(view, before);
  followHistory(view);
  if (view.result && before?.turn) {
    announce(headline(view, view.result));
    board.fit();
    setTimeout(() => {
      celebrate(board.element, view.variant, "");
      sound("cheer");
    }, 900);
  }
}

/** Lays the suggested play out as a draft, or picks the pieces to give up. */
export async function hint() {
  const turn = state.view?.turn;
  if (!turn || !(turn.hinted || (await sendOnce({ type: "hint", turn: turn.number })))) return;
  try {
    /** @type {Wire.Suggestion} */
    const { type, placements, pieces } = await roomApi("/hint");
    if (state.view?.turn?.number !== turn.number) return;
    const free = [...state.rack];
    const take = (/** @type {string} */ piece) => free.splice(free.findIndex((slot) => slot.piece === piece) >>> 0, 1);
    const draft = placements.flatMap(([x, y, piece]) => take(piece).map((slot) => ({ ...slot, x, y })));
    change({ draft, selected: null, exchange: type === "play" ? null : pieces.flatMap(take).map((slot) => slot.id) });
    if (draft.length) board.reveal(placements);
    toast([t(`hint.${type}`)]);
  } catch (thrown) {
    toast([explain(errorOf(thrown))], true);
  }
}
