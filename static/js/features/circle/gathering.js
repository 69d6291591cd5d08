// A circle as seen from a room: the way to a second table, the way in, and the way back after a round.
import { ROOT, api, circleUrl, errorOf } from "../../net/api.js";
import { CircleFeed, complain, rememberLink } from "../../net/circle.js";
import { secret } from "../../net/person.js";
import { crowdOf, isMissed, memberOf } from "../../room/members.js";
import { TextBox, button, form, iconButton } from "../../ui/controls.js";
import { closing, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { leavePage } from "../../ui/layers.js";
import { reply } from "../../ui/notices.js";
import { keep, recall } from "../../ui/storage.js";
import { listOf, nameOf, t } from "../../ui/words.js";
import { dealtTo, land } from "./landing.js";
import { keepRules } from "./round-rules.js";
import { ownZone } from "./zone.js";

/** @import { Session } from "../../net/session.js" */

const SECONDS_AT_THE_RESULT = 15;
const LONGEST_NAME = 40;

/** Null once the server has said that it is not for this person to know. @type {Wire.CircleDoor | null | undefined} */
let door;
/** @type {CircleFeed | undefined} */
let feed;
let busy = false;
/** Until the page goes back to the circle by itself. */
let secondsLeft = 0;
const [circleName, password] = [new TextBox(), new TextBox()];

/** @param {Wire.View} view */
const isPlaying = ({ turn, yours, seats }) => Boolean(turn) && yours.some((seat) => !seats[seat].resigned);

/** @param {Wire.View} view */
const isRound = ({ circle, code, game }) => Boolean(circle) && dealtTo(String(circle)) === code && game === 1;

const goToCircle = () => door && leavePage(circleUrl(door.code));

/** Between games the circle is followed, so that the next round finds this player here too. @param {Session} room */
function follow(room) {
  if (!door?.inside) return;
  rememberLink(door);
  feed ??= new CircleFeed(door.id, {
    onView: (view) => room.tv || land(view, room.code),
    onShutOut: ({ code }) => code === "not_in_circle" && (door = null),
  });
  feed.listen(!isPlaying(room.view));
}

/** Any tap or key keeps the page where it is. */
function countDown() {
  secondsLeft = SECONDS_AT_THE_RESULT;
  const timer = setInterval(() => {
    if (secondsLeft <= 1) clearInterval(timer);
    if (secondsLeft && !--secondsLeft) goToCircle();
    redraw();
  }, 1000);
  for (const type of ["click", "keydown"])
    addEventListener(type, () => (secondsLeft = 0), { once: true, capture: true });
}

/** @param {Session} room */
export function attend(room) {
  room.follow(async (view, before, fresh) => {
    if (view.result && before?.turn && isRound(view)) countDown();
    if (view.circle && (fresh || !before?.circle))
      door = (await room.api("/circle").catch(() => ({ circle: door }))).circle;
    follow(room);
    redraw();
  });
}

/** The players on this device come along. @type {(room: Session, getIn: () => Promise<Wire.CircleDoor>) => Promise<void>} */
async function comeIn(room, getIn) {
  if (busy) return;
  busy = true;
  redraw();
  try {
    door = await getIn();
    follow(room);
    const { seats, yours, me } = room.view;
    const guests = yours.map((seat) => seats[seat]).filter(({ member }) => member !== me);
    for (const { name } of guests) await feed?.send({ type: "add_guest", name });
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
  return comeIn(room, async () => {
    const { circle } = await room.api("/circle", { body });
    keep("variant", room.view.variant);
    keepRules(circle.id, room.view.settings);
    return circle;
  });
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

/** @param {Session} room */
function invitedView({ code }) {
  const invited = feed?.view?.tables.find((table) => table.code === code)?.invited ?? [];
  const names = invited.flatMap((member) => feed?.member(member) ?? []).map(nameOf);
  return names.length > 0 && h("p.advice", { role: "status" }, t("circle.invited", { names: listOf(names) }));
}

/** Of a lobby. @param {Session} room */
function absentHost({ view, tv }) {
  const host = memberOf(view, view.host);
  return view.phase === "lobby" && !tv && host && isMissed(view, host) && host;
}

/** In place of waiting for a host who may have moved on to the circle. @param {Session} room */
export function wayOn(room) {
  const host = absentHost(room);
  if (!host || door === undefined) return null;
  if (!door)
    return [h("p.awaiting", { role: "status" }, t("circle.unasked")), h("a.button", { href: ROOT }, t("home.code"))];
  const [label, go] = door.inside ? ["circle.back", goToCircle] : ["circle.join", () => join(room)];
  return [
    h("p.awaiting", { role: "status" }, t("circle.deserted", { name: nameOf(host), circle: nameOf(door) })),
    button(t(label), go, ".primary.big", { class: { busy } }),
  ];
}

/** @type {(label: string, act: () => unknown) => VNode} */
const quietOffer = (label, act) => h("div.offer", { key: "circle" }, button(t(label), act, ".small"));

/** @param {Session} room */
export function offerView(room) {
  const { view } = room;
  if (!view.circle) return crowdView(room);
  if (door === undefined || absentHost(room)) return null;
  if (!door) return !room.tv && promptView(room, "asked", t("circle.unasked"));
  if (!door.inside) {
    const enter = button(t("door.join"), () => join(room), ".small.primary", { class: { busy } });
    const later = !isPlaying(view) && quietOffer("circle.join", () => join(room));
    return promptView(room, "asked", t("circle.asked", { name: nameOf(door) }), enter) || later;
  }
  if (isPlaying(view) || (view.result && wayBack(room))) return null;
  return invitedView(room) || quietOffer("circle.back", goToCircle);
}

/** After a round's game, it has the place of Rematch. @param {Session} room */
export function wayBack({ view, tv }) {
  const left = secondsLeft > 0 && h("span", { "aria-hidden": true }, `(${secondsLeft})`);
  const props = { key: "back", "data-meaning": "back" };
  return door?.inside && isRound(view) && !tv && button([t("circle.back"), left], goToCircle, ".primary.wide", props);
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
  return mayFound(room) && option(t("circle.found"), t("circle.found.why"), () => openFounding(room));
}
