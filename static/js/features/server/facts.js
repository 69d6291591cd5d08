// A person in a few lines, enough to tell namesakes apart.
import { avatar } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { dateOf } from "../../ui/times.js";
import { listOf, nameOf, t } from "../../ui/words.js";

/** An owner has no name until their first room. @param {{name: string}} person */
export const calledBy = ({ name }) => (name ? nameOf({ name }) : t("server.nameless"));

/** @param {string[]} names */
const namesOf = (names) => listOf(names.map((name) => nameOf({ name })));

/** @param {Wire.PersonView} person */
export function factsView(person) {
  const { devices, guests, circles, company, seen_at } = person;
  const kinds = [...new Set(devices.map((device) => device.label || t("device")))].join(", ");
  const lines = [
    guests.length > 0 && t("server.guests", { count: guests.length, names: namesOf(guests) }),
    t("server.since", { date: dateOf(person.created_at) }) +
      (seen_at ? t("server.seen", { date: dateOf(seen_at) }) : ""),
    kinds || t("server.no_device"),
    t(company.length ? "server.plays.with" : "server.plays", { count: person.rooms, names: namesOf(company) }),
    circles.length > 0 && t("server.circles", { count: circles.length, names: namesOf(circles) }),
  ];
  return lines.map((line) => line && h("small", null, line));
}

/** @param {Wire.PersonView} person */
export const portraitView = (person) =>
  h(
    "span.server-facts",
    null,
    h(
      "span.row",
      null,
      avatar(person),
      h("b", { translate: "no" }, calledBy(person)),
      person.you && h("span.tag", null, t("server.you")),
      person.owner && h("span.tag", null, t("server.owner")),
    ),
    factsView(person),
  );

/** @type {(person: Wire.PersonView, choose: () => unknown) => VNode} */
export const personRow = (person, choose) =>
  h("li", { key: person.id }, h("button.button.server-row", { type: "button", onclick: choose }, portraitView(person)));
