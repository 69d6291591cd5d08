// Who is at the circle now, and the two ways to play: a game by invitation, and a round for everyone.
import { openArranging } from "../features/circle/arranging.js";
import { goToTable } from "../features/circle/landing.js";
import { notesOn } from "../features/circle/members.js";
import { missedRound } from "../features/circle/news.js";
import {
  dealtIn,
  factsOf,
  missingView,
  plannedView,
  roundTitle,
  roundsSoFar,
  startView,
} from "../features/circle/next-round.js";
import { faceOf, firstLobby, stillPlaying, unfinished } from "../features/circle/tables.js";
import { ROOT } from "../net/api.js";
import { SEATS } from "../room/members.js";
import { avatar, button, nameTag, toggle } from "../ui/controls.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/frames.js";
import { keep, recall } from "../ui/storage.js";
import { listOf, nameOf, t } from "../ui/words.js";
import { gamePicker, pacePicker } from "./frame.js";

/** @import { CircleFeed } from "../net/circle.js" */

/** @param {Wire.CircleView} view */
const playersOf = ({ members }) => members.filter(({ screen }) => !screen);

/** @param {Wire.CircleMember} each */
const isReady = ({ here, busy, resting }) => here && !busy && !resting;

/** Whether the next round is what everyone is looking at. @param {Wire.CircleView} view */
export function isDealing(view) {
  const needed = roundsSoFar(view) || firstLobby(view) || view.awaited.length ? 1 : SEATS + 1;
  return !stillPlaying(view) && dealtIn(view).length >= needed;
}

/** @param {CircleFeed} circle */
function openNewGame(circle) {
  /** @type {{variant: Variant, pace: Wire.View["pace"]}} */
  const rules = { variant: recall("variant", "classic"), pace: "now" };
  const set = (/** @type {Partial<typeof rules>} */ changes) => Object.assign(rules, changes) && redraw();
  const { me } = circle.view;
  // Those who are here come first, and keep their places while the list is open.
  const wereHere = new Set(circle.view.members.flatMap(({ member, here }) => (here ? member : [])));
  const others = () =>
    playersOf(circle.view)
      .filter(({ member, played_by }) => member !== me && [me, member].includes(played_by))
      .sort((a, b) => Number(wereHere.has(b.member)) - Number(wereHere.has(a.member)));
  /** @type {Map<number, boolean>} */
  const switched = new Map();
  /** @param {Wire.CircleMember} each */
  const isChosen = (each) => switched.get(each.member) ?? (isReady(each) && others().filter(isReady).length < SEATS);
  /** @param {Wire.CircleMember} each */
  function rowView(each) {
    const flip = (/** @type {boolean} */ on) => switched.set(each.member, on) && redraw();
    const who = h(
      "span.person",
      null,
      avatar(each),
      h("span", null, nameTag(each), h("small", null, notesOn(circle, each))),
    );
    return h("li", { key: each.member }, toggle(who, isChosen(each), flip));
  }
  async function open() {
    keep("variant", rules.variant);
    const players = others().flatMap((each) => (isChosen(each) ? each.member : []));
    const room = (await circle.send({ type: "new_game", players, ...rules }))?.room;
    if (room) goToTable(room);
  }
  function draw() {
    const count = others().filter((each) => isChosen(each) && each.played_by !== me).length;
    const label = count ? t("circle.game.invite", { count }) : t("circle.game.open");
    return [
      gamePicker(rules.variant, (variant) => set({ variant })),
      pacePicker(rules.pace, (pace) => set({ pace })),
      others().length > 0 && [h("h3", null, t("circle.game.who")), h("ul", null, others().map(rowView))],
      count >= SEATS && h("p.caution", null, t("circle.game.many")),
      h("div.circle-submit", null, button(label, open, ".primary", { class: { busy: circle.isPending("new_game") } })),
    ];
  }
  openDialog({ title: () => t("circle.game"), draw });
}

/** For oneself and one's guests. @param {CircleFeed} circle */
function restingButtons(circle) {
  const { members, me, next_round } = circle.view;
  return members
    .filter(({ played_by }) => played_by === me)
    .map((each) => {
      const isOut = each.resting || next_round.out.includes(each.member);
      const words = { name: nameOf(each), form: each.member === me ? "you" : "other" };
      const flip = () => circle.send({ type: "rest", member: each.member, resting: !isOut });
      return button(t(isOut ? "circle.rest.end" : "circle.rest", words), flip, isOut ? ".small" : ".plain.small");
    });
}

/** @param {CircleFeed} circle */
function endButton(circle) {
  const [{ rounds }, count] = [circle.view, unfinished(circle.view)];
  const text = count ? t("circle.night.end.early", { count }) : t("circle.night.end.note");
  const end = () => confirm(t("circle.night.end"), text, () => circle.send({ type: "end_night", rounds }));
  return button(t("circle.night.end"), end, ".small.wide");
}

/** @param {Wire.CircleView} view */
export function presentView(view) {
  const isRound = stillPlaying(view) > 0; // Its tables show the others.
  const here = playersOf(view).filter((each) => each.here && !(isRound && each.busy));
  if (isRound && !here.length) return null;
  const faces = here.map((each) =>
    h("li.circle-face", { key: each.member }, faceOf(each), each.resting && h("small", null, t("circle.resting"))),
  );
  return [
    h("h2", null, t(isRound ? "circle.waiting" : "circle.present", { count: here.length })),
    h("ul.circle-present", null, faces),
  ];
}

/** What this person has to know of their own part in the round. @param {CircleFeed} circle */
function ownState(circle) {
  const { view, me } = circle;
  const count = stillPlaying(view) && unfinished(view);
  if (view.next_round.out.includes(view.me)) return t("circle.round.out");
  if (me.resting) return t("circle.round.resting");
  return !me.busy && count > 0 && `${missedRound(circle)} ${t("circle.round.wait", { count })}`;
}

/** The tables as they would start now. @type {(circle: CircleFeed) => Child} */
export function dealView(circle) {
  const { view, tv } = circle;
  const names = listOf(view.awaited.map((name) => nameOf({ name })));
  const change = () => openArranging(circle, gamePicker);
  return [
    h(
      "div.row.circle-advice",
      null,
      h("div.wide", null, h("h2", null, roundTitle(view)), h("small", null, factsOf(circle))),
      !tv && !view.only_plays && button(t("circle.change"), change, ".small"),
    ),
    !view.games && !view.rounds && h("p", null, t("circle.gathering")),
    plannedView(circle),
    names && h("p.caution", { role: "status" }, t("circle.awaited", { names })),
    missingView(circle),
  ];
}

/** Below the podium. @param {CircleFeed} circle */
export function playAgainView(circle) {
  const again = () => (dealtIn(circle.view).length > SEATS ? openArranging(circle, gamePicker) : openNewGame(circle));
  return h(
    "div.row",
    null,
    button(t("circle.again"), again, ".primary.big.wide"),
    h("a.button.big.wide", { href: ROOT }, t("home")),
  );
}

/** @param {CircleFeed} circle */
export function playingView(circle) {
  const { view, me } = circle;
  const [isNight, dealing, state] = [roundsSoFar(view) > 0, isDealing(view), ownState(circle)];
  const isPlain = !dealing && !isNight;
  const newGame = (/** @type {string} */ kind) =>
    button(t("circle.game"), () => openNewGame(circle), kind, { key: "game" });
  const mayArrange = !dealing && (!stillPlaying(view) || (dealtIn(view).length > 1 && !me.busy));
  const arrange = () => openArranging(circle, gamePicker);
  return h(
    "section.card.circle-playing",
    { key: "playing" },
    dealing ? dealView(circle) : presentView(view),
    state && h("p.caution", { role: "status" }, state),
    dealing && h("div.circle-start", null, startView(circle)),
    isPlain && newGame(".primary.big"),
    h(
      "div.row",
      null,
      !isPlain && !firstLobby(view) && newGame(".small.wide"),
      mayArrange && button(t(stillPlaying(view) ? "circle.round.early" : "circle.night"), arrange, ".small.wide"),
      isNight && !view.only_plays && endButton(circle),
    ),
    (!isPlain || me.resting || state) && h("div.row.circle-resting", null, restingButtons(circle)),
  );
}
