// A person's games on the home page: those under way, and folded beneath them those that are finished or put away.
import { sampler } from "../../board/pieces.js";
import { errorOf, roomUrl } from "../../net/api.js";
import { homeFeed } from "../../net/home.js";
import { myApi } from "../../net/person.js";
import { button, icon, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { ago, dateOf } from "../../ui/times.js";
import { explain, listOf, nameOf, t } from "../../ui/words.js";

/** @typedef {"finished" | "away"} Shelf */

/** What has been fetched besides the live list. @type {Record<Shelf, Wire.GameRows | null>} */
const fetched = { finished: null, away: null };

/** @param {unknown} thrown */
const complain = (thrown) => reply(explain(errorOf(thrown)), true);

/** @type {(shelf: Shelf, before: Wire.GameRows | null) => Promise<void>} */
async function fetchMore(shelf, before) {
  try {
    /** @type {Wire.GameRows} */
    const page = await myApi(`/games?shelf=${shelf}${before ? `&after=${before.more}` : ""}`);
    fetched[shelf] = { games: [...(before?.games ?? []), ...page.games], more: page.more };
    redraw();
  } catch (thrown) {
    complain(thrown);
  }
}

/** @type {(code: string, away: boolean) => Promise<void>} */
async function putAway(code, away) {
  try {
    await myApi(`/games/${code}`, { body: { away } });
    if (fetched.finished) fetched.finished.games = fetched.finished.games.filter((row) => row.code !== code);
    await fetchMore("away", null);
    if (away) reply(t("mine.put_away"));
  } catch (thrown) {
    complain(thrown);
  }
}

/** @param {Wire.GameRow} row */
function stateOf({ phase, seats, yours, turn, waiting, winners, put_off }) {
  if (phase === "finished") {
    const names = listOf(winners.map((seat) => nameOf(seats[seat])));
    return winners.length ? t("mine.won", { names, count: winners.length }) : t("mine.nobody");
  }
  if (put_off) return t("mine.put_off");
  if (waiting && turn !== null && yours.includes(turn)) return t("status.yours");
  if (waiting) return t("mine.asked");
  return turn === null ? t("mine.lobby") : t("status.theirs", { name: nameOf(seats[turn]) });
}

/** @type {(row: Wire.GameRow, away?: boolean) => VNode} */
function rowView(row, away = false) {
  const { code, variant, phase, seats, waiting, at, unread } = row;
  const names = listOf(seats.map(nameOf)) || t(`variant.${variant}`);
  const scores = seats.map((seat) =>
    h(
      "span",
      null,
      h("bdi", { translate: "no" }, nameOf(seat)),
      phase !== "lobby" && [" ", h("b", null, seat.score)],
      seat.resigned && ` (${t("mine.resigned")})`,
      " ",
    ),
  );
  const facts = [
    h("span.tag", { class: { hot: waiting } }, stateOf(row)),
    " ",
    phase === "finished" ? dateOf(at) : ago(homeFeed.now() - at),
    unread > 0 && h("span.tag", null, icon("chat"), unread, h("span.spoken", null, " ", t("mine.unread"))),
  ];
  return h(
    "li",
    { key: code },
    h(
      "a.room",
      { href: roomUrl(code) },
      sampler(variant, 1),
      h("span", null, h("span.players-line", null, scores), h("small", null, facts)),
    ),
    iconButton(away ? "undo" : "close", t(away ? "mine.restore" : "mine.hide", { names }), () => putAway(code, !away)),
  );
}

/** @type {(shelf: Shelf, rows: Wire.GameRows | null) => VNode} */
function shelfView(shelf, rows) {
  const ontoggle = (/** @type {any} */ event) => event.target.open && shelf === "away" && fetchMore(shelf, null);
  return h(
    "details",
    { key: shelf, ontoggle },
    h("summary", null, t(`mine.${shelf}`)),
    rows?.games.length === 0 && h("small", null, t("mine.none")),
    h(
      "ul.rooms",
      null,
      rows?.games.map((row) => rowView(row, shelf === "away")),
    ),
    rows?.more && button(t("earlier"), () => fetchMore(shelf, rows), ".plain.small"),
  );
}

/** The live first page, and whatever was fetched beyond it. @param {Wire.Home} home */
function finishedOf({ games, finished, more }) {
  const live = new Set([...games, ...finished].map((row) => row.code));
  const older = fetched.finished?.games.filter((row) => !live.has(row.code)) ?? [];
  return { games: [...finished, ...older], more: fetched.finished ? fetched.finished.more : more };
}

/** @param {Wire.Home} home */
export const gamesView = (home) =>
  h(
    "section.card.my-games",
    { key: "games" },
    h("h2", null, t("mine")),
    home.games.length
      ? h(
          "ul.rooms",
          null,
          home.games.map((row) => rowView(row)),
        )
      : h("small", null, t("mine.idle")),
    home.finished.length > 0 && shelfView("finished", finishedOf(home)),
    shelfView("away", fetched.away),
  );
