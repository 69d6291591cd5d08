// Making one person of two, which both have to agree to.
import { errorOf } from "../../net/api.js";
import { homeFeed } from "../../net/home.js";
import { myApi } from "../../net/person.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { reply } from "../../ui/notices.js";
import { explain, nameOf, t } from "../../ui/words.js";

/** @param {Wire.JoinRequest} request */
function requestView(request) {
  const name = nameOf(request);
  /** @param {boolean} agree */
  const answer = (agree) =>
    myApi(`/joins/${request.id}`, { body: { agree } }).then(
      () => agree && reply(t("join.done")),
      (thrown) => reply(explain(errorOf(thrown)), true),
    );
  const answers = request.asked
    ? [button(t("join.agree"), () => answer(true), ".wide"), button(t("join.refuse"), () => answer(false), ".wide")]
    : button(t("cancel"), () => answer(false), ".wide");
  const question = h("p", { role: "alert" }, t(request.asked ? "join.asked" : "join.waiting", { name }));
  return h("section.card", { key: request.id }, question, h("div.row", null, answers));
}

export const joinsView = () => homeFeed.home?.me.joins.map(requestView);
