// A circle as seen from a room: the way to a second table, the way in, and the way back after a round.
import { ROOT, api, circleUrl, errorOf } from "../../net/api.js";
import { CircleFeed, WAKEFUL, complain, rememberLink } from "../../net/circle.js";
import { secret } from "../../net/person.js";
import { SEATS, crowdOf, isMissed, memberOf } from "../../room/members.js";
import { Vigil } from "../../ui/awake.js";
import { TextBox, button, form, iconButton } from "../../ui/controls.js";
import { closing, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { leavePage } from "../../ui/layers.js";
import { reply } from "../../ui/notices.js";
import { keep, recall } from "../../ui/storage.js";
import { listOf, nameOf, t } from "../../ui/words.js";
import { Knock } from "./knocking.js";
import { dealtTo, land } from "./landing.js";
import { knockView, missedRound } from "./news.js";
import { ownZone } from "./zone.js";

/** @import { Session } from "../../net/session.js" */

const LONGEST_NAME = 40;

/** Null once the server has said that it is not for this person to know. @type {Wire.CircleDoor | null | undefined} */
let door;
/** @type {CircleFeed | undefined} */
let feed;
let busy = false;
/** @type {Knock | undefined} */
let knock;
/** The circle's `rounds` when this page first saw it. @type {number | undefined} */
let roundsAtFirst;
/** What the server last said of this room's part in its circle. @type {Partial<Wire.RoomCircle>} */
let role = {};
const vigil = new Vigil();
const [circleName, password] = [new TextBox(), new TextBox()];

/** @param {Wire.View} view */
const isPlaying = ({ turn, yours, seats }) => Boolean(turn) && yours.some((seat) => !seats[seat].resigned);

/** The game after a round's is at another table. @param {Wire.View} view */
export const isRound = ({ circle, code, game }) =>
  game === 1 && (Boolean(role.round) || dealtTo(String(circle)) === code);

/** A round has begun with a seat for them, while they played here. @param {Wire.View} view */
const isDealtOn = ({ chat, me }) => chat.some(({ kind, member }) => kind === "dealt_on" && member === me);

const goToCircle = () => door && leavePage(circleUrl(door.code));

/** Nobody is taken from a game or from its result. A television stays until the circle has something newer to show.
 * @type {(room: Session, circle: Wire.CircleView) => void} */
function onCircle(room, circle) {
  roundsAtFirst ??= circle.rounds;
  vigil.keep(circle.night?.on && circle.night.round ? WAKEFUL : 0);
  if (room.tv && room.view.result && circle.rounds !== roundsAtFirst) goToCircle();
  if (!room.tv && !isPlaying(room.view) && !isDealtOn(room.view)) land(circle, room.code);
}

/** Between games the circle is followed, so that the next round finds this player here too. So it is while somebody
 * watches, who may ask to come in. @param {Session} room */
function follow(room) {
  if (!door?.inside) return;
  rememberLink(door);
  feed ??= new CircleFeed(door.id, {
    onView: (circle) => onCircle(room, circle),
    onShutOut: ({ code }) => code === "not_in_circle" && (door = null),
  });
  feed.listen(!isPlaying(room.view) || room.view.watchers.some(({ online }) => online));
}

/** @param {Session} room */
export function attend(room) {
  knock = new Knock(room, (opened, isNew) => comeIn(room, async () => opened, isNew));
  room.follow(async (view, before, fresh) => {
    if (view.circle && (fresh || !before?.circle)) {
      const answer = await room.api("/circle").catch(() => ({ ...role, circle: door, knock: knock?.state }));
      [role, door] = [answer, answer.circle];
      if (role.gave_way && door?.inside) location.replace(circleUrl(door.code));
      knock?.hear(answer);
    }
    if (room.tv && door === null && missedHost(view)) knock?.askOnce(); // Nobody is at hand to tap for it.
    follow(room);
    redraw();
  });
}

/** The players on a new member's device come along.
 * @type {(room: Session, getIn: () => Promise<Wire.CircleDoor>, isNew?: boolean) => Promise<void>} */
async function comeIn(room, getIn, isNew = true) {
  if (busy) return;
  busy = true;
  redraw();
  try {
    door = await getIn();
    follow(room);
    const { seats, yours, me } = room.view;
    const guests = yours.map((seat) => seats[seat]).filter(({ member }) => member !== me);
    for (const { name } of isNew ? guests : []) await feed?.send({ type: "add_guest", name });
    if (isPlaying(room.view)) reply(t("circle.joined"));
    else goToCircle();
  } finally {
    busy = false;
    redraw();
  }
}

/** @param {Session} room */
const ownName = ({ view }) => memberOf(view, view.me)?.name ?? "";

/** @param {Session} room */
function join(room) {
  const body = { name: ownName(room), device: secret(), screen: room.tv };
  return comeIn(room, () => api(`circle-links/${door?.code}`, { body })).catch(complain);
}

/** @param {Session} room */
const suggestedName = (room) => [...t("circle.name.of", { name: ownName(room) })].slice(0, LONGEST_NAME).join("");

/** @type {(room: Session, name: string) => Promise<void>} */
function found(room, name) {
  const time = { time_zone: ownZone(), utc_offset: -new Date().getTimezoneOffset() };
  const body = { name, ...time, password: password.text || undefined };
  return comeIn(room, async () => (await room.api("/circle", { body })).circle);
}

/** @param {unknown} thrown */
const wantsPassword = (thrown) => errorOf(thrown).code.includes("password");

/** @param {Session} room */
function openFounding(room, guarded = false) {
  if (!circleName.text) circleName.set(suggestedName(room));
  const submit = () =>
    found(room, circleName.text).then(
      () => door && close(),
      (thrown) => {
        guarded ||= wantsPassword(thrown);
        complain(thrown);
      },
    );
  const draw = () =>
    form(
      submit,
      h("p", null, t("circle.found.note")),
      circleName.view(t("circle.name"), { autocomplete: "off", maxlength: 80 }),
      guarded && password.view(t("circle.password"), { type: "password", autocomplete: "current-password" }),
      h("button.button.primary", { class: { busy } }, t("circle.found")),
    );
  const close = openDialog({ title: () => t("circle.found"), draw });
}

/** @param {Session} room */
const mayFound = ({ view, token }) =>
  !view.circle && view.me === view.host && view.loan !== "borrowed" && token === secret();

/** @type {(room: Session, matter: string, text: string, answer?: Child) => Child} */
function promptView({ code }, matter, text, answer) {
  if (recall(`${matter}:${code}`, false)) return null;
  function dismiss() {
    keep(`${matter}:${code}`, true);
    redraw();
  }
  const ways = h("div.row", null, answer, iconButton("close", t("dismiss"), dismiss));
  return h(
    "div.prompt",
    { key: matter },
    h("p", { role: "status", style: { "flex-basis": answer ? null : "8rem" } }, text),
    ways,
  );
}

/** For a full room, at whose door more have come. @param {Session} room */
function crowdView(room) {
  const { watchers, host, me } = room.view;
  const crowd = watchers.filter((each) => each.online && crowdOf(room.view).includes(each.member));
  const hosting = memberOf(room.view, host);
  if (!crowd.length || !hosting || room.tv) return null;
  if (mayFound(room)) {
    const open = () =>
      found(room, suggestedName(room)).catch((thrown) =>
        wantsPassword(thrown) ? openFounding(room, true) : complain(thrown),
      );
    const text = t("circle.crowd", { names: listOf(crowd.map(nameOf)), count: crowd.length });
    return promptView(room, "crowded", text, button(t("circle.second"), open, ".small.primary", { class: { busy } }));
  }
  const waits = crowd.some(({ member }) => member === me);
  return waits && promptView(room, "crowded", t("circle.crowd.you", { name: nameOf(hosting) }));
}

/** Who was invited to this lobby and has said no, or nothing yet. @param {Session} room */
function invitedView({ code, view }) {
  if (!feed?.view || view.phase !== "lobby") return null;
  const invited = feed.among(feed.view.tables.find((table) => table.code === code)?.invited ?? []).map(nameOf);
  const declined = feed.view.news
    .filter(({ room, by_name }) => room === code && !view.seats.some(({ name }) => name === by_name))
    .map(({ by_name }) => nameOf({ name: by_name }));
  const texts = [
    invited.length > 0 && t("circle.invited", { names: listOf(invited) }),
    declined.length > 0 && t("circle.declined", { names: listOf(declined), count: declined.length }),
  ].filter(Boolean);
  const wayOut = view.me === view.host && t(view.seats.length > 1 ? "circle.invited.start" : "circle.invited.bot");
  return texts.length > 0 && h("p.advice", { role: "status" }, texts.join(" "), " ", wayOut);
}

/** Between games that are played right now. @param {Wire.View} view */
function missedHost(view) {
  const host = memberOf(view, view.host);
  return view.phase !== "playing" && host && isMissed(view, host) && host;
}

/** @param {Session} room */
const absentHost = ({ view }) =>
  view.phase === "lobby" && (role.gave_way ? memberOf(view, view.host) : missedHost(view));

/** In place of a lobby's seats, which nobody will come back to. */
export const movedOnView = () => role.gave_way && h("section.card", null, h("h2", null, t("circle.moved_on")));

/** To a player of the room that the circle was made from. @type {(room: Session, door: Wire.CircleDoor) => string} */
const invitationTo = ({ view }, door) =>
  view.seats.length === SEATS && view.queue.length
    ? t("circle.asked.crowd")
    : t("circle.asked", { name: nameOf(door) });

/** In place of waiting for a host who may have moved on to the circle. @param {Session} room */
export function wayOn(room) {
  const host = absentHost(room);
  if (!host || door === undefined || !knock) return null;
  const say = (/** @type {string} */ text) => h("p.awaiting", { role: "status" }, text);
  if (!door) return [say(knock.text), knock.button(".primary.big") || h("a.button", { href: ROOT }, t("home"))];
  return door.inside
    ? [say(t("circle.deserted", { name: nameOf(host) })), button(t("circle.back"), goToCircle, ".primary.big")]
    : [say(invitationTo(room, door)), button(t("circle.join"), () => join(room), ".primary.big", { class: { busy } })];
}

/** @type {(label: string, act: () => unknown) => VNode} */
const quietOffer = (label, act) => h("div.offer", { key: "circle" }, button(t(label), act, ".small"));

const membersOnlyView = () => role.members_only && h("p.advice", null, t("circle.members_only"));

/** @param {Session} room */
export function offerView(room) {
  const { view } = room;
  if (!view.circle) return crowdView(room);
  if (door === undefined || absentHost(room)) return null;
  if (!door) {
    if (!knock || (room.tv && !knock.state)) return null;
    const asking = promptView(room, knock.state ?? "asked", knock.text, knock.button(".small.primary"));
    return asking || (isRound(view) && !knock.state && h("div.offer", { key: "circle" }, knock.button(".small")));
  }
  if (!door.inside) {
    const enter = button(t("circle.join"), () => join(room), ".small.primary", { class: { busy } });
    const later = !isPlaying(view) && quietOffer("circle.join", () => join(room));
    return promptView(room, "asked", invitationTo(room, door), enter) || later;
  }
  const live = feed?.link === "online" && feed.view && !room.tv ? feed : null;
  const asking = live && knockView(live);
  if (asking || isPlaying(view)) return asking;
  const missed = live && missedRound(live);
  return [
    missed && h("p.advice", { role: "status" }, missed),
    invitedView(room),
    view.phase === "lobby" && membersOnlyView(),
    !(view.result && wayBack(room)) && quietOffer("circle.back", goToCircle),
  ];
}

/** After a round's game, it has the place of Rematch. @param {Session} room */
export function wayBack({ view }) {
  const onwards = isDealtOn(view) ? "circle.back.table" : "circle.back";
  const label = t(feed?.view?.night?.on === false ? "circle.back.podium" : onwards);
  const props = { key: "back", "data-meaning": "back" };
  return door?.inside && isRound(view) && button(label, goToCircle, ".primary.wide", props);
}

/** For the menu. */
export const circleButton = () => door?.inside && button(t("circle.back"), goToCircle, "", { key: "circle" });

/** For the invitation: the way in for someone who said "not now", or the way to make one. @type {(room: Session, close: () => void) => Child} */
export function lastingView(room, close) {
  /** @type {(label: string, note: string, act: () => unknown) => VNode} */
  const option = (label, note, act) =>
    h("div.option", null, button(label, closing(close, act)), h("small", null, note));
  if (door && !door.inside)
    return option(t("circle.join"), t("circle.asked", { name: nameOf(door) }), () => join(room));
  if (door === null && knock && !room.tv) return h("div.option", null, knock.button(""), h("small", null, knock.text));
  if (room.view.circle) return membersOnlyView();
  return mayFound(room) && option(t("circle.found"), t("circle.found.why"), () => openFounding(room));
}
