// "Have a code?", on the home page and wherever an address has led nowhere.
import { ROOT, api, errorOf, roomUrl } from "../net/api.js";
import { TextBox, form, problem } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw, show } from "../ui/frames.js";
import { explain, t } from "../ui/words.js";
import { frame } from "./frame.js";
import * as parts from "./parts.js";

const box = new TextBox();
/** @type {Wire.Error | null} */
let trouble = null;
let busy = false;

async function find() {
  if (busy || !box.text) return box.focus();
  [busy, trouble] = [true, null];
  try {
    const code = await (await parts.mishearing.load()).codeMeant(box.text);
    await api(`rooms/${encodeURIComponent(code || "-")}/door`);
    location.assign(roomUrl(code) + (box.text.match(/#[\w-]+/)?.[0] ?? ""));
  } catch (thrown) {
    trouble = errorOf(thrown);
    box.focus();
  }
  busy = false;
  redraw();
}

export function findingView() {
  const label = [t("home.code"), " ", h("small", null, t("home.code.note"))];
  const props = { autocapitalize: "none", autocomplete: "off", spellcheck: "false", translate: "no" };
  const row = h("div.row.ends", null, box.view(label, props), h("button.button", null, t("home.find")));
  return h("section.card", { key: "find" }, form(find, row, problem(trouble ? explain(trouble) : "")));
}

/** A dead end, with the ways on. @type {(title: () => string, text: () => string, typed?: string) => void} */
export function showDeadEnd(title, text, typed = "") {
  box.set(typed);
  show(() => frame("classic", title(), text(), [findingView(), h("a.button.primary", { href: ROOT }, t("home"))]));
}
