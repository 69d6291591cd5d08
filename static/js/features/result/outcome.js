// How a game came out: the players by rank, the words for it, and who led when.
import { playersOf, stateOf } from "../../room/members.js";
import { avatar } from "../../ui/controls.js";
import { listOf, nameOf, t } from "../../ui/words.js";

/** `place` is null for whoever was out of the running, and for all if nobody won.
 * @typedef {{seat: number, player: Wire.SeatView, won: boolean, place: number | null, note: string}} Rank */

/** @param {Wire.SeatView} player */
const isOut = ({ resigned, left }) => resigned || left;

/** No bot plays for anybody any more, so each is shown as themselves.
 * @type {(person: {look: Wire.Look, bot?: string | null}, isNamed?: boolean) => VNode} */
export const faceOf = ({ look, bot }, isNamed) => avatar({ look, bot }, isNamed);

/** Equal scores share a place. @type {(view: Wire.View, result: Wire.ResultView) => Rank[]} */
export function ranksOf(view, { winners }) {
  const players = playersOf(view);
  /** @param {Wire.SeatView} player */
  const placeOf = ({ score }) => 1 + players.filter((other) => !isOut(other) && other.score > score).length;
  const ranks = players.map((player, seat) => ({
    seat,
    player,
    won: winners.includes(seat),
    place: winners.length && !isOut(player) ? placeOf(player) : null,
    note: isOut(player) ? t(`player.${stateOf(player)}`) : "",
  }));
  return ranks.sort((a, b) => Number(isOut(a.player)) - Number(isOut(b.player)) || b.player.score - a.player.score);
}

/** The seat that is spoken to as "you". A screen that several look at has none.
 * @param {{view: Wire.View, tv: boolean}} room */
export const readerOf = ({ view: { yours }, tv }) => (yours.length === 1 && !tv ? yours[0] : null);

/** @type {(names: string[], winners: number[], reader: number | null) => string} */
export function headline(names, winners, reader) {
  if (!winners.length) return t("result.nobody");
  const others = winners.filter((seat) => seat !== reader).map((seat) => names[seat]);
  if (others.length === winners.length) return t("result.winners", { names: listOf(others), count: others.length });
  return others.length ? t("result.you.share", { names: listOf(others) }) : t("result.you");
}

/** Why the game ended, and why a high score didn't win.
 * @type {(players: Wire.SeatView[], result: Wire.ResultView, reader: number | null) => string} */
export function reasons(players, { ending, went_out, winners }, reader) {
  const finisher = went_out === null ? null : players[went_out];
  const name = finisher && (finisher.left ? t("bot.for", { name: nameOf(finisher) }) : nameOf(finisher));
  const resigned = players.filter((player, seat) => player.resigned && seat !== reader).map(nameOf);
  const toBeat = winners.length ? players[winners[0]].score : Math.max(...players.map(({ score }) => score));
  const leftAhead = players.filter(({ left, resigned, score }) => left && !resigned && score >= toBeat);
  const sentences = [
    ending !== "resigned" && t(`result.${ending}`, { name, form: went_out === reader ? "you" : "other" }),
    reader !== null && players[reader].resigned && t("result.resigned.you"),
    resigned.length > 0 && t("result.resigned", { names: listOf(resigned), count: resigned.length }),
    ...leftAhead.map(
      (player) =>
        ending !== "abandoned" &&
        t("result.left", { name: nameOf(player), form: player.removed ? "removed" : "other" }),
    ),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {(players: Wire.SeatView[], turn: Wire.BestTurn) => string} */
export const makerOf = (players, { seat, stand_in }) =>
  stand_in ? t("bot.for", { name: nameOf(players[seat]) }) : nameOf(players[seat]);

/** The game cut into the stretches in which one seat led, with its margin after each play.
 * To draw level is not to take the lead. @type {(course: number[][]) => {seat: number, margins: number[]}[]} */
export function leadsOf(course) {
  /** @type {ReturnType<typeof leadsOf>} */
  const leads = [];
  for (const scores of course) {
    const [first, second] = [...scores].sort((a, b) => b - a);
    const [seat, margin] = [scores.indexOf(first), first - second];
    if (margin && seat !== leads[leads.length - 1]?.seat) leads.push({ seat, margins: [] });
    leads[leads.length - 1]?.margins.push(margin);
  }
  return leads;
}
