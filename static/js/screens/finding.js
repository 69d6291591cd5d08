// "Have a code?": a room's or a circle's words or link, or a code or link that leads to a person.
import { ROOT, api, circleUrl, errorOf, isPassing, roomUrl } from "../net/api.js";
import { restoreSecret } from "../net/person.js";
import { TextBox, form, problem } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/frames.js";
import { leavePage } from "../ui/layers.js";
import { recall } from "../ui/storage.js";
import { explain, t } from "../ui/words.js";
import * as parts from "./parts.js";

const LONGEST_SHOWN = 20;

export const codeBox = new TextBox();
/** @type {(() => string) | null} */
let trouble = null;
let busy = false;

/** A room's code is letters alone. @param {string} typed */
export const leadsToPerson = (typed) =>
  /(#|%23)\s*(device|recover|owner)/.test(typed) || /^\P{L}*\p{Nd}\P{L}*$/u.test(typed);

/** Why a code that wasn't found can't have been one. @type {(typed: string, error: Wire.Error) => Promise<(() => string) | undefined>} */
async function flawOf(typed, error) {
  if (/^\P{L}*$/u.test(typed)) return typed.match(/\p{Nd}/gu)?.length === 12 ? undefined : () => t("home.code.digits");
  if (error.code !== "room_not_found") return undefined;
  const { unknown, isShort } = await (await parts.mishearing.load()).hearCode(typed);
  if (isShort) return () => t("home.code.words");
  return unknown ? () => t("home.code.unknown", { word: unknown.slice(0, LONGEST_SHOWN) }) : undefined;
}

/** @param {string} typed */
async function goToRoom(typed) {
  const code = await (await parts.mishearing.load()).codeMeant(typed);
  const words = encodeURIComponent(code || "-");
  try {
    await api(`rooms/${words}/door`);
  } catch (thrown) {
    if (await api(`circle-links/${words}`).catch(() => null)) return leavePage(circleUrl(code));
    throw thrown;
  }
  leavePage(roomUrl(code) + (typed.match(/#[\w-]+/)?.[0] ?? ""));
}

/** @param {string} code @param {boolean} isTyped */
async function becomePerson(code, isTyped) {
  const [devices] = await Promise.all([parts.devices.load(), restoreSecret()]);
  await devices.useCode(code, isTyped, () => leavePage(recall("asking:me", null) ? ROOT : undefined));
}

/** @param {boolean} isTyped false for a link that was only loaded */
export async function find(isTyped) {
  if (busy || !codeBox.text) return codeBox.focus();
  [busy, trouble] = [true, null];
  try {
    await (leadsToPerson(codeBox.text) ? becomePerson(codeBox.text, isTyped) : goToRoom(codeBox.text));
  } catch (thrown) {
    const error = errorOf(thrown);
    const flaw = isPassing(error) ? undefined : await flawOf(codeBox.text, error).catch(() => undefined);
    trouble = flaw ?? (() => explain(error));
    codeBox.focus();
  }
  busy = false;
  redraw();
}

export function findingView() {
  const label = [t("home.code"), " ", h("small", null, t("home.code.note"))];
  const props = { autocapitalize: "none", autocomplete: "off", spellcheck: "false", translate: "no" };
  const row = h("div.row.ends", null, codeBox.view(label, props), h("button.button", null, t("home.find")));
  return h(
    "section.card",
    { key: "find" },
    form(() => find(true), row, problem(trouble?.() ?? "")),
  );
}
