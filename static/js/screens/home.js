// The first screen: start a room, find one, or go back to one.
import { sampler } from "../board/pieces.js";
import { errorOf, roomUrl } from "../net/api.js";
import { sendOnArrival } from "../net/outbox.js";
import { enrol, heldSeats, holdSeat } from "../net/seats.js";
import { levelNote, levels } from "../room/levels.js";
import { TextBox, button, choice, form, icon, problem } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw, show } from "../ui/frames.js";
import { keep, recall } from "../ui/storage.js";
import { explain, listOf, nameOf, t } from "../ui/words.js";
import { findingView } from "./finding.js";
import { frame, gamePicker, learnButtons, nameBox, nameField } from "./frame.js";
import * as parts from "./parts.js";

/** @typedef {"friends" | "bot" | "shared"} Company */

const home = {
  variant: /** @type {Variant} */ (recall("variant", "classic")),
  level: /** @type {Wire.AddBot["level"]} */ (recall("level", "even")),
  /** @type {Wire.RememberedSeat[]} */
  seats: [],
  /** What was being started when the server asked for its password. @type {Company | null} */
  stopped: null,
  busy: false,
  trouble: "",
};
const password = new TextBox();

/** @param {Partial<typeof home>} changes */
function set(changes) {
  Object.assign(home, changes);
  redraw();
}

/** @param {Company} company */
async function create(company) {
  if (home.busy) return;
  if (!nameBox.text && company !== "bot") {
    nameBox.focus();
    return set({ trouble: t("name.missing") });
  }
  const { variant, level } = home;
  keep("variant", variant);
  keep("level", level);
  set({ busy: true, trouble: "" });
  try {
    const name = nameBox.text || t("home.me");
    const { code, token } = await enrol("rooms", { name, variant, password: password.text || undefined });
    if (company === "bot") sendOnArrival(code, [{ type: "add_bot", level }, { type: "start" }]);
    if (company === "shared") keep(`sharing:${code}`, true);
    await holdSeat(code, token);
    location.assign(roomUrl(code));
  } catch (thrown) {
    const error = errorOf(thrown);
    const guarded = error.code.includes("password");
    set({ busy: false, stopped: guarded ? company : home.stopped, trouble: explain(error) });
    (guarded ? password : nameBox).focus();
  }
}

/** @param {Wire.RememberedSeat} seat */
const roomLink = ({ code, variant, phase, names, your_turn }) =>
  h(
    "li",
    { key: code },
    h(
      "a.room",
      { href: roomUrl(code) },
      sampler(variant, 1),
      h(
        "span",
        null,
        h("b.name", null, listOf(names.map((name) => nameOf({ name })))),
        h("small", null, t(`variant.${variant}`)),
      ),
      h("span.tag", { class: { hot: your_turn } }, t(your_turn ? "status.yours" : `home.${phase}`)),
    ),
  );

function startingView() {
  const { variant, level, stopped, busy } = home;
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || !stopped) return;
    event.preventDefault();
    create(stopped);
  }
  return h(
    "section.card.starting",
    { key: "create" },
    form(
      () => create("friends"),
      nameField(),
      gamePicker(variant, (variant) => set({ variant })),
      stopped && password.view(t("home.password"), { type: "password", autocomplete: "current-password", onkeydown }),
      problem(home.trouble),
      h("button.button.primary.big", { class: { busy } }, t("home.create")),
    ),
    h(
      "div.row.ends",
      null,
      button([icon("bot"), t("home.practise")], () => create("bot"), ".wide"),
      choice(t("bot.level"), level, levels(), (level) => set({ level: /** @type {typeof home.level} */ (level) })),
    ),
    levelNote(level),
    button([icon("plus"), t("lobby.share")], () => create("shared"), ".plain"),
  );
}

function homeView() {
  const seats = [...home.seats].sort((a, b) => Number(b.your_turn) - Number(a.your_turn));
  return frame(home.variant, "Qwirkle", t("home.lead"), [
    seats[0]?.your_turn && h("a.tag.hot.due", { key: "due", href: roomUrl(seats[0].code) }, t("home.due")),
    startingView(),
    learnButtons(home.variant),
    seats.length > 0 &&
      h("section.card", { key: "rooms" }, h("h2", null, t("home.rooms")), h("ul.rooms", null, seats.map(roomLink))),
    findingView(),
    h("p.small-print", null, t("home.unofficial")),
  ]);
}

export function start() {
  const refresh = () =>
    heldSeats().then(
      (seats) => set({ seats }),
      () => {},
    );
  show(homeView);
  refresh();
  parts.refusals.load();
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("pageshow", () => set({ busy: false }));
}
