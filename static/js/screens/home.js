// The first screen: start a room, find one, or go back to one.
import { sampler } from "../board/pieces.js";
import { follow as followGames, gamesView } from "../features/games/games.js";
import { PUZZLE_HASH, puzzleCard } from "../features/puzzle/card.js";
import { ROOT, address, api, errorOf, isPassing, roomUrl } from "../net/api.js";
import { homeFeed } from "../net/home.js";
import { sendOnArrival } from "../net/outbox.js";
import { confirmSecret, enrol, hasWorked, restoreSecret, secret } from "../net/person.js";
import { hearOfMe, keepName, nameBox } from "../room/me.js";
import { nameField } from "../room/own-face.js";
import { levels, usualLevel } from "../room/levels.js";
import { TextBox, avatar, button, choice, dots, form, icon, iconButton, problem } from "../ui/controls.js";
import { all, h } from "../ui/dom.js";
import { redraw, show } from "../ui/frames.js";
import { Part } from "../ui/lazy.js";
import { noticeView, standingView } from "../ui/notices.js";
import { retry } from "../ui/retry.js";
import { keepOnlyNotificationsOf } from "../ui/stale-notifications.js";
import { keep, keysOf, recall } from "../ui/storage.js";
import { countInTab } from "../ui/tab.js";
import { explain, t } from "../ui/words.js";
import { asking } from "./door.js";
import { codeBox, find, findingView, leadsToPerson } from "./finding.js";
import { gamePicker, learnButtons, pacePicker } from "./frame.js";
import { realBrowserOffer } from "./in-app.js";
import { attendDoors } from "./knocks.js";
import * as parts from "./parts.js";

/** @typedef {"friends" | "bot" | "shared"} Company */

const home = {
  variant: /** @type {Variant} */ (recall("variant", "classic")),
  level: usualLevel(),
  pace: /** @type {Wire.View["pace"]} */ ("now"),
  /** What was being started when the server asked for its password. @type {Company | null} */
  stopped: null,
  /** The code that creating a room would be refused with. Undefined until the server has said. @type {string | null | undefined} */
  obstacle: hasWorked() ? null : undefined,
  busy: false,
  /** Worded when it is drawn, since the language may change. */
  trouble: () => "",
};
const password = new TextBox();
const again = new Part(() => import("../features/invite/again.js"), { styles: ["links"] });
const menu = new Part(() => import("./home-menu.js"), { styles: ["dialog"], words: ["settings", "reach"] });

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
    return set({ trouble: () => t("name.missing") });
  }
  const { variant, level } = home;
  keep("variant", variant);
  keep("level", level);
  set({ busy: true, trouble: () => "" });
  try {
    const name = nameBox.text || t("home.me");
    const { code } = await enrol("rooms", {
      name,
      variant,
      pace: company === "friends" ? home.pace : "now",
      password: password.text || undefined,
    });
    await keepName();
    if (company === "bot") sendOnArrival(code, [{ type: "add_bot", level }, { type: "start" }]);
    if (company === "shared") keep(`sharing:${code}`, true);
    location.assign(roomUrl(code));
  } catch (thrown) {
    const error = errorOf(thrown);
    const guarded = error.code.includes("password");
    if (error.code === "invite_needed") set({ obstacle: error.code });
    set({ busy: false, stopped: guarded ? company : home.stopped, trouble: () => explain(error) });
    (guarded ? password : nameBox).focus();
  }
}

function startingView() {
  const { variant, stopped, busy } = home;
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || !stopped) return;
    event.preventDefault();
    create(stopped);
  }
  return h(
    "section.card.starting",
    { key: "create", tabindex: -1, "aria-label": t("mine.new") },
    form(
      () => create("friends"),
      gamePicker(variant, (variant) => set({ variant })),
      pacePicker(home.pace, (pace) => set({ pace })),
      nameField(),
      stopped && password.view(t("home.password"), { type: "password", autocomplete: "current-password", onkeydown }),
      problem(home.trouble()),
      h("button.button.primary.big", { class: { busy } }, t("home.create")),
    ),
  );
}

/** Games that need no link. */
function aloneView() {
  const pick = (/** @type {string} */ level) => set({ level: /** @type {typeof home.level} */ (level) });
  return h(
    "div.row.alone",
    null,
    button([icon("bot"), t("home.practise")], () => create("bot")),
    choice(t("bot.level"), home.level, levels(), pick),
    button([icon("plus"), t("lobby.share")], () => create("shared")),
  );
}

/** @param {Wire.Me} me */
function recoveryOffer(me) {
  if (me.recovery_at || me.devices.length > 1 || recall("recovery-declined", false)) return null;
  function decline() {
    keep("recovery-declined", true);
    redraw();
  }
  const accept = () => parts.devices.use((devices) => devices.openRecovery());
  return h(
    "div.row.ends.keepsake",
    null,
    button([icon("link"), t("recovery.offer")], accept, ".plain"),
    iconButton("close", t("dismiss"), decline),
  );
}

const openPuzzle = () => parts.puzzle.use((puzzle) => puzzle.openPuzzle());

const privateView = () =>
  h("section.card", { key: "private" }, h("h2", null, t("home.private")), h("p", null, t("home.private.note")));

/** All that a newcomer needs to know. */
function ideasView() {
  /** @type {Wire.Look[]} */
  const looks = [
    { animal: "fox", colour: "sky" },
    { animal: "frog", colour: "rose" },
    { animal: "owl", colour: "lime" },
  ];
  const pictures = {
    game: sampler(home.variant, 3),
    link: icon("link"),
    people: looks.map((look) => avatar({ look })),
  };
  return h(
    "ol.ideas",
    null,
    Object.entries(pictures).map(([step, picture]) => h("li", null, h("span", null, picture), t(`home.step.${step}`))),
  );
}

function goToStart() {
  const [card] = all(".starting", document);
  card?.focus({ preventScroll: true });
  card?.scrollIntoView();
}

function homeView() {
  const { home: kept, trouble } = homeFeed;
  const known = kept?.me.name ? kept : null;
  const isOpen = home.obstacle !== "invite_needed";
  const openMenu = () => menu.use((module) => module.openMenu());
  const startGame = isOpen && button([icon("plus"), t("mine.new")], goToStart, ".small.new-game");
  return h(
    "main.entry.home",
    { tabindex: -1, class: { known } },
    h("div.corner", null, iconButton("menu", t("menu"), openMenu)),
    h(
      "header.hero",
      null,
      sampler(home.variant, known ? 3 : 6),
      h("h1", null, "Qwirkle"),
      !known && [h("p", null, t("home.lead")), isOpen && ideasView()],
    ),
    h(
      "div.own",
      null,
      trouble && parts.refusals.loaded && h("p.caution", { role: "status" }, explain(trouble)),
      again.loaded?.againView(),
      known && [gamesView(known, startGame), !trouble && realBrowserOffer()],
    ),
    h(
      "div.ways",
      null,
      home.obstacle === undefined
        ? dots()
        : [
            isOpen ? [startingView(), aloneView()] : privateView(),
            learnButtons(home.variant),
            puzzleCard(openPuzzle),
            findingView(),
          ],
      known && !trouble && !realBrowserOffer() && recoveryOffer(known.me),
      h("p.small-print", null, t("home.unofficial")),
    ),
    h("div.notices", null, standingView(), noticeView()),
  );
}

function clearNotifications() {
  const { games = [], finished = [] } = homeFeed.home ?? {};
  keepOnlyNotificationsOf([...games, ...finished].flatMap((row) => (row.call || row.news ? row.code : [])));
}

/** A link's secret leaves the address at once. It waits in the code's box, where a failure is explained. */
function followLink() {
  if (location.hash === PUZZLE_HASH) {
    history.replaceState(history.state, "", ROOT);
    openPuzzle();
  }
  if (!leadsToPerson(location.hash)) return;
  codeBox.set(location.href);
  history.replaceState(history.state, "", ROOT);
  find(false);
}

async function askAdmission() {
  /** @type {Wire.Admission | null} */
  const admission = await api("admission", { token: secret() }).catch(() => null);
  address.isLasting = admission?.lasting ?? true;
  set({ obstacle: admission?.obstacle ?? null });
}

async function recognise() {
  const before = secret();
  const [{ seats }] = await Promise.all([api("seats"), restoreSecret()]);
  const hasOldSeats = seats.length > 0 || keysOf("seat:").length > 0;
  if (hasOldSeats) await (await parts.adoption.load()).adoptOldSeats(seats);
  if (hasWorked()) confirmSecret(secret());
  if (secret() !== before) askAdmission();
  if (secret() !== before || (hasOldSeats && !homeFeed.home)) homeFeed.reconnect();
}

/** @param {{type: string}} message */
function hear(message) {
  const [known, isNewAddress] = [homeFeed.home, message.type === "address"];
  if (isNewAddress) askAdmission();
  if (!known || !(isNewAddress || message.type === "home")) return;
  hearOfMe(known.me);
  countInTab(known.matters);
  followGames(known);
  clearNotifications();
  parts.choices.load();
  parts.push.load().then((push) => push.attend());
  if (known.me.owner || keysOf("invited:").length) again.load().then(({ look }) => look(known, isNewAddress));
}

export async function start() {
  if (recall("asking:me", null)) await (await asking.load()).waitForAnswer("me", home.variant);
  show(homeView);
  parts.refusals.load();
  attendDoors();
  askAdmission();
  homeFeed.follow(hear);
  followLink();
  retry(recognise, (thrown) => isPassing(errorOf(thrown))).catch(() => {}); // The feed tells of any trouble.
  setInterval(() => document.hidden || redraw(), 5000); // For "5 minutes ago", and the time left.
  document.addEventListener("visibilitychange", clearNotifications);
  addEventListener("hashchange", followLink);
  addEventListener("pageshow", () => set({ busy: false }));
}
