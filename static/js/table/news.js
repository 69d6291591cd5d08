// Telling the player what has happened: by motion, sound and words, and when they are elsewhere, by the tab.
import { celebrate, fly, raiseScore, tumble } from "../board/effects.js";
import { toast } from "../core/controls.js";
import { all, announce } from "../core/dom.js";
import { sound } from "../core/sounds.js";
import { serverNow, state } from "../core/state.js";
import { keep, recall } from "../core/storage.js";
import { listOf, pieceName, t } from "../core/words.js";
import { board } from "./surface.js";
import { HURRY_SECONDS, describe, whoseTurn } from "./table.js";
import { isMyTurn } from "./turn.js";

const MISSED_LINES = 4;
let warnedOf = -1;

/** @type {(view: Wire.View, entry: Wire.HistoryEntry) => void} */
function act(view, { seat, cells, score = 0, qwirkles, rolled }) {
  const [player] = all(`.player[data-seat="${seat}"]`);
  if (cells) {
    if (!view.yours.includes(seat)) {
      cells.forEach((cell, index) => fly(board.imageAt(cell), player.getBoundingClientRect(), 1 + 110 * index));
      board.pointTo(cells);
    }
    raiseScore(board, cells, score);
    if (qwirkles) celebrate(board.element, view.variant);
    sound(qwirkles ? "cheer" : "play");
  } else if (rolled) {
    for (const hand of seat === state.seat ? [player, ...all(".dock")] : [player]) {
      const cubes = all(".piece", hand);
      const take = (/** @type {string} */ face) =>
        cubes.splice(cubes.findIndex((cube) => cube.dataset.face === face) >>> 0, 1);
      tumble(rolled.flatMap(take));
    }
    sound("roll");
  }
}

/** Reports the turns since the last that this player saw. @type {(view: Wire.View, returning: boolean) => void} */
export function reportTurns(view, returning) {
  if (document.hidden || view.phase === "lobby") return;
  const [game, number] = recall(`seen:${state.code}`, [0, 0]);
  const entries = view.history.filter((entry) => game !== view.game || entry.number > number);
  if (!entries.length) return;
  keep(`seen:${state.code}`, [view.game, entries[entries.length - 1].number]);
  if (returning) {
    const missed = entries.filter((entry) => !view.yours.includes(entry.seat)).slice(-MISSED_LINES);
    if (missed.length) toast([t("news.missed"), ...missed.map((entry) => describe(view, entry))]);
    return board.pointTo(missed.flatMap((entry) => entry.cells ?? []).slice(-1));
  }
  for (const entry of entries) {
    act(view, entry);
    const pieces = view.board.filter(([x, y]) => entry.cells?.some((cell) => cell[0] === x && cell[1] === y));
    const names = (entry.rolled ?? pieces.map((placement) => placement[2])).map(pieceName);
    announce(`${describe(view, entry)} ${listOf(names)}`);
  }
  const told = entries.filter(
    ({ kind, seat }) => kind !== "play" && !(/^(trade|reroll)$/.test(kind) && view.yours.includes(seat)),
  );
  if (told.length) toast(told.map((entry) => describe(view, entry)));
}

/** @param {string} text */
export function call(text) {
  sound("turn");
  if (state.prefs.vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  if (state.prefs.notify && document.hidden) state.extras?.notify(text);
}

/** @type {(view: Wire.View, before: Wire.View | null) => void} */
export function reportTurnChange(view, before) {
  if (view.turn?.number === before?.turn?.number) return;
  if (view.turn) announce(whoseTurn(view));
  if (before && isMyTurn()) setTimeout(call, 350, whoseTurn(view));
}

/** @param {Wire.View} view */
export function warnOfClock({ turn }) {
  if (!isMyTurn() || !turn?.deadline || turn.deadline - serverNow() > HURRY_SECONDS || warnedOf === turn.number) return;
  warnedOf = turn.number;
  sound("warn");
  toast([t("clock.hurry")], true);
}

export function dressTab() {
  const calling = state.prefs.title && isMyTurn();
  const title = calling && state.view ? `● ${whoseTurn(state.view)} – Qwirkle` : "Qwirkle";
  if (document.title === title) return;
  document.title = title;
  const href = new URL(`../../icons/${calling ? "turn" : "icon"}.svg`, import.meta.url).href;
  all("link[rel=icon]")[0].setAttribute("href", href);
}
