// Every room, with who is in it.
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { reply } from "../../ui/notices.js";
import { dateOf } from "../../ui/times.js";
import { listOf, nameOf, t } from "../../ui/words.js";
import { openWayBack } from "./links.js";
import { Pages, act, openLive } from "./remote.js";

/** @type {(room: Wire.RoomSummary, person: Wire.RoomPerson) => VNode} */
function memberView({ code }, { member, name, guest_of, seated }) {
  const role = guest_of ? t("server.guest_of", { name: nameOf({ name: guest_of }) }) : !seated && t("server.watches");
  const props = { "aria-label": `${t("server.send")}: ${nameOf({ name })}` };
  return h(
    "li.setting",
    { key: member },
    h("span", null, nameOf({ name }), role && h("small", null, role)),
    !guest_of && button(t("server.send"), () => openWayBack(`/rooms/${code}`, { member }), ".small", props),
  );
}

/** @param {Wire.RoomSummary} room */
function roomView(room) {
  const { code, people } = room;
  const remove = () => act(`/rooms/${code}`, { method: "DELETE" }, () => reply(t("server.room.deleted")));
  const ask = () => confirm(t("server.room.delete"), t("server.room.delete.note", { code }), remove);
  const summary = h(
    "summary.server-facts",
    null,
    listOf(people.filter((each) => each.seated).map(nameOf)),
    h("small", { lang: "en", translate: "no" }, code),
    h("small", null, t(`server.state.${room.state}`), " · ", dateOf(room.changed_at)),
  );
  const members = people.map((person) => memberView(room, person));
  const deleting = button(t("server.room.delete"), ask, ".plain.danger");
  return h("li.card", { key: code }, h("details", null, summary, h("ul", null, members), deleting));
}

/** @param {string} [person] only theirs */
export function openRooms(person) {
  /** @type {Pages<Wire.RoomsPage>} */
  const list = new Pages("/rooms", 20, person ? { person } : {});
  const draw = () => [
    list.searchView(t("server.find.code")),
    list.listView(t("server.no_room"), ({ rooms }) => rooms.map(roomView)),
  ];
  openLive(() => t(person ? "server.their_rooms" : "server.rooms"), [list], draw);
}
