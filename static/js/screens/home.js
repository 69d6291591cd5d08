// The first screen: start a room, find one, or go back to one.
import { sampler } from "../board/pieces.js";
import { button, choice, field, form, icon } from "../core/controls.js";
import { all, h } from "../core/dom.js";
import { update } from "../core/state.js";
import { keep, randomId, recall } from "../core/storage.js";
import { explain, listOf, nameOf, t } from "../core/words.js";
import { api, enrol, errorOf, heldSeats, holdSeat, roomUrl, tidyCode } from "../net/api.js";
import { frame, gamePicker, learnButtons, levels, nameField, problem } from "./frame.js";

const home = {
  variant: /** @type {Variant} */ (recall("variant", "classic")),
  level: recall("level", "easy"),
  /** @type {Wire.RememberedSeat[]} */
  seats: [],
  needsPassword: false,
  busy: false,
  problems: { create: "", find: "" },
};

/** @param {Partial<typeof home>} changes */
function set(changes) {
  Object.assign(home, changes);
  update();
}

/** @param {string} name */
const input = (name) => /** @type {HTMLInputElement | undefined} */ (all(`input[name=${name}]`)[0]);

/** Goes to the room whose code `find` returns, or says why not. @type {(where: "create" | "find", find: () => Promise<string>) => Promise<void>} */
async function go(where, find) {
  if (home.busy) return;
  set({ busy: true, problems: { create: "", find: "" } });
  try {
    location.assign(roomUrl(await find()));
  } catch (thrown) {
    const error = errorOf(thrown);
    const needsPassword = home.needsPassword || error.code === "password_needed";
    set({ busy: false, needsPassword, problems: { ...home.problems, [where]: explain(error) } });
    input(where === "find" ? "code" : error.code.includes("password") ? "password" : "name")?.focus();
  }
}

/** @param {boolean} againstBot */
function create(againstBot) {
  const typed = input("name")?.value.trim() ?? "";
  if (!typed && !againstBot) {
    set({ problems: { create: t("name.missing"), find: "" } });
    return input("name")?.focus();
  }
  const { variant, level } = home;
  for (const [key, value] of Object.entries({ name: typed, variant, level })) keep(key, value);
  return go("create", async () => {
    const { code, token } = await enrol("rooms", {
      name: typed || t("home.me"),
      variant,
      password: input("password")?.value,
    });
    await holdSeat(code, token);
    for (const wish of againstBot ? [{ type: "add_bot", level }, { type: "start" }] : []) {
      await api(`rooms/${code}/commands`, { token, body: { ...wish, id: randomId() } });
    }
    return code;
  });
}

/** @param {string} typed */
function find(typed) {
  const code = tidyCode(typed);
  if (!code) return input("code")?.focus();
  const personal = typed.match(/#([\w-]+)/)?.[1];
  return go("find", async () => {
    /** @type {Wire.Door} */
    const door = await api(`rooms/${encodeURIComponent(code)}/door`);
    if (personal) await api(`rooms/${door.code}`, { token: personal }).then(() => holdSeat(door.code, personal));
    return door.code;
  });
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

function homeView() {
  const busy = { class: { busy: home.busy } };
  const seats = [...home.seats].sort((a, b) => Number(b.your_turn) - Number(a.your_turn));
  return frame(
    home.variant,
    "Qwirkle",
    t("home.lead"),
    // The list of rooms is below the fold on a phone.
    seats[0]?.your_turn && h("a.tag.hot.due", { key: "due", href: roomUrl(seats[0].code) }, t("home.due")),
    h(
      "section.card",
      { key: "create" },
      form(
        () => create(false),
        nameField(),
        gamePicker(home.variant, (variant) => set({ variant })),
        home.needsPassword &&
          field(t("home.password"), { name: "password", type: "password", autocomplete: "current-password" }),
        problem(home.problems.create),
        h("button.button.primary.big", busy, t("home.create")),
      ),
      h(
        "div.row",
        null,
        button([icon("bot"), t("home.practise")], () => create(true), ".wide"),
        choice(t("bot.level"), home.level, levels(), (level) => set({ level })),
      ),
    ),
    seats.length > 0 &&
      h("section.card", { key: "rooms" }, h("h2", null, t("home.rooms")), h("ul.rooms", null, seats.map(roomLink))),
    h(
      "section.card",
      { key: "find" },
      form(
        ({ code }) => find(code),
        h(
          "div.row.ends",
          null,
          field(t("home.code"), {
            name: "code",
            autocapitalize: "none",
            autocomplete: "off",
            spellcheck: "false",
            placeholder: t("home.code.note"),
          }),
          h("button.button", null, t("home.find")),
        ),
        problem(home.problems.find),
      ),
    ),
    learnButtons(home.variant),
    h("p.small-print", null, t("home.unofficial")),
  );
}

export function showHome() {
  const refresh = () =>
    heldSeats().then(
      (seats) => set({ seats }),
      () => {},
    );
  update({ screen: homeView });
  refresh();
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("pageshow", () => set({ busy: false }));
}
