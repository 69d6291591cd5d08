// One game on the home page: its board, who sits at it, and how it stands.
import { roomUrl } from "../../net/api.js";
import { homeFeed } from "../../net/home.js";
import { avatar, button, icon, youTag } from "../../ui/controls.js";
import { h, memo } from "../../ui/dom.js";
import { language, listOf, nameOf, t } from "../../ui/words.js";
import { smallBoard } from "./small-board.js";
import { linesOf } from "./wording.js";

/** @type {WeakMap<Wire.GameRow, ReturnType<typeof memo>>} */
const memos = new WeakMap();

/** @param {Wire.GameRow} row */
const sittersView = ({ seats, phase, winners, yours }) =>
  seats.map((seat, index) =>
    h(
      "span.sitter",
      null,
      avatar(seat),
      h("bdi", { translate: "no" }, nameOf(seat), seat.resigned && ` (${t("mine.resigned")})`),
      String(yours) === String(index) && [" ", youTag()],
      winners.includes(index) && icon("crown"),
      phase !== "lobby" && [" ", h("b", null, seat.score)],
      " ",
    ),
  );

/** @type {(row: Wire.GameRow, lines: string[], isAway: boolean, move: (code: string, away: boolean) => unknown) => VNode} */
function describe(row, [main, ...notes], isAway, move) {
  const { code, variant, phase, seats, board, unread, call } = row;
  const names = listOf(seats.map(nameOf)) || t(`variant.${variant}`);
  const action = t(isAway ? "mine.restore" : "mine.hide");
  return h(
    "li.box",
    { key: code, class: { calling: call } },
    h(
      "a",
      { href: roomUrl(code) },
      h(
        "span.cloth",
        null,
        board ? smallBoard(board, variant) : phase === "lobby" && icon("link"),
        unread > 0 &&
          h(
            "span.tag",
            null,
            icon("chat"),
            unread,
            h("span.spoken", null, " ", t("mine.unread", { count: unread }), " "),
          ),
      ),
      h("span.headline", null, h("b", null, main), " ", call && icon("next")),
      h("span.sitters", null, sittersView(row)),
      h(
        "span.notes",
        null,
        notes.map((note) => h("small", null, note, " ")),
      ),
    ),
    button(action, () => move(code, !isAway), ".plain", { "aria-label": t("mine.named", { action, names }) }),
  );
}

/** @type {(row: Wire.GameRow, isAway: boolean, move: (code: string, away: boolean) => unknown) => VNode} */
export function boxView(row, isAway, move) {
  const [remembered, now] = [memos.get(row) ?? memo(), homeFeed.now()];
  memos.set(row, remembered);
  const isHurried = row.deadline && row.deadline - now < 120 && row.deadline > now - 2;
  const moment = Math.floor(now / (isHurried ? 1 : 60));
  return remembered([moment, language()], () => describe(row, linesOf(row, now), isAway, move));
}
