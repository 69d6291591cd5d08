// Looking back: the turns so far, and the pieces that have not shown up yet.
import { COLOURS, SHAPES, namedPiece, pieceImage } from "../board/pieces.js";
import { avatar, dots } from "../core/controls.js";
import { h } from "../core/dom.js";
import { state, update } from "../core/state.js";
import { t } from "../core/words.js";
import { roomApi } from "../net/session.js";
import { board } from "../table/surface.js";
import { describe } from "../table/table.js";
import { hasSecretHands } from "../table/turn.js";
import { undoneEntries, unseenCount } from "./counting.js";

/** @type {Wire.History | null} */
let history = null;

/** Keeps the whole list current while it is on show. @param {Wire.View} view */
export async function followHistory(view) {
  const latest = (/** @type {Wire.HistoryEntry[]} */ entries) => entries[entries.length - 1]?.number ?? 0;
  if (state.panel !== "history" || (history?.game === view.game && latest(history.entries) >= latest(view.history)))
    return;
  history = await roomApi("/history").catch(() => ({ game: view.game, entries: view.history }));
  update();
}

/** @param {Cell[]} cells */
function show(cells) {
  update({ spotlight: cells, panel: innerWidth < 900 ? null : state.panel });
  board.reveal(cells);
  if (!state.panel) board.element.focus();
}

/** @param {Wire.View} view */
export function historyView(view) {
  if (history?.game !== view.game) return dots();
  if (!history.entries.length) return h("p.event", null, t("history.empty"));
  const undone = undoneEntries(history.entries);
  const lying = new Map(view.board.map(([x, y, piece]) => [String([x, y]), piece]));
  /** @param {Wire.HistoryEntry} entry */
  function row(entry) {
    const cells = undone.has(entry) ? undefined : entry.cells;
    const pieces = cells?.map((cell) => pieceImage(lying.get(String(cell)) ?? null, view.variant));
    const text = h(
      undone.has(entry) ? "s" : "span",
      null,
      describe(view, entry),
      pieces && h("span.sampler", null, pieces),
    );
    const content = [avatar(view.seats[entry.seat], entry.seat), text];
    const pressed = String(cells) === String(state.spotlight);
    return h(
      "li",
      { key: entry.number },
      cells
        ? h("button.turn", { "aria-pressed": pressed, onclick: () => show(cells) }, content)
        : h("div.turn", null, content),
    );
  }
  return h("ol.scroll", { tabindex: 0, "aria-label": t("history") }, history.entries.map(row).reverse());
}

/** @param {Wire.View} view */
export function unseenView(view) {
  const hands = hasSecretHands(view)
    ? state.curtain
      ? []
      : state.rack.map((slot) => slot.piece)
    : view.seats.flatMap((seat) => seat.hand ?? []);
  const seen = [...hands, ...view.board.map((placement) => placement[2])];
  /** @type {(kind: string, image: VNode) => VNode} */
  function item(kind, image) {
    const count = unseenCount(kind, seen, view.copies);
    return h("li", { class: { none: !count } }, image, h("b", null, count));
  }
  const items = COLOURS.map((colour) =>
    view.variant === "cubes"
      ? item(colour, pieceImage(`${colour} square`, "cubes", { alt: t(`colour.${colour}`, { form: "other" }) }))
      : SHAPES.map((shape) => item(`${colour} ${shape}`, namedPiece(`${colour} ${shape}`, "classic"))),
  );
  const note = hasSecretHands(view) ? "unseen.secret" : "unseen.open";
  return h(
    "div.scroll",
    { tabindex: 0, role: "group", "aria-label": t("unseen") },
    h("p.event", null, t(note)),
    h(`ul.unseen-grid.${view.variant}`, null, items),
  );
}
