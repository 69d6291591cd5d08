// Everyone whom the server knows, and what its owner can do about one of them.
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { reply } from "../../ui/notices.js";
import { dateOf } from "../../ui/times.js";
import { t } from "../../ui/words.js";
import { calledBy, factsView, personRow } from "./facts.js";
import { openWayBack } from "./links.js";
import { openSamePerson } from "./merging.js";
import { Pages, Remote, act, openLive, serverApi } from "./remote.js";
import { openRooms } from "./rooms.js";

export function openPeople() {
  /** @type {Pages<Wire.PeoplePage>} */
  const list = new Pages("/people", 20);
  const draw = () => [
    list.searchView(t("server.find.name")),
    list.listView(t("server.nobody"), ({ people }) => people.map((each) => personRow(each, () => openPerson(each)))),
  ];
  openLive(() => t("server.people"), [list], draw);
}

/** @param {Wire.PersonView} listed */
function openPerson(listed) {
  /** @type {Remote<Wire.PersonView>} */
  const latest = new Remote(() => serverApi(`/people/${listed.id}`));
  latest.answer = listed;
  openLive(
    () => calledBy(listed),
    [latest],
    (close) => latest.view((person) => personView(person, close)),
  );
}

/** @type {(person: Wire.PersonView, close: () => void) => Child} */
function personView(person, close) {
  const [path, name] = [`/people/${person.id}`, calledBy(person)];
  const ownership = person.owner ? "server.owner.unmake" : "server.owner.make";
  const askToSwitch = () =>
    confirm(t(ownership), t(`${ownership}.note`, { name }), () => act(path, { body: { owner: !person.owner } }));
  const removed = () => (close(), reply(t("server.removed", { name })));
  const askToRemove = () =>
    confirm(t("server.remove"), t("server.remove.note", { name }), () => act(path, { method: "DELETE" }, removed));
  return [
    h("p.server-facts", null, factsView(person)),
    h(
      "div.menu",
      null,
      button(t("server.send"), () => openWayBack(path)),
      button(t("server.same"), () => openSamePerson(person, close)),
      button(t("server.their_rooms"), () => openRooms(person.id)),
      button(t(ownership), askToSwitch),
    ),
    h(
      "ul",
      null,
      person.devices.map((device) => deviceView(person, device)),
    ),
    !person.you && button(t("server.remove"), askToRemove, ".plain.danger"),
  ];
}

/** @type {(person: Wire.PersonView, device: Wire.DeviceView) => VNode} */
function deviceView(person, device) {
  const label = device.label || t("device");
  const facts = t("device.seen", { added: dateOf(device.added_at), seen: dateOf(device.seen_at) });
  const signOut = () => act(`/people/${person.id}/devices/${device.id}`, { method: "DELETE" });
  const ask = () => confirm(t("device.out"), t("server.out.note", { name: calledBy(person) }), signOut);
  return h(
    "li.setting",
    { key: device.id },
    h("span", null, label, h("small", null, device.this ? t("device.this") : facts)),
    !device.this && button(t("device.out"), ask, ".small", { "aria-label": `${t("device.out")}: ${label}, ${facts}` }),
  );
}
