// Before a game: the people, the link, and the game.
import { COLOURS, pieceImage, pieceUrl, sampler } from "../board/pieces.js";
import { ROOT } from "../net/api.js";
import { memberOf, memberView, tallyOf } from "../room/members.js";
import { removeButton } from "../room/removing.js";
import { levelNote, levels } from "../room/levels.js";
import { duration, houseRules, openerNote, rulesOf } from "../room/sentences.js";
import { actionList, button, choice, dots, icon, iconButton, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { noticeView } from "../ui/notices.js";
import { prefer, prefs } from "../ui/preferences.js";
import { listOf, nameOf, t } from "../ui/words.js";
import { gamePicker, learnButtons, pacePicker } from "./frame.js";
import { realBrowserOffer } from "./in-app.js";
import * as parts from "./parts.js";
import { cardView } from "./strip.js";

/** @import { Session } from "../net/session.js" */

const SEATS = 4;
const CLOCKS = { now: [30, 60, 120, 300, 900], days: [86400, 2 * 86400, 3 * 86400, 7 * 86400] };

/** @param {Session} room */
export const addPlayer = (room) => parts.people.use((people) => people.openAddPlayer(room));

/** @type {(room: Session, person: import("../room/members.js").Member, seat: number) => VNode} */
function seatView(room, person, seat) {
  const { seats, me, host } = room.view;
  const order = seats.map((_, index) => (index === seat ? seat - 1 : index === seat - 1 ? seat : index));
  // The order counts seats as they are shown, which another on its way would change.
  const moveUp = () => room.isPending("order_seats") || room.send({ type: "order_seats", order });
  const movable = me === host && seat > 0;
  return h(
    "li",
    { key: person.member },
    memberView(room, person),
    h(
      "span.chair-tools",
      null,
      movable && iconButton("up", t("lobby.up", { name: nameOf(person) }), moveUp),
      removeButton(room, person),
    ),
  );
}

/** @param {Session} room */
function seatsView(room) {
  const { seats, watchers, me, host, you } = room.view;
  const addBot = (/** @type {string} */ level) =>
    room.send({ type: "add_bot", level: /** @type {Wire.AddBot["level"]} */ (level) });
  const ways = [
    me === host && h("div.wide", null, actionList(t("lobby.bot"), levels(), addBot)),
    button([icon("plus"), t("lobby.share")], () => addPlayer(room), ".wide"),
  ];
  return h(
    "section.seats.felt",
    null,
    h(
      "div.row",
      null,
      h("h2.wide", null, t(seats.length < 2 ? "lobby.empty" : "lobby.seats", { count: seats.length })),
      me === host &&
        seats.length > 1 &&
        iconButton("shuffle", t("lobby.shuffle"), () => room.sendOnce({ type: "shuffle_seats" })),
    ),
    h(
      "ol.people.chairs",
      null,
      seats.map((person, seat) => seatView(room, person, seat)),
      Array.from({ length: SEATS - seats.length }, () => h("li.empty", { "aria-hidden": true }, h("span.avatar"))),
    ),
    openerNote(room.view) && h("small.level-note", null, openerNote(room.view)),
    watchers.length > 0 &&
      h(
        "ul.people.onlookers",
        null,
        watchers.map((person) => h("li", { key: person.member }, memberView(room, person), removeButton(room, person))),
      ),
    seats.some(({ bot }) => bot === "even") && levelNote("even"),
    you === null && parts.people.loaded?.seatButton(room),
    seats.length < SEATS && !room.tv && h("div.row.more-players", null, ways),
    parts.call.loaded?.roomCall(room),
  );
}

/** @param {Session} room */
function choicesView(room) {
  const { view, pending } = room;
  /** What the host has just chosen shows before the server has stored it. @type {Wire.SettingsView & Pick<Wire.View, "variant" | "pace">} */
  const chosen = Object.assign(
    { ...view.settings, variant: view.variant, pace: view.pace },
    ...pending.filter(({ type }) => type === "configure" || type === "set_pace"),
  );
  const configure = (/** @type {Props} */ changes) => room.send({ type: "configure", ...changes });
  const offered = new Set([...CLOCKS[chosen.pace], ...(chosen.turn_seconds ? [chosen.turn_seconds] : [])]);
  const clocks = [["", t("rule.clock.none")], ...[...offered].map((seconds) => [String(seconds), duration(seconds)])];
  const rules = rulesOf(view.traits);
  const beGentle = (/** @type {boolean} */ on) => configure(Object.fromEntries(rules.map((rule) => [rule, on])));
  return [
    h(
      "details",
      null,
      h("summary", null, chosenView(view)),
      gamePicker(chosen.variant, (variant) => configure({ variant })),
      pacePicker(chosen.pace, (pace) => room.send({ type: "set_pace", pace })),
      rules.map((rule) =>
        toggle(t(`rule.${rule}`), chosen[rule], (on) => configure({ [rule]: on }), t(`rule.${rule}.note`)),
      ),
      h(
        "div.setting",
        null,
        h("span", null, t("rule.clock"), h("small", null, t("rule.clock.note"))),
        choice(t("rule.clock"), String(chosen.turn_seconds ?? ""), clocks, (seconds) =>
          configure({ turn_seconds: Number(seconds) || null }),
        ),
      ),
    ),
    toggle(
      t("rule.child"),
      rules.every((rule) => chosen[rule]),
      beGentle,
      t("rule.child.note"),
    ),
  ];
}

/** @param {Wire.View} view */
const chosenView = (view) =>
  h(
    "span.chosen",
    null,
    sampler(view.variant, 3),
    h(
      "span",
      null,
      h("b", null, t(`variant.${view.variant}`), view.pace === "days" && ` · ${t("pace.days")}`),
      h("small", null, t("rules.chosen", { rules: listOf(houseRules(view)) || t("rules.none") })),
    ),
  );

/** @param {Session} room */
function gameView(room) {
  const { variant, me, host } = room.view;
  const samples = COLOURS.map((colour) =>
    pieceImage(`${colour} circle`, variant, { src: pieceUrl(`${colour} circle`, variant, true) }),
  );
  const note = [t("pref.marks.note"), h("span.sampler", null, samples)];
  return h(
    "section.card.rules",
    null,
    me === host ? choicesView(room) : chosenView(room.view),
    toggle(t("pref.marks"), prefs.marks, (marks) => prefer({ marks }), note),
    learnButtons(variant),
  );
}

/** @param {Wire.View} view */
function awaitingView(view) {
  const host = memberOf(view, view.host);
  const why = view.seats.length < 2 ? "few" : host?.online ? "waiting" : "away";
  return h("div.awaiting", null, dots(), h("p", null, t(`lobby.${why}`, { name: host ? nameOf(host) : "" })));
}

const movedOnView = () => parts.gathering.loaded?.movedOnView();

/** @param {Session} room */
function startView(room) {
  const { view } = room;
  if (view.me !== view.host || movedOnView()) return parts.gathering.loaded?.wayOn(room) ?? awaitingView(view);
  const props = { disabled: view.seats.length < 2, class: { busy: room.isPending("start") } };
  return button(t("lobby.start"), () => room.sendOnce({ type: "start" }), ".primary.big", props);
}

/** @type {(room: Session, invite: import("../features/invite/invite.js").Invite, buttons: Child) => Child} */
export function lobbyView(room, invite, buttons) {
  const { variant, me, host, tally, circle } = room.view;
  const invitation = h("section.card.invitation", null, h("h2", null, t("invite")), invite.view());
  const inviting = room.tv || (me === host && !tally.length && !circle);
  return [
    h("div.bar", null, h("h1", null, h("a", { href: ROOT }, sampler(variant, 3), "Qwirkle")), buttons),
    h(
      "div.lobby-cards",
      null,
      movedOnView() || [
        seatsView(room),
        inviting && invitation,
        gameView(room),
        tallyOf(room.view).length > 0 &&
          parts.result.loaded &&
          h("section.card", null, parts.result.loaded.tallyView(room.view)),
        !inviting && invitation,
      ],
    ),
    h(
      "div.lobby-foot",
      null,
      h("div.notices", null, !movedOnView() && (cardView(room) || realBrowserOffer()), noticeView()),
      startView(room),
    ),
  ];
}
