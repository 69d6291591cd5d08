// Making a move. The page shows each step at once, and the server says what it is worth.
import { toast } from "../core/controls.js";
import { announce } from "../core/dom.js";
import { sound } from "../core/sounds.js";
import { state, update } from "../core/state.js";
import { keep, recall } from "../core/storage.js";
import { explain, t } from "../core/words.js";
import { ask, isPending, send } from "../net/session.js";
import { anchored, laidAt, lay, placementsOf, refill, seatInHand, surviving, without } from "./hand.js";

const DOUBLE_TAP = 600;

/** The draft that each open question was about. @type {Map<string, string>} */
const asked = new Map();
let questions = 0;
let position = "";
let owner = "";
let conflictTimer = 0;
/** The last step, to be undone if the server finds it wrong. @type {{before: Laid[], after: Laid[], id: number} | null} */
let step = null;
/** The slots last traded or rolled. @type {number[]} */
let exchanged = [];
/** When an exchange was begun, until a piece is picked. */
let begunAt = -Infinity;

/** @param {Laid[]} draft */
const keyOf = (draft) => placementsOf(draft).sort().join(";");

/** The draft without a piece that is being dragged out of it. */
const standing = () => without(state.draft, state.dragged);

export const verdict = (draft = standing()) => state.verdicts[keyOf(draft)];

/** A draft that is merely unfinished has no fault, unless it is an opening that can't be finished. */
export function fault(draft = standing()) {
  const { error, opening } = verdict(draft) ?? {};
  const unfinished = error?.code === "empty_play" || (error?.code === "opening_too_small" && opening?.pieces.length);
  return error && !unfinished ? error : null;
}

export const isMyTurn = () => state.seat !== null && state.view?.turn?.seat === state.seat;
export const isSending = () => isPending("play", "trade", "reroll");
export const selectedSlot = () => state.rack.find((slot) => slot.id === state.selected);

export function hasNoPlay() {
  const next = verdict([])?.next;
  return Boolean(next && Object.values(next).every((cells) => !cells.length));
}

export const hasSecretHands = (/** @type {Wire.View} */ view) =>
  view.variant === "classic" && !view.settings.open_hands;

/** @param {Laid[]} draft */
function consult(draft) {
  const key = keyOf(draft);
  if (state.seat === null || !state.view?.turn || state.verdicts[key] || [...asked.values()].includes(key)) return;
  const id = `draft${++questions}`;
  asked.set(id, key);
  ask({ type: "draft", id, seat: state.seat, placements: placementsOf(draft) });
}

/** @type {() => Record<string, {rack: Slot[], draft: Laid[]} | undefined>} */
const savedHands = () => recall(`hands:${state.code}`, {});

/** @param {Laid[]} draft */
function saveHand(draft) {
  const thisGame = Object.entries(savedHands()).filter(([key]) => key.startsWith(`${state.view?.game}:`));
  keep(`hands:${state.code}`, { ...Object.fromEntries(thisGame), [owner]: { rack: state.rack, draft } });
}

/** Every change of the rack or the draft is shown, saved, and put to the server. @param {Partial<typeof state>} changes */
export function change(changes) {
  update(changes);
  saveHand(state.draft);
  consult([]);
  consult(standing());
}

/** Takes in a new view, disturbing as little as it can. @type {(view: Wire.View, fresh: boolean) => void} */
export function adopt(view, fresh) {
  const seat = view.turn ? seatInHand(view) : null;
  if (seat === null) {
    owner = "";
    return update({ view, seat, rack: [], draft: [], selected: null, exchange: null, curtain: false });
  }
  const hand = view.seats[seat].hand ?? [];
  const [oldOwner, oldPosition] = [owner, position];
  if (owner && seat !== state.seat) saveHand(surviving(state.draft, state.rack, view.board));
  owner = `${view.game}:${view.seats[seat].member}`;
  position = [owner, view.turn?.number, hand].join();
  if (fresh || position !== oldPosition) asked.clear();

  const held = owner === oldOwner ? state : (savedHands()[owner] ?? { rack: [], draft: [] });
  const covered = view.board.flatMap(([x, y]) => laidAt(held.draft, [x, y]) ?? []);
  const rack = refill(held.rack, hand, [...covered.map((laid) => laid.id), ...exchanged]);
  const draft = surviving(held.draft, rack, view.board);
  const mine = view.seats[seat].last_play.some((cell) => laidAt(covered, cell));
  const selection = owner === oldOwner && selectedSlot();
  const sameTurn = view.turn?.number === state.view?.turn?.number && !view.turn?.rerolled;
  change({
    view,
    seat,
    rack,
    draft,
    verdicts: position === oldPosition ? state.verdicts : {},
    selected:
      selection && rack.some(({ id, piece }) => id === selection.id && piece === selection.piece) ? selection.id : null,
    exchange: sameTurn ? state.exchange : null,
    curtain: owner === oldOwner ? state.curtain : view.yours.length > 1 && hasSecretHands(view),
  });
  if (!isSending()) exchanged = [];
  if (covered.length && !mine) toast([t("turn.collided")]);
}

/** @param {Wire.VerdictMessage} answer */
export function onVerdict(answer) {
  const key = asked.get(answer.id);
  if (key === undefined) return;
  asked.delete(answer.id);
  state.verdicts = { ...state.verdicts, [key]: answer };
  review();
  update();
}

/** @type {(error: Wire.Error, cell: Cell) => void} */
function refuse(error, cell) {
  clearTimeout(conflictTimer);
  conflictTimer = setTimeout(() => update({ conflict: [] }), 3000);
  state.conflict = [...(error.cells ?? []).filter((other) => String(other) !== String(cell)), cell];
  sound("wrong");
  toast([explain(error)], true);
}

/** A piece that spoils a sound draft goes back, with the reason. */
function review() {
  if (!step || keyOf(step.after) !== keyOf(state.draft) || !verdict(step.after)) return;
  const { before, after, id } = step;
  const [error, score, last] = [fault(after), verdict(after)?.score, after[after.length - 1]];
  step = null;
  if (error && !fault(without(before, id))) {
    change({ draft: before, selected: before.some((laid) => laid.id === id) ? null : id });
    refuse(error, [last.x, last.y]);
  } else if (error) announce(explain(error));
  else if (score && state.prefs.preview) announce(t("points", { count: score }));
}

/** Returns whether the piece now lies on the board. @type {(slot: Slot, cell: Cell) => boolean} */
export function place(slot, cell) {
  const board = state.view?.board ?? [];
  if (board.some(([x, y]) => x === cell[0] && y === cell[1])) {
    refuse({ code: "cell_taken", message: "" }, cell);
    return false;
  }
  const draft = anchored(lay(state.draft, slot, cell), board);
  step = { before: state.draft, after: draft, id: slot.id };
  sound("place");
  change({ draft, selected: null, dragged: null, conflict: [], toast: null });
  review();
  return state.draft === draft;
}

/** @param {number} id */
export function takeBack(id, selected = /** @type {number | null} */ (id)) {
  change({ draft: anchored(without(state.draft, id), state.view?.board ?? []), selected, dragged: null });
}

/** A tap on the rack. @param {Slot} slot */
export function choose({ id }) {
  const { exchange } = state;
  if (isSending()) return;
  begunAt = -Infinity;
  if (exchange)
    update({ exchange: exchange.includes(id) ? exchange.filter((other) => other !== id) : [...exchange, id] });
  else if (state.draft.some((laid) => laid.id === id)) takeBack(id);
  else update({ selected: id, spotlight: [], panel: innerWidth < 900 ? null : state.panel });
}

/** Why Play would be refused, as far as the page has been told. */
export function obstacle() {
  if (isSending()) return t("turn.sending");
  if (!isMyTurn()) return t("refusal.not_your_turn");
  if (!state.draft.length) return t("turn.how");
  const error = verdict(state.draft)?.error;
  return error ? explain(error) : "";
}

export function play() {
  const turn = state.view?.turn;
  if (isSending() || !turn) return;
  if (obstacle()) return toast([obstacle()]);
  update({ selected: null });
  send({ type: "play", turn: turn.number, placements: placementsOf(state.draft) });
}

/** The first tap starts choosing pieces, and the second gives them up, unless it is a double tap's. @param {Event} event */
export function exchange({ timeStamp }) {
  const { view, exchange: chosen, selected } = state;
  if (isSending() || !view?.turn) return;
  if (!chosen) {
    begunAt = timeStamp;
    return change({ exchange: selected === null ? [] : [selected], draft: [], selected: null });
  }
  if (timeStamp - begunAt < DOUBLE_TAP) return;
  if (!chosen.length) return toast([t("refusal.nothing_chosen")]);
  exchanged = chosen;
  const pieces = state.rack.filter((slot) => chosen.includes(slot.id)).map((slot) => slot.piece);
  send({ type: view.variant === "cubes" ? "reroll" : "trade", turn: view.turn.number, pieces });
}
