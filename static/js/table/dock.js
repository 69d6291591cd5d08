// Under the board: the rack, the buttons of a turn, and a line of advice.
import { pieceImage } from "../board/pieces.js";
import { button, icon, iconButton } from "../core/controls.js";
import { all, h } from "../core/dom.js";
import { withExtras } from "../core/lazy.js";
import { state, update } from "../core/state.js";
import { explain, nameOf, t } from "../core/words.js";
import { sorted } from "./hand.js";
import { ownRack } from "./surface.js";
import { change, exchange, fault, hasNoPlay, isMyTurn, isSending, obstacle, play, verdict } from "./turn.js";

/** What the player needs to know just now, if anything. @param {Wire.View} view */
export function advice(view) {
  const opener = view.turn && !view.board.length ? t("turn.opener", { name: nameOf(view.seats[view.turn.seat]) }) : "";
  if (state.seat === null || state.curtain || state.tv) return opener;
  if (isSending()) return state.link === "online" ? "" : t("turn.queued");
  const [error, opening] = [fault(), verdict([])?.opening];
  if (error) return explain(error);
  if (!isMyTurn()) return state.draft.length ? t("turn.planning") : opener;
  if (state.exchange) return t(`exchange.how.${view.variant}`);
  if (hasNoPlay()) return t(`exchange.must.${view.variant}`);
  if (opening && state.draft.length < opening.size && opening.size > 1)
    return t("turn.opening", { count: opening.size });
  return state.draft.length || state.selected !== null || view.seats[state.seat].last_play.length ? "" : t("turn.how");
}

/** @param {Wire.View} view */
function exchangeButton({ variant, board, bag, turn }) {
  const spent = variant === "cubes" ? isMyTurn() && turn?.rerolled : !bag;
  const possible = isMyTurn() && board.length > 0 && !spent;
  const label = [
    h("span", null, t(`exchange.${variant}`), state.exchange?.length ? ` ${state.exchange.length}` : ""),
    " ",
    h("small", null, t(`exchange.${spent ? "spent" : "cost"}.${variant}`)),
  ];
  const urged = possible && (state.exchange ? state.exchange.length > 0 : hasNoPlay());
  return button(label, exchange, ".exchange", { disabled: !possible, class: { primary: urged } });
}

/** @param {Wire.View} view */
function actions(view) {
  const score = state.prefs.preview && state.draft.length > 0 && verdict(state.draft)?.score;
  const hint = () => withExtras((extras) => extras.hint());
  return h(
    "div.actions",
    null,
    exchangeButton(view),
    state.exchange
      ? iconButton("close", t("cancel"), () => update({ exchange: null }))
      : state.draft.length
        ? iconButton("undo", t("turn.recall"), () => change({ draft: [] }), { disabled: isSending() })
        : iconButton("sort", t("turn.sort"), () => change({ rack: sorted(state.rack) })),
    view.hints_allowed && iconButton("bulb", t("turn.hint"), hint, { disabled: !isMyTurn() || isSending() }),
    button(score ? `${t("turn.play")} ${score}` : t("turn.play"), play, ".primary.play", {
      "aria-disabled": Boolean(obstacle()),
      class: { busy: isSending() },
    }),
  );
}

/** @type {(view: Wire.View, seat: number) => Child} */
function curtain(view, seat) {
  function lift() {
    update({ curtain: false });
    all("[data-rack] button")[0].focus();
  }
  return [
    h(
      "div.rack",
      null,
      state.rack.map(() => h("span.slot", null, pieceImage(null, view.variant))),
    ),
    h(
      "div.actions",
      null,
      button([icon("eye"), t("turn.curtain", { name: nameOf(view.seats[seat]) })], lift, ".primary.wide"),
    ),
  ];
}

/** @param {Wire.View} view */
export function dockView(view) {
  const { seat, extras } = state;
  let content;
  if (state.tv) content = [view.result && extras?.resultView(view, view.result), extras?.codeView()];
  else if (view.result) content = extras?.resultView(view, view.result);
  else if (seat === null) content = extras?.watcherView(view);
  else content = state.curtain ? curtain(view, seat) : [ownRack(view), actions(view)];
  return h("div.dock", { class: { mine: isMyTurn() && !state.tv } }, content);
}
