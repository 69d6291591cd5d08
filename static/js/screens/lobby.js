// Before a game: the invitation, the seats, the house rules.
import { COLOURS, pieceImage, pieceUrl, sampler } from "../board/pieces.js";
import { avatar, button, choice, dots, icon, iconButton, nameTag, toast, toggle } from "../core/controls.js";
import { all, h } from "../core/dom.js";
import { withExtras } from "../core/lazy.js";
import { prefer, state } from "../core/state.js";
import { listOf, nameOf, t } from "../core/words.js";
import { ROOT, roomUrl } from "../net/api.js";
import { isPending, send, sendOnce } from "../net/session.js";
import { duration, noticesView, roomButtons } from "../table/table.js";
import { gamePicker, learnButtons, levels } from "./frame.js";

const SEATS = 4;
const CLOCKS = [30, 60, 120, 300, 3600, 86400, 259200];
const HOUSE_RULES = /** @type {const} */ (["open_hands", "free_opening", "short_game", "hints"]);

/** A link with a way to copy it that needs no clipboard API. @type {(label: string, url: string) => VNode} */
export function linkView(label, url) {
  /** @param {MouseEvent} event */
  async function copy(event) {
    const row = /** @type {HTMLElement} */ (event.currentTarget).parentElement;
    /** @type {HTMLInputElement} */ (all("input", row ?? undefined)[0]).select();
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(url).then(
        () => true,
        () => false,
      ));
    toast([t(copied ? "invite.copied" : "invite.selected")]);
  }
  const share = () => navigator.share({ title: "Qwirkle", url }).catch(() => {});
  return h(
    "div.row.link-row",
    null,
    h("input", { type: "text", readonly: true, value: url, "aria-label": label }),
    button([icon("link"), t("invite.copy")], copy, ".wide"),
    "share" in navigator && button(t("invite.share"), share, ".wide"),
  );
}

export function codeView() {
  const { invite, code } = state;
  return h(
    "div.invite",
    null,
    h("div.qr", null, invite ? h("img", { src: invite.qr, alt: t("invite.qr") }) : dots()),
    h(
      "p",
      null,
      h("small", null, t("invite.code")),
      h("b.code", { lang: "en" }, code.replace(/(\w+)-(\w+)-(\w+)-/, "$1 $2\n$3 ")),
    ),
  );
}

export function inviteView() {
  const { invite, code, view } = state;
  const hosting = view?.me === view?.host;
  return [
    codeView(),
    linkView(t("invite.link"), invite?.url ?? roomUrl(code)),
    hosting && invite && invite.reach !== "world" && h("p.caution", null, t(`invite.reach.${invite.reach}`)),
  ];
}

/** @type {(view: Wire.View, person: Wire.SeatView | Wire.WatcherView) => VNode} */
export function personView(view, person) {
  const seat = view.seats.findIndex((player) => player === person);
  const shared = "device" in person && !person.bot && person.device !== person.member;
  const notes = [
    person.member === view.me && "you",
    person.member === view.host && "host",
    shared && "shared",
    seat < 0 && "watching",
    "left" in person && person.left ? "left" : !person.online && "away",
  ].flatMap((note) => (note ? t(`player.${note}`) : []));
  return h(
    "div.person",
    null,
    avatar(person, seat < 0 ? undefined : seat),
    h("span", null, nameTag(person), h("small", null, notes.join(" · "))),
  );
}

/** @type {(view: Wire.View, person: Wire.SeatView | Wire.WatcherView) => boolean} */
export const mayRemove = ({ me, host, creator }, person) =>
  ![me, creator].includes(person.member) && (me === host || ("device" in person && person.device === me));

/** @param {Wire.View} view */
function seatsView(view) {
  const { seats, watchers } = view;
  const hosting = view.me === view.host;
  /** @type {(person: Wire.SeatView | Wire.WatcherView, seat: number) => VNode} */
  function row(person, seat) {
    const name = nameOf(person);
    const order = seats.map((_, index) => (index === seat ? seat - 1 : index === seat - 1 ? seat : index));
    return h(
      "li",
      { key: person.member },
      personView(view, person),
      hosting &&
        seat > 0 &&
        seat < seats.length &&
        iconButton("up", t("lobby.up", { name }), () => sendOnce({ type: "order_seats", order })),
      mayRemove(view, person) &&
        iconButton("close", t("remove", { name }), () => sendOnce({ type: "remove", member: person.member })),
    );
  }
  const free = seats.length < SEATS;
  const addBot = (/** @type {string} */ level) =>
    send({ type: "add_bot", level: /** @type {Wire.AddBot["level"]} */ (level) });
  return h(
    "section.card.seats",
    null,
    h("h2", null, t("lobby.seats", { count: seats.length })),
    h(
      "ol.people",
      null,
      [...seats, ...watchers].map(row),
      seats.length < 2 && h("li.empty", null, h("span.avatar"), t("lobby.empty")),
    ),
    free &&
      h(
        "div.row",
        null,
        view.you === null && button(t("lobby.sit"), () => sendOnce({ type: "sit" }), ".primary.wide"),
        hosting &&
          h(
            "div.wide",
            { key: state.pending.length + seats.length * 9 },
            choice(t("lobby.bot"), "", [["", t("lobby.bot")], ...levels()], addBot),
          ),
        button([icon("plus"), t("lobby.share")], () => withExtras((extras) => extras.openAddPlayer()), ".wide"),
      ),
  );
}

/** The house rules that differ from the published game, in words. @param {Wire.View} view */
export const houseRules = ({ settings, variant }) => [
  ...HOUSE_RULES.filter((rule) => settings[rule] && (rule !== "open_hands" || variant === "classic")).map((rule) =>
    t(`rule.${rule}`),
  ),
  ...(settings.turn_seconds ? [t("rule.clock.set", { time: duration(settings.turn_seconds) })] : []),
];

/** @param {Wire.View} view */
function gameView(view) {
  /** What the host has just chosen shows before the server has stored it. @type {Wire.SettingsView & {variant: Variant}} */
  const chosen = Object.assign(
    { ...view.settings, variant: view.variant },
    ...state.pending.filter(({ type }) => type === "configure"),
  );
  const configure = (/** @type {Props} */ changes) => send({ type: "configure", ...changes });
  const clocks = [["", t("rule.clock.none")], ...CLOCKS.map((seconds) => [String(seconds), duration(seconds)])];
  const summary = listOf(houseRules(view)) || t("rule.none");
  const samples = COLOURS.map((colour) =>
    pieceImage(`${colour} circle`, view.variant, { src: pieceUrl(`${colour} circle`, view.variant, true) }),
  );
  return h(
    "section.card.rules",
    null,
    view.me === view.host
      ? [
          gamePicker(chosen.variant, (variant) => configure({ variant })),
          h(
            "details",
            null,
            h("summary", null, t("rules"), h("small", null, summary)),
            HOUSE_RULES.filter((rule) => rule !== "open_hands" || chosen.variant === "classic").map((rule) =>
              toggle(t(`rule.${rule}`), chosen[rule], (on) => configure({ [rule]: on }), t(`rule.${rule}.note`)),
            ),
            h(
              "div.setting",
              null,
              h("span", null, t("rule.clock"), h("small", null, t("rule.clock.note"))),
              choice(t("rule.clock"), String(chosen.turn_seconds ?? ""), clocks, (seconds) =>
                configure({ turn_seconds: Number(seconds) || null }),
              ),
            ),
          ),
        ]
      : h(
          "div.chosen",
          null,
          sampler(view.variant, 3),
          h("p", null, h("b", null, t(`variant.${view.variant}`)), h("small", null, summary)),
        ),
    toggle(t("pref.marks"), state.prefs.marks, (marks) => prefer({ marks }), [
      t("pref.marks.note"),
      h("span.sampler", null, samples),
    ]),
    learnButtons(view.variant),
  );
}

/** @param {Wire.View} view */
export function lobbyView(view) {
  const host = [...view.seats, ...view.watchers].find((person) => person.member === view.host);
  const ready = view.seats.length > 1;
  const start = () => sendOnce({ type: "start" });
  const invitation = h("section.card.invitation", null, h("h2", null, t("invite")), inviteView());
  const inviting = state.tv || (view.me === view.host && !view.tally.length);
  return h(
    "main.lobby",
    { class: { tv: state.tv } },
    h("div.bar", null, h("h1", null, h("a", { href: ROOT }, sampler(view.variant, 3), "Qwirkle")), roomButtons(view)),
    h(
      "div.lobby-cards",
      null,
      inviting && invitation,
      seatsView(view),
      gameView(view),
      view.tally.length > 0 && state.extras && h("section.card", null, state.extras.tallyView(view)),
      !inviting && invitation,
    ),
    h(
      "div.lobby-foot",
      null,
      view.me === view.host
        ? button(t("lobby.start"), start, ".primary.big", { disabled: !ready, class: { busy: isPending("start") } })
        : h("div", null, dots(), h("p", null, t("lobby.waiting", { name: host ? nameOf(host) : "" }))),
    ),
    noticesView(view),
    state.panel && state.extras?.panelView(view),
  );
}
