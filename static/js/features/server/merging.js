// Making one person of several, and taking that back.
import { button } from "../../ui/controls.js";
import { closing, confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { dateOf } from "../../ui/times.js";
import { t } from "../../ui/words.js";
import { calledBy, personRow, portraitView } from "./facts.js";
import { Pages, act, openLive } from "./remote.js";

/** More namesakes than this are hardly one person, so none of them is ticked at first. */
const MOST_TICKED = 12;

/** The first remains. @type {(people: Wire.PersonView[], done?: () => void) => Promise<void>} */
const merge = ([kept, ...others], done) =>
  act("/merges", { body: { into: kept.id, people: others.map((each) => each.id) } }, () => {
    done?.();
    reply(t("server.merged", { name: calledBy(kept.name ? kept : others[0]) }));
  });

/** @param {Wire.PersonView[]} people */
const cautionsView = (people) => [
  people.some((each) => each.owner) &&
    people.some((each) => !each.owner) &&
    h("p.caution", null, t("server.merge.owner")),
  people.some((each) => each.reported_lost) && h("p.caution", null, t("server.merge.lost")),
];

/** @type {(group: Wire.Duplicates, ticks: Map<string, boolean>) => VNode} */
function groupView({ why, people }, ticks) {
  /** @param {Wire.PersonView} person */
  const isTicked = (person) => ticks.get(why + person.id) ?? people.length <= MOST_TICKED;
  /** @param {Wire.PersonView} person */
  function tickView(person) {
    const onchange = () => (ticks.set(why + person.id, !isTicked(person)), redraw());
    const box = h("input", { type: "checkbox", checked: isTicked(person), onchange });
    return h("label.server-tick", { key: person.id }, box, portraitView(person));
  }
  const chosen = people.filter(isTicked);
  const [name, borrower] = people.map(calledBy);
  const label = t(chosen.length > 1 ? "server.merge.these" : "server.merge.tick", { count: chosen.length });
  return h(
    "li.card",
    { key: people.map((each) => each.id).join() },
    h("h3", null, t(`server.why.${why}`, { name, borrower })),
    people.map(tickView),
    cautionsView(chosen),
    button(label, () => merge(chosen), ".primary", { disabled: chosen.length < 2 }),
  );
}

/** @param {Wire.MergeView} done */
function mergeView({ id, name, into, at, places }) {
  const names = { name: calledBy({ name }), into: calledBy({ name: into }) };
  const undo = () => act(`/merges/${id}`, { method: "DELETE" }, () => reply(t("server.undone", names)));
  const facts = h("small", null, dateOf(at), " · ", t("server.brought", { count: places }));
  return h(
    "li.setting",
    { key: id },
    h("span", null, t("server.merge.past", names), facts),
    button(t("server.undo"), () => confirm(t("server.undo"), t("server.undo.note", names), undo), ".small"),
  );
}

export function openDuplicates() {
  /** @type {Pages<Wire.DuplicatesPage>} */
  const offers = new Pages("/duplicates", 5);
  /** @type {Pages<Wire.MergesPage>} */
  const past = new Pages("/merges", 20);
  /** @type {Map<string, boolean>} */
  const ticks = new Map();
  const draw = () => [
    Boolean(offers.answer?.total) && h("p", null, t("server.merge.offer")),
    offers.listView(t("server.duplicates.none"), ({ groups }) => groups.map((group) => groupView(group, ticks))),
    Boolean(past.answer?.total) && [
      h("h3", null, t("server.merges")),
      past.listView("", ({ merges }) => merges.map(mergeView)),
    ],
  ];
  openLive(() => t("server.duplicates"), [offers, past], draw);
}

/** @param {Wire.PersonView} person @param {() => void} done closes their dialog, since they are then no more */
export function openSamePerson(person, done) {
  /** @type {Pages<Wire.PeoplePage>} */
  const list = new Pages("/people", 20);
  /** @param {Wire.PersonView} kept */
  const ask = (kept) =>
    openDialog({
      title: () => t("server.merge"),
      draw: (close) => [
        [person, kept].map((each) => h("div.card", null, portraitView(each))),
        h("p", null, t("server.merge.note")),
        cautionsView([kept, person]),
        button(
          t("server.merge.into", { name: calledBy(kept.name ? kept : person) }),
          closing(close, () => merge([kept, person], done)),
          ".primary",
        ),
      ],
    });
  /** @param {() => void} close */
  const draw = (close) => [
    list.searchView(t("server.find.name")),
    list.listView(t("server.nobody"), ({ people }) =>
      people
        .filter((each) => each.id !== person.id)
        .map((each) =>
          personRow(
            each,
            closing(close, () => ask(each)),
          ),
        ),
    ),
  ];
  openLive(() => t("server.same.title", { name: calledBy(person) }), [list], draw);
}
