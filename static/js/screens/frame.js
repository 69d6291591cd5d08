// What the screens before the table share.
import { sampler } from "../board/pieces.js";
import { button, dots, field, icon, iconButton, toastView } from "../core/controls.js";
import { h } from "../core/dom.js";
import { whenLoaded, withExtras } from "../core/lazy.js";
import { recall } from "../core/storage.js";
import { t } from "../core/words.js";
import { ROOT } from "../net/api.js";

/** @type {(variant: Variant, title: string, lead: string, ...content: Child[]) => VNode} */
export const frame = (variant, title, lead, ...content) =>
  h(
    "main.entry",
    null,
    h(
      "div.corner",
      null,
      iconButton("menu", t("menu"), () => withExtras((extras) => extras.openMenu())),
    ),
    h("header.hero", null, sampler(variant), h("h1", null, title), h("p", null, lead)),
    content,
    h("div.notices", null, toastView()),
  );

export const waiting = (text = "") =>
  h("main.waiting", null, h("h1", null, "Qwirkle"), dots(), h("p", { role: "status" }, text));

/** A dead end, with the way out. @type {(title: string, text: string) => VNode} */
export const closed = (title, text) => frame("classic", title, text, h("a.button.primary", { href: ROOT }, t("home")));

export const nameField = () =>
  field(t("name"), {
    name: "name",
    value: recall("name", ""),
    autocomplete: "nickname",
    maxlength: 80,
    enterkeyhint: "go",
  });

/** @param {string} text */
export const problem = (text) => text && h("p.problem", { role: "alert" }, text);

/** @param {Variant} variant */
export function gamePicker(variant, /** @type {(variant: Variant) => unknown} */ pick) {
  const option = (/** @type {Variant} */ value) =>
    h(
      "label.game",
      null,
      h("input", { type: "radio", name: "variant", value, checked: value === variant, onchange: () => pick(value) }),
      h(
        "span.game-face",
        null,
        sampler(value, 3),
        h("b", null, t(`variant.${value}`)),
        h("small", null, t(`variant.${value}.note`)),
      ),
    );
  return h("fieldset.games", null, h("legend", null, t("game")), option("classic"), option("cubes"));
}

/** @param {Variant} variant */
export const learnButtons = (variant) =>
  h(
    "div.row.learn",
    null,
    button(
      [icon("bulb"), t("learn.intro")],
      () => whenLoaded(import("../learn/intro.js"), (learn) => learn.openIntro(variant)),
      ".plain",
    ),
    button(
      [icon("book"), t("learn.rules")],
      () => whenLoaded(import("../learn/rules.js"), (learn) => learn.openRules(variant)),
      ".plain",
    ),
  );

export const levels = () => ["easy", "even", "greedy", "strong", "expert"].map((level) => [level, t(`bot.${level}`)]);
