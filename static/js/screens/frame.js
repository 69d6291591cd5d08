// What the screens before the table share.
import { sampler } from "../board/pieces.js";
import { address } from "../net/api.js";
import { button, dots, icon, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { firstQuery } from "../ui/layers.js";
import { noticeView, standingView } from "../ui/notices.js";
import { t } from "../ui/words.js";
import * as parts from "./parts.js";

const openSettings = () => parts.settings.use((settings) => settings.openSettings());

/** @type {(variant: Variant, title: string, lead: string, content: Child, openMenu?: () => unknown) => VNode} */
export const frame = (variant, title, lead, content, openMenu = openSettings) =>
  h(
    "main.entry",
    { tabindex: -1, class: { brief: !lead } },
    h("div.corner", null, iconButton("menu", t("menu"), openMenu)),
    h("header.hero", null, sampler(variant), h("h1", null, title), h("p", null, lead)),
    content,
    h("div.notices", null, standingView(), noticeView()),
  );

export const waiting = (text = "") =>
  h("main.waiting", null, h("h1", null, "Qwirkle"), dots(), h("p", { role: "status" }, text), noticeView());

/** One strategy lesson, by its id. @type {(id: string, variant?: Variant) => unknown} */
export const openLesson = (id, variant) => parts.strategy.use((strategy) => strategy.openLesson(id, variant));

/** @type {(room: RoomAccess, game: number) => unknown} */
export const openReview = (room, game) => parts.review.use((review) => review.openReview(room, game, openLesson));

/** The review that the page's address names, if any. @param {RoomAccess | null} room */
export const resumeReview = (room) =>
  firstQuery.has("review") && parts.review.use((review) => review.resumeReview(room, openLesson));

/** @param {Variant} variant */
const openRules = (variant) => parts.rules.use((rules) => rules.openRules(variant, openLesson));

/** @param {Variant} variant */
export const openIntro = (variant) => parts.intro.use((intro) => intro.openIntro(variant, () => openRules(variant)));

/** @type {(variant: Variant) => [icon: "bulb" | "book", label: string, open: () => unknown][]} */
export const waysToLearn = (variant) => [
  ["bulb", "learn.intro", () => openIntro(variant)],
  ["book", "learn.rules", () => openRules(variant)],
];

/** @param {Variant} variant */
export const learnButtons = (variant) =>
  h(
    "div.row.learn",
    null,
    waysToLearn(variant).map(([picture, label, open]) => button([icon(picture), t(label)], open, ".plain")),
  );

/** @type {(pace: Wire.View["pace"], pick: (pace: Wire.View["pace"]) => unknown) => VNode} */
export function pacePicker(pace, pick) {
  const option = (/** @type {typeof pace} */ value) =>
    h(
      "label.game",
      null,
      h("input", { type: "radio", name: "pace", value, checked: value === pace, onchange: () => pick(value) }),
      h("span.game-face", null, h("b", null, t(`pace.${value}`))),
    );
  return h(
    "div.pace",
    null,
    h("fieldset.games", null, h("legend.spoken", null, t("pace")), option("now"), option("days")),
    pace === "days" && h("small", null, t("pace.days.note")),
    !address.isLasting && h("small", null, t("pace.fleeting")),
  );
}

/** @type {(variant: Variant, pick: (variant: Variant) => unknown) => VNode} */
export function gamePicker(variant, pick) {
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
