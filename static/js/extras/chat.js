// Talk: typed messages, one-tap reactions, and what the room has to tell.
import { button, field, form, icon, toast } from "../core/controls.js";
import { all, h } from "../core/dom.js";
import { sound } from "../core/sounds.js";
import { state, update } from "../core/state.js";
import { keep } from "../core/storage.js";
import { nameOf, t } from "../core/words.js";
import { roomApi, send } from "../net/session.js";
import { call } from "../table/news.js";
import { isMyTurn } from "../table/turn.js";

/** @type {Record<string, string>} */
const REACTIONS = { clap: "👏", laugh: "😂", wow: "😮", think: "🤔", oops: "🙈", heart: "❤️" };
const PREVIEW_LENGTH = 90;

/** Every message that this page has met, by number. @type {Map<number, Wire.MessageView>} */
const messages = new Map();

/** @param {Wire.MessageView[]} more */
const collect = (more) => more.forEach((message) => messages.set(message.number, message));

/** The unbroken run that ends with the latest message. */
function latestRun() {
  const run = [];
  for (let number = Math.max(0, ...messages.keys()), message; (message = messages.get(number)); number--)
    run.unshift(message);
  return run;
}

export async function loadEarlier() {
  const [first] = latestRun();
  if (!first || first.number === 1) return;
  /** @type {Wire.Chat} */
  const chat = await roomApi(`/chat?before=${first.number}`).catch(() => ({ messages: [] }));
  collect(chat.messages);
  update();
}

/** @type {(view: Wire.View, message: Wire.MessageView) => string} */
const authorOf = ({ seats, watchers }, message) =>
  nameOf([...seats, ...watchers].find((person) => person.member === message.member) ?? message);

/** @type {(view: Wire.View, message: Wire.MessageView) => string} */
function summary(view, message) {
  const [name, letters] = [authorOf(view, message), [...message.text]];
  if (message.kind === "reaction") return `${name} ${REACTIONS[message.text]}`;
  if (message.kind === "text")
    return `${name}: ${letters.slice(0, PREVIEW_LENGTH).join("")}${letters.length > PREVIEW_LENGTH ? "…" : ""}`;
  return t(`said.${message.kind}`, { name, other: nameOf({ name: message.text }) });
}

export function markRead() {
  const read = Math.max(0, ...messages.keys());
  keep(`read:${state.code}`, read);
  update({ read });
}

/** @type {(view: Wire.View, before: Wire.View | null) => void} */
export function followChat(view, before) {
  collect(view.chat);
  const known = Math.max(0, ...(before ?? view).chat.map((message) => message.number));
  const arrived = view.chat.filter((message) => message.number > known);
  const others = arrived.filter((message) => message.member !== view.me || message.kind === "host");
  if (state.panel === "chat") markRead();
  const shown =
    state.panel === "chat" ? [] : arrived.filter((message) => others.includes(message) || message.kind === "reaction");
  if (shown.length) toast(shown.slice(-3).map((message) => summary(view, message)));
  const nudge = isMyTurn() && others.find((message) => message.kind === "nudge");
  if (nudge) call(summary(view, nudge));
  else if (others.length) sound("chat");
}

/** @type {(view: Wire.View, message: Wire.MessageView) => VNode} */
function messageView(view, message) {
  const { kind, text, member, number: key } = message;
  if (kind !== "text" && kind !== "reaction") return h("p.event", { key }, summary(view, message));
  return h(
    "p.message",
    { key, class: { own: member === view.me, reaction: kind === "reaction" } },
    h("small", null, authorOf(view, message)),
    h("span", { dir: "auto" }, kind === "text" ? text : REACTIONS[text]),
  );
}

/** @param {Wire.View} view */
export function chatView(view) {
  const run = latestRun();
  const unsent = state.pending.flatMap((command) =>
    command.type === "say" ? h("p.message.own.unsent", null, command.text) : [],
  );
  /** @type {(values: Record<string, string>, form: HTMLFormElement) => void} */
  function say({ text }, form) {
    if (text.trim()) send({ type: "say", text: text.trim() });
    form.reset();
  }
  /** @param {string} reaction */
  function react(reaction) {
    send({ type: "react", reaction: /** @type {Wire.React["reaction"]} */ (reaction) });
    if (innerWidth >= 900) return;
    update({ panel: null });
    all(".bar [aria-expanded]")[0].focus();
  }
  return [
    h(
      "div.scroll.upwards",
      { tabindex: 0, role: "log", "aria-label": t("chat") },
      h(
        "div.messages",
        null,
        run[0]?.number > 1 && button(t("earlier"), loadEarlier, ".plain.small"),
        run.length || unsent.length
          ? [run.map((message) => messageView(view, message)), unsent]
          : h("p.event", null, t("chat.empty")),
      ),
    ),
    h(
      "div.reactions",
      null,
      Object.entries(REACTIONS).map(([name, emoji]) =>
        button(emoji, () => react(name), ".round", { "aria-label": t(`reaction.${name}`) }),
      ),
    ),
    form(
      say,
      field(t("chat.message"), {
        name: "text",
        placeholder: t("chat.message"),
        maxlength: 500,
        autocomplete: "off",
        enterkeyhint: "send",
      }),
      h("button.button.primary.round", { "aria-label": t("chat.send") }, icon("up")),
    ),
  ];
}
