// The call that friends are on already: its link for everyone, and the way to paste it.
import { TextBox, button, form, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { isLaptop, prefs } from "../../ui/preferences.js";
import { keep, recall } from "../../ui/storage.js";
import { t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */
/** Resolves to something true if the server took it. @typedef {(pasted: string | null) => Promise<unknown>} Save */

const LONGEST_PASTE = 8000;
const RECEIVER = "M5 4h4l2 5-2.5 1.5a11 11 0 005 5L15 13l5 2v4a2 2 0 01-2 2A16 16 0 013 6a2 2 0 012-2z";

const receiver = () => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: RECEIVER }));

/** The table offers a call until it has been joined or turned down, here or anywhere. @param {string} call */
function answer(call) {
  keep("answered-call", call);
  redraw();
}

/** @param {string} call */
const joinLink = (call) =>
  h(
    "a.button.small",
    { href: call, target: "_blank", rel: "noopener noreferrer", onclick: () => answer(call) },
    receiver(),
    h("span", null, t("call.join"), " ", h("small", { translate: "no" }, new URL(call).host)),
  );

/** @type {(call: string | null, save: Save) => void} */
function openPasting(call, save) {
  const box = new TextBox();
  let busy = false;
  /** @param {string | null} pasted */
  async function submit(pasted) {
    if (busy) return;
    if (pasted === "") return reply(t("call.missing"), true);
    busy = true;
    if (await save(pasted)) close();
    busy = false;
    redraw();
  }
  const props = { inputmode: "url", autocomplete: "off", autocapitalize: "none", spellcheck: "false", dir: "ltr" };
  const draw = () =>
    form(
      () => submit([...box.text].slice(0, LONGEST_PASTE).join("")),
      h("p", null, t("call.note")),
      box.view(t("call.link"), { ...props, placeholder: call ?? "https://…" }),
      h("button.button.primary", { class: { busy } }, t("call.save")),
      call && button(t("call.remove"), () => submit(null), ".plain.danger"),
    );
  const close = openDialog({ title: () => t("call"), draw, focus: "input" });
}

/** @type {(call: string | null, save: Save | false) => Child} */
function callView(call, save) {
  const paste = () => save && openPasting(call, save);
  if (call) return h("div.call", null, joinLink(call), save && iconButton("pen", t("call.change"), paste));
  return save && h("div.call", null, button([receiver(), t("call.add")], paste, ".plain.small"));
}

/** @param {Session} room */
export function roomCall(room) {
  const { call, me, host } = room.view;
  return !room.tv && callView(call, me === host && ((call) => room.send({ type: "set_call", call })));
}

/** @param {import("../../net/circle.js").CircleFeed} circle */
export const circleCall = (circle) =>
  !circle.tv && callView(circle.view.call, circle.keeps && ((call) => circle.send({ type: "configure_circle", call })));

/** Under the board. After that the link is in the chat, which on a laptop is in sight anyway. @param {Session} room */
export function offerView({ view: { call }, tv }) {
  if (!call || tv || (isLaptop() && !prefs.simple) || recall("answered-call", "") === call) return null;
  function decline() {
    answer(String(call));
    reply(t("call.later"));
  }
  return h("div.call", null, joinLink(call), iconButton("close", t("dismiss"), decline));
}
