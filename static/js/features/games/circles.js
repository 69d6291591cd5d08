// A person's circles on the home page.
import { circleUrl } from "../../net/api.js";
import { icon } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { nameOf } from "../../ui/words.js";
import { matterText } from "./wording.js";

/** @param {Wire.CircleRow} circle */
export function circleView(circle) {
  const { id, code, invited_by: by } = circle;
  const name = h("bdi", { translate: "no" }, nameOf(circle));
  const text = by
    ? [h("b", null, matterText({ kind: "invitation", place: code, by })), " ", h("small", null, name)]
    : h("b", null, name);
  const link = h("a", { href: circleUrl(code) }, icon("crown"), h("span.wide", null, text), icon("next"));
  return h("li.circle-box", { key: id, class: { calling: by } }, link);
}
