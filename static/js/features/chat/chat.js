// Talk: typed messages, one-tap reactions, and what the room has to tell.
import { memberOf } from "../../room/members.js";
import { describe } from "../../room/sentences.js";
import { authorOf, bearingOf, isOvertaken, sentenceOf } from "../../room/told.js";
import { TextBox, avatar, button, form, icon } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { dropMention, insist, mention, tell } from "../../ui/notices.js";
import { sound } from "../../ui/sounds.js";
import { keep, recall } from "../../ui/storage.js";
import { t } from "../../ui/words.js";
import { Messages } from "./messages.js";

/** @type {Record<string, string>} */
const REACTIONS = { clap: "👏", laugh: "😂", wow: "😮", think: "🤔", oops: "🙈", heart: "❤️" };
const PREVIEW_LENGTH = 50;
const FIRST_PAGE = 20;

/** @param {Wire.MessageView} message */
const isTalk = ({ kind }) => kind === "text" || kind === "reaction";

/** @type {(view: Wire.View, message: Wire.MessageView) => string} */
function summary(view, message) {
  const [name, letters] = [authorOf(view, message), [...message.text]];
  if (message.kind === "reaction") return `${name} ${REACTIONS[message.text]}`;
  if (message.kind !== "text") return sentenceOf(view, message);
  return `${name}: ${letters.slice(0, PREVIEW_LENGTH).join("")}${letters.length > PREVIEW_LENGTH ? "…" : ""}`;
}

/** What was said before this game comes first. @type {(view: Wire.View, message: Wire.MessageView) => number} */
const placeAmongTurns = ({ game }, { after }) => (after?.[0] === game ? after[1] + 0.5 : 0);

/** @type {(view: Wire.View, message: Wire.MessageView) => VNode} */
function messageView(view, message) {
  const { kind, text, member, number: key } = message;
  if (!isTalk(message)) return h("p.event", { key }, summary(view, message));
  const look = memberOf(view, member)?.look;
  return h(
    "p.message",
    { key, class: { own: member === view.me, reaction: kind === "reaction" } },
    h("small", null, look && avatar({ look }), authorOf(view, message)),
    h("span", { dir: "auto" }, kind === "text" ? text : REACTIONS[text]),
  );
}

export class Chat {
  /** This game's turns by number. @type {Map<number, Wire.HistoryEntry>} */
  #turns = new Map();
  /** The last message that was there when the page opened, and the last that this browser has dealt with. */
  #old;
  #known;
  /** @type {{message: Wire.MessageView, then: Wire.View, withdraw: () => void}[]} */
  #insisted = [];
  #room;
  #on;
  #box;
  #messages;

  /** @param {import("../../net/session.js").Session} room @param {Wire.MessageView[]} old
   * @param {{isShown: () => boolean, onNudge: (text: string) => void}} on */
  constructor(room, old, on) {
    this.#room = room;
    this.#on = on;
    this.#old = Math.max(0, ...old.map((message) => message.number));
    this.#known = recall(`told:${room.code}`, 0);
    this.#box = new TextBox(`typing:${room.code}`);
    this.#messages = new Messages(room, redraw);
    queueMicrotask(() => room.follow((view, before) => this.#follow(view, before)));
    document.addEventListener("visibilitychange", () => {
      this.#readIfSeen();
      this.#insist();
    });
  }

  get isUnread() {
    return this.#messages.hasUnread && !this.#on.isShown();
  }

  get isBeingTyped() {
    return Boolean(this.#box.text);
  }

  focus() {
    this.#box.focus();
  }

  open() {
    dropMention();
    this.#readIfSeen();
    if (this.#messages.latest.length < FIRST_PAGE) this.#messages.loadEarlier();
  }

  /** @type {(withTurns: boolean, onReaction: () => void) => Child} */
  view(withTurns, onReaction) {
    const props = { placeholder: t("chat.message"), maxlength: 500, autocomplete: "off", enterkeyhint: "send" };
    /** @param {string} reaction */
    const react = (reaction) => {
      this.#room.send({ type: "react", reaction: /** @type {Wire.React["reaction"]} */ (reaction) });
      onReaction();
    };
    return [
      h("div.scroll.upwards", { tabindex: 0, role: "log", "aria-label": t("chat") }, this.#feedView(withTurns)),
      h(
        "div.reactions",
        null,
        Object.entries(REACTIONS).map(([name, emoji]) =>
          button(emoji, () => react(name), ".round", {
            "aria-label": t(`reaction.${name}`),
            title: t(`reaction.${name}`),
          }),
        ),
      ),
      form(
        () => this.#say(),
        this.#box.view(t("chat.message"), props),
        h("button.button.primary.round", { "aria-label": t("chat.send") }, icon("up")),
      ),
    ];
  }

  /** @param {boolean} withTurns */
  #feedView(withTurns) {
    const [{ view, pending }, { latest }] = [this.#room, this.#messages];
    const hasEarlier = latest[0]?.number > 1;
    // A turn without the talk around it would make the list look whole.
    const from = hasEarlier ? placeAmongTurns(view, latest[0]) : 0;
    const entries = withTurns ? [...this.#turns.values()].filter(({ number }) => number > from) : [];
    const turns = entries.map((entry) => ({
      place: entry.number,
      row: h("p.played", { key: entry.number, "data-seat": entry.seat, "aria-hidden": true }, describe(view, entry)),
    }));
    const said = latest.map((message) => ({ place: placeAmongTurns(view, message), row: messageView(view, message) }));
    const rows = [
      ...[...said, ...turns].sort((a, b) => a.place - b.place).map(({ row }) => row),
      ...pending.flatMap((command) => (command.type === "say" ? h("p.message.own.unsent", null, command.text) : [])),
    ];
    return h(
      "div.messages",
      null,
      hasEarlier && button(t("earlier"), () => this.#messages.loadEarlier(), ".plain.small"),
      rows.length ? rows : h("p.event", null, t("chat.empty")),
    );
  }

  async #say() {
    const { text } = this.#box;
    if (!text) return;
    this.#box.set("");
    if (!(await this.#room.send({ type: "say", text }))) this.#box.set(`${text} ${this.#box.text}`.trim());
  }

  #readIfSeen() {
    if (this.#on.isShown() && !document.hidden) this.#messages.markRead();
  }

  /** @type {(view: Wire.View, before?: Wire.View) => void} */
  #follow(view, before) {
    if (view.game !== before?.game) this.#turns.clear();
    for (const entry of view.history) this.#turns.set(entry.number, entry);
    this.#messages.take(view.chat);
    this.#readIfSeen();
    for (const message of view.chat.filter(({ number }) => number > this.#known)) {
      this.#known = message.number;
      this.#announce(view, message);
    }
    const overtaken = this.#insisted.filter(({ message, then }) => isOvertaken(message, then, view));
    for (const { withdraw } of overtaken) withdraw();
    this.#insisted = this.#insisted.filter((each) => !overtaken.includes(each));
    this.#insist();
  }

  /** What was done to this person waits until the page is in sight, since another device may tell them first. */
  #insist() {
    const [room, told] = [this.#room, recall(`told:${this.#room.code}`, 0)];
    if (document.hidden || told >= this.#known) return;
    for (const message of this.#messages.latest) {
      if (message.number <= told || bearingOf(room.view, message) !== "done") continue;
      if (isOvertaken(message, room.view, room.view)) continue;
      this.#insisted.push({ message, then: room.view, withdraw: insist(() => summary(room.view, message)) });
    }
    keep(`told:${room.code}`, this.#known);
    room.seen.note();
  }

  /** @type {(view: Wire.View, message: Wire.MessageView) => void} */
  #announce(view, message) {
    const text = summary(view, message);
    const bearing = bearingOf(view, message);
    if (bearing === "done") return;
    if (bearing === "personal") return tell(text);
    const isOwn = bearing === "known";
    if (message.number <= this.#old || (isOwn && message.kind !== "reaction")) return;
    if (!this.#on.isShown()) (isTalk(message) || message.kind === "hint" ? mention : tell)(text);
    if (message.kind === "nudge") this.#on.onNudge(text);
    if (!isOwn) sound("chat");
  }
}
