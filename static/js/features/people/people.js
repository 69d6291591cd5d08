// Who is in the room, and the ways in and out of it.
import { ROOT, errorOf } from "../../net/api.js";
import { dropSeat } from "../../net/seats.js";
import { memberView, membersOf, removeButton } from "../../room/members.js";
import { TextBox, button, form, icon, iconButton, toggle } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { linkView } from "../../ui/link.js";
import { reply } from "../../ui/notices.js";
import { explain, nameOf, t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */

const guestName = new TextBox();

/** @param {Session} room */
async function goHome({ code }) {
  await dropSeat(code);
  location.assign(ROOT);
}

/** @param {Session} room */
export function leave(room) {
  const { turn, yours } = room.view;
  const note = t(turn && yours.length ? "leave.playing" : "leave.note");
  confirm(t("leave"), note, async () => (await room.send({ type: "leave" })) && goHome(room));
}

/** @param {Session} room */
function deleteRoom(room) {
  confirm(t("delete"), t("delete.note"), () =>
    room.api("", { method: "DELETE" }).then(
      () => goHome(room),
      (thrown) => reply(explain(errorOf(thrown)), true),
    ),
  );
}

/** @param {Session} room */
export function openAddPlayer(room) {
  async function add() {
    if (!(await room.sendOnce({ type: "add_player", name: guestName.text }))) return;
    guestName.set("");
    close();
  }
  const draw = () =>
    form(
      add,
      h("p", null, t("share.note")),
      guestName.view(t("share.name"), { autocomplete: "off", maxlength: 80 }),
      h("button.button.primary", null, t("share.add")),
    );
  const close = openDialog({ title: () => t("lobby.share"), draw, focus: "input" });
}

/** @type {(room: Session, invitation: () => string) => void} */
export function openPersonalLink(room, invitation) {
  const draw = () => [
    h("p", null, t("personal.note")),
    linkView(t("personal.link"), `${invitation()}#${room.token}`),
    h("p.caution", null, t("personal.caution")),
  ];
  openDialog({ title: () => t("personal"), draw });
}

/** @type {(room: Session, person: import("../../room/members.js").Member, seat: number, close: () => void) => VNode} */
function rowView(room, person, seat, close) {
  const [{ me, host, creator, yours, phase }, { member }, name] = [room.view, person, nameOf(person)];
  const isPlayer = "bot" in person && !person.bot && !person.left;
  const claimable = isPlayer && !yours.length && me !== host && me !== creator;
  const mayStand = isPlayer && phase === "lobby" && person.device === member && (member === me || me === host);
  function claim() {
    close();
    room.send({ type: "ask_for_seat", seat });
  }
  return h(
    "li",
    { key: member },
    memberView(room.view, person),
    claimable && button(t("seat.mine"), claim, ".small", { "aria-label": `${t("seat.mine")}: ${name}` }),
    mayStand && iconButton("eye", t("stand", { name }), () => room.sendOnce({ type: "stand", member })),
    removeButton(room, person),
  );
}

/** @param {Session} room */
export function openPeople(room) {
  /** @param {() => void} close */
  function draw(close) {
    const { view, pending } = room;
    const locked = pending.flatMap((command) => (command.type === "lock" ? command.locked : [])).pop() ?? view.locked;
    return [
      h(
        "ul.people",
        null,
        membersOf(view).map((person, seat) => rowView(room, person, seat, close)),
      ),
      view.me === view.host &&
        toggle(t("lock"), locked, (locked) => room.send({ type: "lock", locked }), t("lock.note")),
      view.me === view.creator && view.loan !== "borrowed" && button(t("delete"), () => deleteRoom(room), ".danger"),
    ];
  }
  openDialog({ title: () => t("people"), draw });
}

/** For a watcher: a seat in the next game. @param {Session} room */
export function nextGameButton(room) {
  const { watchers, me } = room.view;
  const watcher = watchers.find(({ member }) => member === me);
  const wish = /** @type {Wish} */ (watcher?.wants_seat ? { type: "stand", member: me } : { type: "sit" });
  return watcher && button(t("watch.sit"), () => room.sendOnce(wish), ".wide", { "aria-pressed": watcher.wants_seat });
}

/** @param {Session} room */
export const watcherView = (room) =>
  h(
    "div.watching",
    null,
    h("p", null, icon("eye"), t("watch")),
    h(
      "div.row",
      null,
      nextGameButton(room),
      button(t("seat.ask"), () => openPeople(room), ".wide"),
    ),
  );
