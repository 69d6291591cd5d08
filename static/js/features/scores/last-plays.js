// What was just played and by whom: as marks on the board, and as a line under it.
import { pieceImage } from "../../board/pieces.js";
import { playersOf } from "../../room/members.js";
import { describe } from "../../room/sentences.js";
import { avatar } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { nameOf, t } from "../../ui/words.js";

/** The entry of a seat's last play, or of the latest of all, while its pieces still lie there.
 * @type {(view: Wire.View, seat?: number) => Wire.HistoryEntry | undefined} */
export function lastPlay({ history, seats }, seat) {
  const stands = (/** @type {Wire.HistoryEntry} */ entry) =>
    entry.cells?.some((cell) => String(cell) === String(seats[entry.seat].last_play[0]));
  return history.filter((entry) => entry.seat === (seat ?? entry.seat) && stands(entry)).pop();
}

/** Only one play is strong: the latest, or that of the seat that was `asked` about. The `own` seat has no quiet mark.
 * @type {(view: Wire.View, own: number | null, asked?: number) => import("../../board/scene.js").Scene["marks"]} */
export function marksOf(view, own, asked) {
  const strong = asked ?? lastPlay(view)?.seat;
  return playersOf(view)
    .map((player, seat) => ({
      seat,
      cells: player.last_play,
      badge: avatar(player),
      label: t("board.last", { name: nameOf(player) }),
      quiet: seat !== strong,
    }))
    .filter(({ seat, quiet }) => !quiet || seat !== own);
}

/** The strong play in words. A screen reader is told as it happens. @type {(view: Wire.View, asked?: number) => Child} */
export function lastTurnView(view, asked) {
  const entry = lastPlay(view, asked);
  if (!entry) return null;
  const { seat, cells = [], score, stand_in } = entry;
  const player = playersOf(view)[seat];
  const laid = view.board.filter(([x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y));
  const isYou = !stand_in && String(view.yours) === String(seat);
  const name = stand_in ? t("bot.for", { name: nameOf(player) }) : nameOf(player);
  return h(
    "p.last-turn",
    { role: "img", "aria-label": describe(view, entry) },
    avatar(player),
    h("span.name", null, t("last.laid", { name, form: isYou ? "you" : "other" })),
    h(
      "span.sampler",
      null,
      laid.map(([, , piece]) => pieceImage(piece, view.variant)),
    ),
    h("b", null, `+${score}`),
  );
}
