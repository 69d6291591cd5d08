// Someone who was let in lately, as a list shows them, with the way to undo it.
import { attempt, myApi } from "../net/person.js";
import { animalUrl, button } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { reply } from "../ui/notices.js";
import { dateOf } from "../ui/times.js";
import { nameOf, t } from "../ui/words.js";

/** @param {Wire.RequestView} request */
export function admissionView({ id, name, label, at, by, gives, mine }) {
  const words = { name: nameOf({ name }), by: by ? nameOf({ name: by }) : t("asking.owner") };
  const text = t(by === null ? "admission.own" : "admission", { ...words, form: mine ? "mine" : "other" });
  const undo = () =>
    attempt(() => myApi(`/requests/${id}`, { method: "DELETE" }).then(() => reply(t("admission.undone"))));
  const facts = [label, dateOf(at), t(`admission.${gives}`)].filter(Boolean).join(" · ");
  return h(
    "li.setting",
    { key: id },
    h("span.wide", null, text, h("small", null, facts)),
    button(t("admission.undo"), () => confirm(t("admission.undo"), t("admission.undo.note"), undo), ".small"),
  );
}

/** Square, so that they are not taken for somebody's face. @param {{pictures: string[]}} request */
export const picturesView = ({ pictures }) =>
  h(
    "span.pictures",
    null,
    pictures.map((animal) => h("img", { src: animalUrl(animal), alt: t(`animal.${animal}`) })),
  );
