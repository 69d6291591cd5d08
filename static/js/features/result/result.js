// The end of a game: the winner and the ranks in place of the score cards, and what is left to say and do in the dock.
import { COLOURS, SHAPES, pieceImage } from "../../board/pieces.js";
import { playersOf } from "../../room/members.js";
import { assetUrl } from "../../ui/assets.js";
import { button, icon, nameTag, youTag } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { listOf, nameOf, t } from "../../ui/words.js";
import { leadView } from "./lead.js";
import { faceOf, headline, makerOf, ranksOf, readerOf, reasons } from "./outcome.js";
import { nextGameView, rematchButton } from "./rematch.js";
import { openPicture, shareIcon } from "./share.js";

export { gamesLabel, openGames, tallyView } from "./games.js";

/** @import { Session } from "../../net/session.js" */

/** The winners' animals, crowned, in a wreath of pieces. @type {(winners: Wire.SeatView[], variant: Variant) => VNode} */
function championsView(winners, variant) {
  const wreath = COLOURS.map((colour, index) =>
    pieceImage(`${colour} ${SHAPES[index]}`, variant, { style: { "--index": index } }),
  );
  const crown = h("img.crown", { src: assetUrl("icons/crown.svg"), alt: "" });
  return h(
    "div.champions",
    { "data-count": winners.length },
    winners.length === 1 && wreath,
    winners.map((player) => h("span.champion", null, faceOf(player, true), crown)),
  );
}

/** @type {(rank: import("./outcome.js").Rank, reader: number | null) => VNode} */
const rankView = ({ seat, player, won, place, note }, reader) =>
  h(
    "li.rank",
    { key: seat, "data-colour": player.look.colour, class: { won } },
    place && h("span.place", null, h("span.spoken", null, t("result.place"), " "), place),
    faceOf(player),
    h("span.ranked", null, nameTag(player), note && h("small", null, note)),
    seat === reader && youTag(),
    h("b.score", null, player.score),
  );

/** @type {(room: Session, result: Wire.ResultView) => VNode} */
export function resultView(room, result) {
  const [players, reader] = [playersOf(room.view), readerOf(room)];
  const winners = result.winners.map((seat) => players[seat]);
  const title = headline(players.map(nameOf), result.winners, reader);
  return h(
    "section.result",
    { "aria-label": t("status.over") },
    h(
      "header",
      null,
      winners.length > 0 && championsView(winners, room.view.variant),
      h(
        "div.verdict",
        null,
        h("h2", { class: { long: title.length > 24 } }, h("span", { role: "alert" }, title)),
        h("p", null, reasons(players, result, reader), room.view.practice && ` ${t("result.practice")}`),
      ),
    ),
    h(
      "ol.ranks",
      { "aria-label": t("players") },
      ranksOf(room.view, result).map((rank) => rankView(rank, reader)),
    ),
  );
}

/** For the board. @type {(view: Wire.View, result: Wire.ResultView) => import("../../board/scene.js").Scene["marks"]} */
export const bestMarks = (view, { best_turns }) =>
  best_turns.map((turn) => ({
    seat: turn.seat,
    cells: turn.cells,
    label: `${t("result.best")}: ${makerOf(playersOf(view), turn)}`,
  }));

/** @type {(players: Wire.SeatView[], turns: Wire.BestTurn[], light: (cells: Cell[]) => void) => Child} */
function bestView(players, turns, light) {
  if (!turns.length) return null;
  const names = listOf(turns.map((turn) => makerOf(players, turn)));
  const words = h("span", null, h("small", null, t("result.best")), " ", h("span", { translate: "no" }, names));
  return button(
    [h("b.best-score", null, `+${turns[0].score}`), words],
    () => light(turns.flatMap(({ cells }) => cells)),
    ".best",
  );
}

/**
 * @typedef {object} Ways
 * @property {(game: number) => void} review
 * @property {(cells: Cell[]) => void} light shows cells on the board
 * @property {Child} seat a watcher's way into the next game
 * @property {Child} back the way to a circle, where the next game is then arranged
 */

/** @type {(room: Session, result: Wire.ResultView, ways: Ways) => VNode} */
export function afterwardsView(room, result, { review, light, seat, back }) {
  const { view } = room;
  const players = playersOf(view);
  const share = () => openPicture(view, result);
  const looksBack = [
    view.board.length > 0 && button([shareIcon(), t("link.share")], share, ".aside", { key: "share" }),
    button([icon("closer"), t("result.review")], () => review(view.game), ".aside", { key: "review" }),
  ];
  return h(
    "div.afterwards",
    null,
    h("div.highlights", null, bestView(players, result.best_turns, light), leadView(players, result.course)),
    h("div.onwards", null, back || (!room.tv && (rematchButton(room) || seat)), !room.tv && looksBack),
    h("div.asides", null, !back && nextGameView(room)),
  );
}

/** A rematch that concerns this player, for a dialog that hides the result. @param {Session} room */
export const rematchOffer = (room) =>
  room.view.rematch &&
  room.view.yours.length > 0 &&
  h("div.prompt.offered", null, nextGameView(room, false), rematchButton(room));
