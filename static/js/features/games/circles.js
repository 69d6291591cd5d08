// A person's circles on the home page.
import { circleUrl } from "../../net/api.js";
import { icon, nameTag } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { nameOf, t } from "../../ui/words.js";

/** @param {Wire.CircleRow} circle */
function rowView(circle) {
  const invitation = circle.invited_by && t("mine.invites", { name: nameOf({ name: circle.invited_by }) });
  const text = [h("b", null, nameTag(circle)), invitation && h("small", null, h("span.tag.hot", null, invitation))];
  return h(
    "li",
    { key: circle.id },
    h("a.room", { href: circleUrl(circle.code) }, icon("crown"), h("span", null, text), icon("next")),
  );
}

/** A home that an earlier version of the page kept has no circles. @param {Wire.Home} home */
export const circlesView = ({ circles = [] }) =>
  circles.length > 0 &&
  h(
    "section.card.my-games",
    { key: "circles" },
    h("h2", null, t("mine.circles", { count: circles.length })),
    h("ul.rooms", null, circles.map(rowView)),
  );
