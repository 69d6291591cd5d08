// Who is in the room, and the ways in and out of it.
import { ROOT } from "../../net/api.js";
import { attempt } from "../../net/person.js";
import { takeFirstName } from "../../room/me.js";
import { SEATS, memberView, membersOf } from "../../room/members.js";
import { removeButton } from "../../room/removing.js";
import { TextBox, button, form, icon, iconButton, toggle } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { leavePage } from "../../ui/layers.js";
import { recall } from "../../ui/storage.js";
import { nameOf, t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */

const [guestName, newName] = [new TextBox(), new TextBox()];

/** @type {(box: TextBox, words: {title: string, note?: string, label: string, submit: string}, send: (name: string) => Promise<boolean>) => void} */
function askForName(box, { title, note, label, submit }, send) {
  async function use() {
    if (!(await send(box.text))) return;
    box.set("");
    close();
  }
  const field = () => box.view(t(label), { autocomplete: "off", maxlength: 80 });
  const draw = () => form(use, note && h("p", null, t(note)), field(), h("button.button.primary", null, t(submit)));
  const close = openDialog({ title: () => t(title), draw, focus: "input" });
}

/** @param {Session} room */
const deleteRoom = (room) =>
  confirm(t("delete"), t("delete.note"), () =>
    attempt(() => room.api("", { method: "DELETE" }).then(() => leavePage(ROOT))),
  );

/** @param {Session} room */
export function openAddPlayer(room) {
  const words = { title: "lobby.share", note: "share.note", label: "share.name", submit: "share.add" };
  askForName(guestName, words, (name) =>
    room.sendOnce({ type: "add_player", name, look: recall(`guest:${name}`, undefined) }),
  );
}

/** @type {(room: Session, person: import("../../room/members.js").Member) => VNode} */
function rowView(room, person) {
  const [{ me, phase }, { member }, name] = [room.view, person, nameOf(person)];
  const isPlayer = "bot" in person && !person.bot && !person.left;
  const mayStand = isPlayer && phase === "lobby" && person.played_by === member && member === me;
  return h(
    "li",
    { key: member },
    memberView(room, person),
    mayStand && iconButton("eye", t("stand", { name }), () => room.sendOnce({ type: "stand", member })),
    removeButton(room, person),
  );
}

/** `more` is drawn under the list. @type {(room: Session, more: (close: () => void) => Child) => void} */
export function openPeople(room, more) {
  /** @param {() => void} close */
  function draw(close) {
    const { view, pending } = room;
    const locked = pending.flatMap((command) => (command.type === "lock" ? command.locked : [])).pop() ?? view.locked;
    return [
      h(
        "ul.people",
        null,
        membersOf(view).map((person) => rowView(room, person)),
      ),
      more(close),
      view.loan === "lent" &&
        h(
          "div.setting",
          null,
          t("seat.lent"),
          button(t("seat.reclaim"), () => room.sendOnce({ type: "reclaim" }), ".small"),
        ),
      view.me === view.host &&
        toggle(t("lock"), locked, (locked) => room.send({ type: "lock", locked }), t("lock.note")),
      view.ways_out.may_delete && button(t("delete"), () => deleteRoom(room), ".danger"),
    ];
  }
  openDialog({ title: () => t("people"), draw });
}

/** A screen that came in as the television needs a player's name, and a rack. @param {Session} room */
function sit(room) {
  const { me, watchers } = room.view;
  const ask = () => room.sendOnce({ type: "sit", wait: true });
  if (!room.tv && watchers.find(({ member }) => member === me)?.name !== t("door.screen")) return ask();
  return askForName(newName, { title: "lobby.sit", label: "name", submit: "lobby.sit" }, async (name) => {
    if (!(await room.sendOnce({ type: "rename", member: me, name }))) return false;
    room.beTelevision(false);
    takeFirstName(name);
    return ask();
  });
}

/** For a watcher: a seat now, or a place in the line for one. @param {Session} room */
export function seatButton(room) {
  const { me, you, queue, phase, seats } = room.view;
  if (you !== null) return null;
  if (phase === "lobby" && (seats.length < SEATS || seats.some(({ bot }) => bot)))
    return button(t("lobby.sit"), () => sit(room), room.tv ? "" : ".primary");
  const place = queue.indexOf(me) + 1;
  const label = [t(phase === "lobby" ? "watch.wait" : "watch.sit"), place > 0 && ` · ${t("watch.place", { place })}`];
  const flip = () => (place ? room.sendOnce({ type: "stand", member: me }) : sit(room));
  return button(label, flip, ".wide", { "aria-pressed": place > 0 });
}

/** @type {(room: Session, seat: Child) => Child} */
export function watcherView(room, seat) {
  const resigned = room.view.yours.length > 0;
  return h(
    "div.watching",
    null,
    h("p", null, icon("eye"), t(resigned ? "watch.resigned" : "watch")),
    !resigned && seat && h("div.row", null, seat),
  );
}
