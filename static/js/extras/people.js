// Who is in the room, and the ways in and out of it.
import { button, field, form, icon, iconButton, toast, toggle } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { all, h } from "../core/dom.js";
import { state } from "../core/state.js";
import { explain, nameOf, t } from "../core/words.js";
import { ROOT, dropSeat, errorOf, roomUrl } from "../net/api.js";
import { roomApi, send, sendOnce } from "../net/session.js";
import { inviteView, linkView, mayRemove, personView } from "../screens/lobby.js";
import { loadInvite } from "../screens/room.js";

/** A dialog about the room as it is now. @type {(title: string, draw: (view: Wire.View, close: () => void) => Child) => void} */
export function openRoomDialog(title, draw) {
  openDialog({
    title: () => t(title),
    draw: (close) => (state.view ? draw(state.view, close) : void setTimeout(close)),
  });
}

/** @type {(title: string, text: string, act: () => unknown) => void} */
function confirm(title, text, act) {
  openDialog({
    title: () => title,
    draw: (close) => [
      h("p", null, text),
      h(
        "div.row",
        null,
        button(t("cancel"), close, ".wide"),
        button(title, () => [close(), act()], ".danger.wide"),
      ),
    ],
  });
}

async function goHome() {
  await dropSeat(state.code);
  location.assign(ROOT);
}

/** @param {Wire.View} view */
export function leave({ turn, yours }) {
  confirm(
    t("leave"),
    t(turn && yours.length ? "leave.playing" : "leave.note"),
    async () => (await send({ type: "leave" })) && goHome(),
  );
}

function deleteRoom() {
  confirm(t("delete"), t("delete.note"), () =>
    roomApi("", "DELETE").then(goHome, (thrown) => toast([explain(errorOf(thrown))], true)),
  );
}

export function openAddPlayer() {
  openRoomDialog("share.title", (_, close) =>
    form(
      async ({ name }) => (await sendOnce({ type: "add_player", name })) && close(),
      h("p", null, t("share.note")),
      field(t("share.name"), { name: "name", autocomplete: "off", maxlength: 80 }),
      h("button.button.primary", null, t("share.add")),
    ),
  );
  all(".dialog input")[0].focus();
}

export function openInvite() {
  loadInvite();
  openRoomDialog("invite", inviteView);
}

export function openPersonalLink() {
  loadInvite();
  const url = () => `${state.invite?.url ?? roomUrl(state.code)}#${state.token}`;
  openRoomDialog("personal", () => [
    h("p", null, t("personal.note")),
    linkView(t("personal.link"), url()),
    h("p.caution", null, t("personal.caution")),
  ]);
}

export function openPeople() {
  openRoomDialog("people", (view, close) => {
    const { me, host, creator, seats, watchers, yours } = view;
    /** @type {(person: Wire.SeatView | Wire.WatcherView, seat: number) => VNode} */
    function row(person, seat) {
      const { member } = person;
      const name = nameOf(person);
      const present = !("left" in person && person.left);
      const claimable = !yours.length && me !== host && me !== creator && "bot" in person && !person.bot && present;
      const remove = () => confirm(t("remove", { name }), t("remove.note"), () => send({ type: "remove", member }));
      const mayStand =
        view.phase === "lobby" &&
        "bot" in person &&
        !person.bot &&
        person.device === member &&
        (member === me || me === host);
      return h(
        "li",
        { key: member },
        personView(view, person),
        claimable &&
          button(t("seat.mine"), () => [close(), send({ type: "ask_for_seat", seat })], ".small", {
            "aria-label": `${t("seat.mine")}: ${name}`,
          }),
        mayStand && iconButton("eye", t("stand", { name }), () => sendOnce({ type: "stand", member })),
        present && mayRemove(view, person) && iconButton("close", t("remove", { name }), remove),
      );
    }
    const locking = state.pending.flatMap((command) => (command.type === "lock" ? command.locked : [])).pop();
    return [
      h("ul.people", null, [...seats, ...watchers].map(row)),
      me === host &&
        toggle(t("lock"), locking ?? view.locked, (locked) => send({ type: "lock", locked }), t("lock.note")),
      me === creator && view.loan !== "borrowed" && button(t("delete"), deleteRoom, ".danger"),
    ];
  });
}

/** For a watcher: a seat in the next game. @param {Wire.View} view */
export function nextGameButton({ watchers, me }) {
  const watcher = watchers.find(({ member }) => member === me);
  const wish = /** @type {Wish} */ (watcher?.wants_seat ? { type: "stand", member: me } : { type: "sit" });
  return watcher && button(t("watch.sit"), () => sendOnce(wish), ".wide", { "aria-pressed": watcher.wants_seat });
}

/** @param {Wire.View} view */
export const watcherView = (view) =>
  h(
    "div.watching",
    null,
    h("p", null, icon("eye"), t("watch")),
    h("div.row", null, nextGameButton(view), button(t("seat.ask"), openPeople, ".wide")),
  );
