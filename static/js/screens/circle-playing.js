// Who is at the circle now, and the two ways to play: a game by invitation, and a round for everyone.
import { goToTable } from "../features/circle/landing.js";
import { notesOn } from "../features/circle/members.js";
import { keepRules, recallRules } from "../features/circle/round-rules.js";
import { tonight } from "../features/circle/standings.js";
import { stillPlaying } from "../features/circle/tables.js";
import { HOUSE_RULES } from "../room/sentences.js";
import { button, nameTag, toggle } from "../ui/controls.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/frames.js";
import { keep, recall } from "../ui/storage.js";
import { listOf, nameOf, t } from "../ui/words.js";
import { gamePicker, pacePicker } from "./frame.js";

/** @import { CircleFeed } from "../net/circle.js" */

const SEATS = 4;
const MOST_IN_A_ROUND = 40;

/** @param {Wire.CircleView} view */
const playersOf = ({ members }) => members.filter(({ screen }) => !screen);

/** @param {Wire.CircleMember} each */
const isReady = ({ here, busy, resting }) => here && !busy && !resting;

/** A new circle, into which a lobby has begun to move. @param {Wire.CircleView} view */
export const isFromFullRoom = ({ games, rounds, tables }) =>
  !games && !rounds && tables.some(({ inside, phase, seats }) => inside && phase === "lobby" && seats.length === SEATS);

/** @param {Wire.CircleView} view */
const roundsSoFar = ({ night }) => (night?.on ? night.round : 0);

/** @param {Wire.CircleView} view */
const roundLabel = (view) =>
  roundsSoFar(view) ? t("circle.round.start", { number: roundsSoFar(view) + 1 }) : t("circle.night.start");

/** As in the last round. @param {Wire.CircleView} view */
const roundRules = ({ id, tables }) => ({
  variant: tables.find(({ number }) => number)?.variant ?? /** @type {Variant} */ (recall("variant", "classic")),
  ...recallRules(id),
});

/** In words. @param {ReturnType<typeof roundRules>} rules */
const chosenRules = (rules) => HOUSE_RULES.flatMap((rule) => (rules[rule] ? t(`rule.${rule}`) : []));

/** @type {(circle: CircleFeed, rounds: number, players: Wire.CircleMember[], rules: ReturnType<typeof roundRules>) => Promise<unknown>} */
const startRound = (circle, rounds, players, rules) =>
  circle.send({ type: "start_round", rounds, players: players.map(({ member }) => member), ...rules });

/** Those who are here come first, and keep their places while the list is open.
 * @type {(circle: CircleFeed, isMeant: (each: Wire.CircleMember) => boolean) => {chosen: (among: Wire.CircleMember[]) => Wire.CircleMember[], view: (among: Wire.CircleMember[]) => VNode}} */
function checklist(circle, isMeant) {
  const wereHere = new Set(circle.view.members.flatMap(({ member, here }) => (here ? member : [])));
  /** @type {Map<number, boolean>} */
  const switched = new Map();
  const isOn = (/** @type {Wire.CircleMember} */ each) => switched.get(each.member) ?? isMeant(each);
  /** @param {Wire.CircleMember} each */
  function rowView(each) {
    function flip(/** @type {boolean} */ on) {
      switched.set(each.member, on);
      redraw();
    }
    return h("li", { key: each.member }, toggle(nameTag(each), isOn(each), flip, notesOn(circle, each)));
  }
  const place = (/** @type {Wire.CircleMember} */ each) => Number(!wereHere.has(each.member));
  return {
    chosen: (among) => among.filter(isOn),
    view: (among) => h("ul", null, [...among].sort((a, b) => place(a) - place(b)).map(rowView)),
  };
}

/** @param {CircleFeed} circle */
function openNewGame(circle) {
  /** @type {{variant: Variant, pace: Wire.View["pace"]}} */
  const rules = { variant: recall("variant", "classic"), pace: "now" };
  const set = (/** @type {Partial<typeof rules>} */ changes) => Object.assign(rules, changes) && redraw();
  const { me } = circle.view;
  const others = () =>
    playersOf(circle.view).filter(({ member, played_by }) => member !== me && [me, member].includes(played_by));
  const list = checklist(circle, (each) => isReady(each) && others().filter(isReady).length < SEATS);
  async function open() {
    keep("variant", rules.variant);
    const players = list.chosen(others()).map(({ member }) => member);
    const room = (await circle.send({ type: "new_game", players, ...rules }))?.room;
    if (room) goToTable(room);
  }
  function draw() {
    const count = list.chosen(others()).filter(({ played_by }) => played_by !== me).length;
    const label = count ? t("circle.game.invite", { count }) : t("circle.game.open");
    return [
      gamePicker(rules.variant, (variant) => set({ variant })),
      pacePicker(rules.pace, (pace) => set({ pace })),
      others().length > 0 && [h("h3", null, t("circle.game.who")), list.view(others())],
      count >= SEATS && h("p.caution", null, t("circle.game.many")),
      h("div.circle-submit", null, button(label, open, ".primary", { class: { busy: circle.isPending("new_game") } })),
    ];
  }
  openDialog({ title: () => t("circle.game"), draw });
}

/** @param {CircleFeed} circle */
function openRound(circle) {
  const [{ rounds, id }, rules, label] = [circle.view, roundRules(circle.view), roundLabel(circle.view)];
  const set = (/** @type {Partial<typeof rules>} */ changes) => Object.assign(rules, changes) && redraw();
  const list = checklist(circle, isReady);
  /** @param {() => void} close */
  function draw(close) {
    const [players, count] = [list.chosen(playersOf(circle.view)), stillPlaying(circle.view)];
    async function start() {
      keepRules(id, rules);
      if ((await startRound(circle, rounds, players, rules)) || circle.view.rounds !== rounds) close();
    }
    const disabled = players.length < 2 || players.length > MOST_IN_A_ROUND;
    const props = { disabled, class: { busy: circle.isPending("start_round") } };
    const size = disabled
      ? t("circle.round.size", { count: MOST_IN_A_ROUND })
      : t("circle.players", { count: players.length });
    return [
      h("p", { class: { caution: count } }, count ? t("circle.round.early", { count }) : t("circle.night.note")),
      gamePicker(rules.variant, (variant) => set({ variant })),
      h(
        "details",
        null,
        h("summary", null, t("rules"), h("small", null, listOf(chosenRules(rules)) || t("rule.none"))),
        HOUSE_RULES.map((rule) =>
          toggle(t(`rule.${rule}`), rules[rule], (on) => set({ [rule]: on }), t(`rule.${rule}.note`)),
        ),
      ),
      h("h3", null, t("circle.round.who")),
      list.view(playersOf(circle.view)),
      h("div.circle-submit", null, button([label, ` · ${size}`], start, ".primary", props)),
    ];
  }
  openDialog({ title: () => t("circle.night"), draw });
}

/** With one tap, for those who are here. @type {(circle: CircleFeed, ready: Wire.CircleMember[]) => Child} */
function dealView(circle, ready) {
  const { view } = circle;
  const rules = roundRules(view);
  const played = new Set(roundsSoFar(view) ? view.night?.standings.map(({ member }) => member) : []);
  const missing = view.members.filter((each) => played.has(each.member) && !each.here && !each.resting);
  const facts = [t("circle.players", { count: ready.length }), t(`variant.${rules.variant}`), ...chosenRules(rules)];
  const props = { key: "deal", class: { busy: circle.isPending("start_round") } };
  return [
    button(roundLabel(view), () => startRound(circle, view.rounds, ready, rules), ".primary.big", props),
    h(
      "div.row.circle-facts",
      null,
      h("small.wide", null, facts.join(" · ")),
      button(t("circle.change"), () => openRound(circle), ".plain.small"),
    ),
    missing.length > 0 && h("p.caution", null, t("circle.round.missing", { names: listOf(missing.map(nameOf)) })),
  ];
}

/** @param {CircleFeed} circle */
function restingView(circle) {
  const own = circle.view.members.filter(({ played_by }) => played_by === circle.view.me);
  return own.map(({ member, resting, ...each }) => {
    const label = member === circle.view.me ? t("circle.deal_me") : t("circle.deal_them", { name: nameOf(each) });
    return toggle(label, !resting, (wanted) => circle.send({ type: "rest", member, resting: !wanted }));
  });
}

/** @param {CircleFeed} circle */
function endButton(circle) {
  const [{ rounds }, count] = [circle.view, stillPlaying(circle.view)];
  const text = count ? t("circle.night.end.early", { count }) : t("circle.night.end.note");
  const end = () => confirm(t("circle.night.end"), text, () => circle.send({ type: "end_night", rounds }));
  return button(t("circle.night.end"), end, ".small.wide");
}

/** @param {Wire.CircleView} view */
export function presentView(view) {
  const here = playersOf(view).filter((each) => each.here);
  const chips = here.map((each) => h("li.tag", { key: each.member, class: { idle: each.resting } }, nameTag(each)));
  return [h("h2", null, t("circle.present", { count: here.length })), h("ul.circle-present", null, chips)];
}

/** @param {CircleFeed} circle */
export function playingView(circle) {
  const { view, me } = circle;
  const [ready, isNight] = [playersOf(view).filter(isReady), roundsSoFar(view) > 0];
  const hasEnded = tonight(circle)?.on === false;
  const mayDeal =
    !hasEnded && !stillPlaying(view) && ready.length > (isNight ? 1 : SEATS) && ready.length <= MOST_IN_A_ROUND;
  const isLate =
    stillPlaying(view) > 0 && !view.tables.some(({ number, seated, phase }) => number && seated && phase === "playing");
  const newGame = (/** @type {string} */ kind) =>
    button(t("circle.game"), () => openNewGame(circle), kind, { key: "game" });
  const isGathering = isFromFullRoom(view) && !mayDeal;
  const isPlain = !mayDeal && !isNight && !isGathering;
  return h(
    "section.card.circle-playing",
    { key: "playing" },
    presentView(view),
    isLate &&
      h(
        "p",
        { role: "status" },
        t(me.resting ? "circle.round.on" : "circle.round.wait", { count: stillPlaying(view) }),
      ),
    isGathering && h("p", { role: "status" }, t("circle.gathering")),
    mayDeal && dealView(circle, ready),
    isPlain && newGame(".primary.big"),
    (isNight || mayDeal || me.resting) && h("div", null, restingView(circle)),
    h(
      "div.row",
      null,
      !isPlain && newGame(".small.wide"),
      !mayDeal && button(t(isNight ? "circle.round.next" : "circle.night"), () => openRound(circle), ".small.wide"),
      isNight && endButton(circle),
    ),
  );
}
