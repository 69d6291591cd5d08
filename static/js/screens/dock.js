// Under the board: the rack, the buttons of a turn, and the advice that goes with them.
import { pieceImage } from "../board/pieces.js";
import { exchangeButton, firstStep, playLabel } from "../play/buttons.js";
import { latestRoll, slotsOf } from "../play/hand.js";
import { whoseTurn } from "../room/sentences.js";
import { button, icon, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { reply } from "../ui/notices.js";
import { prefs } from "../ui/preferences.js";
import { soundNeedsTap } from "../ui/sounds.js";
import { explain, nameOf, t } from "../ui/words.js";
import { openReview } from "./frame.js";
import * as parts from "./parts.js";

/** @import { Table } from "./table.js" */

/** What the player needs to know just now, if anything. @param {Table} table */
export function advice({ room, turn, pointed, spotlight }) {
  const [{ view }, { draft }] = [room, turn];
  if (!view.turn) return "";
  const opener = view.board.length ? "" : t("turn.opener", { name: nameOf(view.seats[view.turn.seat]) });
  if (turn.isHidden) return opener;
  if (turn.isSending) return room.link === "online" ? "" : t("turn.queued");
  if (draft.fault) return explain(draft.fault);
  if (!turn.isMine) return draft.laid.length ? t("turn.planning") : opener || (soundNeedsTap() && t("turn.silent"));
  const hint = parts.hint.loaded?.hintAdvice(room, draft, Boolean(spotlight));
  if (hint) return hint;
  if (draft.exchange) return t(`exchange.how.${view.traits.exchange}`);
  if (draft.hasNoPlay) return t(`exchange.must.${view.traits.exchange}`);
  if (draft.opening && draft.laid.length < draft.opening.size) return t("turn.opening", { count: draft.opening.size });
  const held = draft.selectedSlot;
  if (held && prefs.cells && draft.verdict && !draft.targets(held).length) return t("turn.nowhere");
  if (pointed.button === "play") return t("turn.ready");
  if (pointed.slot !== undefined && draft.isPlayable) return t("turn.more");
  return draft.laid.length ? "" : t(draft.isBegun ? "turn.where" : "turn.how");
}

/** Why Play would be refused, as far as the page has been told. @param {Table} table */
function obstacle({ turn, room }) {
  const { shown, verdict, exchange } = turn.draft;
  if (turn.isSending) return t("turn.sending");
  if (!turn.isMine) return whoseTurn(room);
  if (exchange) return t(`exchange.how.${room.view.traits.exchange}`);
  if (!shown.length) return firstStep(turn.draft, room.view.traits.exchange);
  return verdict?.error ? explain(verdict.error) : "";
}

/** @param {Wire.View} view */
export const mayTakeBack = ({ take_back, yours }) => take_back?.request === null && yours.includes(take_back.seat);

/** @param {Table["room"]} room */
export const askToTakeBack = (room) => room.sendOnce({ type: "ask_take_back" });

/** @param {Table} table */
export const askForHint = (table) =>
  parts.hint.use((module) => module.hint(table.room, table.turn.draft, (cells) => table.light(cells)));

/** Out of turn, a take-back has the place of Trade. @param {Table} table */
function leftButton({ room, turn, surface, pointed }) {
  const { traits, board, bag } = room.view;
  if (!turn.isMine && !prefs.simple && mayTakeBack(room.view))
    return button(t("take_back"), () => askToTakeBack(room), ".regret");
  const spent = traits.exchange === "reroll" ? turn.isMine && Boolean(room.view.turn?.rerolled) : !bag;
  const possible = turn.isMine && !turn.isSending && board.length > 0 && !spent;
  return exchangeButton(surface, traits.exchange, { possible, spent, pointed: pointed.button === "exchange" }, () =>
    turn.exchange(),
  );
}

/** @param {Table} table */
function toolButton({ turn }) {
  const { draft } = turn;
  const props = { key: "tool", "aria-disabled": turn.isSending };
  /** @type {(picture: import("../ui/controls.js").Icon, label: string, act: () => unknown) => VNode} */
  const tool = (picture, label, act) => iconButton(picture, t(label), () => turn.isSending || act(), props);
  if (draft.exchange) return tool("close", "cancel", () => draft.letGo());
  if (draft.laid.length) return tool("undo", "turn.recall", () => draft.pickAllUp());
  return tool("sort", "turn.sort", () => draft.sort());
}

/** Play comes first for the keyboard, and last for the eye. @param {Table} table */
function actionsView(table) {
  const { room, turn } = table;
  const { draft } = turn;
  const stopped = obstacle(table);
  const mayHint = turn.isMine && !turn.isSending;
  const hint = () => mayHint && askForHint(table);
  const extras = [
    room.view.hints_allowed && iconButton("bulb", t("turn.hint"), hint, { "aria-disabled": !mayHint }),
    turn.isShared && iconButton("hide", t("turn.hide"), () => turn.drawCurtain(true)),
  ];
  return h(
    "div.actions",
    null,
    button(
      playLabel(prefs.preview && draft.verdict?.score),
      () => (stopped ? reply(stopped) : turn.play()),
      ".primary.play",
      {
        "aria-disabled": Boolean(stopped),
        "data-meaning": stopped || "play",
        class: { busy: turn.isSending, pointed: table.pointed.button === "play" },
      },
    ),
    leftButton(table),
    (draft.exchange || !prefs.simple) && toolButton(table),
    !prefs.simple && extras,
  );
}

/** @type {(table: Table, seat: number) => Child} */
function handView(table, seat) {
  const { room, turn, surface } = table;
  const entry = latestRoll(room.view, seat);
  const roll = entry && {
    number: entry.number,
    slots: slotsOf(turn.draft.rack, entry.rolled ?? []).map(({ id }) => id),
  };
  const look = { shrinkIdle: prefs.cells && turn.isMine, pointed: table.pointed.slot, roll };
  return [surface.drawRack(look), actionsView(table)];
}

/** The button lies on the tiles, away from where Play was. @type {(table: Table, seat: number) => Child} */
function curtainView({ room, turn, surface }, seat) {
  const { variant, seats } = room.view;
  function lift() {
    turn.drawCurtain(false);
    surface.focusRack();
  }
  const name = nameOf(seats[seat]);
  return [
    h(
      "div.rack.curtain",
      null,
      turn.draft.rack.map(() => h("span.slot", null, pieceImage(null, variant))),
      button([icon("eye"), h("span.name", null, t("turn.curtain", { name }))], lift, ".primary"),
    ),
    h("p.actions.passing", null, t("turn.pass_on", { name })),
  ];
}

/** @param {Table} table */
function contentView(table) {
  const { room, turn, invite } = table;
  const review = (/** @type {number} */ game) => openReview(room, game);
  const light = (/** @type {Cell[]} */ cells) => table.light(cells);
  const ways = {
    review,
    light,
    seat: !parts.gathering.loaded?.isRound(room.view) && parts.people.loaded?.seatButton(room),
    back: parts.gathering.loaded?.wayBack(room),
  };
  const result = room.view.result && parts.result.loaded?.afterwardsView(room, room.view.result, ways);
  if (room.tv) return [result, invite.codeView()];
  if (room.view.result) return result;
  if (turn.seat === null) return parts.people.loaded?.watcherView(room, ways.seat);
  return turn.curtain ? curtainView(table, turn.seat) : handView(table, turn.seat);
}

/** @param {Table} table */
export const dockView = (table) => h("div.dock", { tabindex: -1 }, contentView(table));
