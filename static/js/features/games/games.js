// A person's games on the home page: what waits for them, what they missed, and the shelf with all the others.
import { errorOf } from "../../net/api.js";
import { homeFeed } from "../../net/home.js";
import { myApi } from "../../net/person.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { explain, t } from "../../ui/words.js";
import { boxView } from "./box.js";
import { circleView } from "./circles.js";
import { matterText } from "./wording.js";

/** @typedef {"finished" | "away"} Shelf */

/** What has been fetched besides the live list. @type {Record<Shelf, Wire.GameRows | null>} */
const fetched = { finished: null, away: null };
/** So many finished games are shown without a tap. */
const LATEST = 4;

const isOpen = { finished: false, away: false };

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
    if (away) reply(t("mine.put_away"));
  } catch (thrown) {
    complain(thrown);
  }
}

/** @type {(rows: Wire.GameRow[], isAway?: boolean) => VNode[]} */
const boxes = (rows, isAway = false) => rows.map((row) => boxView(row, isAway, putAway));

/** @param {Wire.Matter} removal */
function removalView(removal) {
  const takeNote = () => myApi(`/removals/${removal.place}`, { method: "DELETE" }).catch(complain);
  const text = h("p.wide", null, matterText(removal));
  return h("li.removal.row", { key: removal.place }, text, button(t("mine.noted"), takeNote, ".small"));
}

/** @type {(title: string, kind: "calls" | "shelf", items: VNode[]) => Child} */
const groupView = (title, kind, items) =>
  items.length > 0 &&
  h("div.group", { key: title }, h("h3", null, t(title, { count: items.length })), h(`ul.${kind}`, null, items));

/** @type {(shelf: Shelf, rows: Wire.GameRows | null) => VNode} */
function foldView(shelf, rows) {
  /** @param {any} event */
  function ontoggle(event) {
    isOpen[shelf] = event.target.open;
    if (isOpen.away && shelf === "away") fetchMore(shelf, null);
    redraw();
  }
  return h(
    "details",
    { key: shelf, ontoggle },
    h("summary", null, t(`mine.${shelf}`)),
    isOpen[shelf] && rows && h("ul.shelf", null, boxes(rows.games, shelf === "away")),
    rows?.more && button(t("earlier"), () => fetchMore(shelf, rows), ".plain.small"),
  );
}

/** The live first page, and whatever was fetched beyond it. @param {Wire.Home} home */
function finishedOf({ games, finished, more }) {
  const live = new Set([...games, ...finished].map((row) => row.code));
  const older = fetched.finished?.games.filter((row) => !live.has(row.code)) ?? [];
  return {
    games: [...finished.filter((row) => !row.call && !row.news), ...older],
    more: fetched.finished ? fetched.finished.more : more,
  };
}

let [putAwayBefore, connection] = [0, 0];

/** Any device may put a game away or bring it back, and so may a move. @param {Wire.Home} home */
export function follow({ away, games, finished }) {
  if (connection !== homeFeed.connections) [fetched.finished, putAwayBefore] = [null, 0];
  connection = homeFeed.connections;
  const codes = new Set([...games, ...finished].map((row) => row.code));
  const hasChanged = away !== putAwayBefore || fetched.away?.games.some((row) => codes.has(row.code));
  if (!away) [isOpen.away, fetched.away] = [false, null];
  if (isOpen.away && hasChanged) fetchMore("away", null);
  putAwayBefore = away;
}

/** @type {(home: Wire.Home, startGame: Child) => VNode} */
export function gamesView(home, startGame) {
  const { circles, removals, away } = home;
  const games = home.games.filter((row) => !row.gave_way);
  const [all, finished] = [[...games, ...home.finished], finishedOf(home)];
  const calls = all.filter((row) => row.call).sort(byClock);
  const news = all.filter((row) => row.news && !row.call);
  const others = games.filter((row) => !row.call && !row.news);
  const [latest, earlier] = [finished.games.slice(0, LATEST), finished.games.slice(LATEST)];
  const [inviting, quiet] = [true, false].map((is) => circles.filter((circle) => Boolean(circle.invited_by) === is));
  return h(
    "section.my-games",
    { key: "games" },
    h("div.row", null, h("h2.wide", null, t("mine")), startGame),
    groupView("mine.calls", "calls", [...inviting.map(circleView), ...boxes(calls)]),
    groupView("mine.news", "calls", [...removals.map(removalView), ...boxes(news)]),
    groupView("mine.circles", "calls", quiet.map(circleView)),
    groupView("mine.others", "shelf", boxes(others)),
    groupView("mine.latest", "shelf", boxes(latest)),
    !games.length && !home.finished.length && !away && h("p.idle", null, t("mine.idle")),
    (earlier.length > 0 || finished.more) && foldView("finished", { ...finished, games: earlier }),
    away > 0 && foldView("away", fetched.away),
  );
}

/** As on the server's agenda: a clock that runs, and then whatever has waited longest.
 * @type {(a: Wire.GameRow, b: Wire.GameRow) => number} */
const byClock = (a, b) => Number(!a.deadline) - Number(!b.deadline) || (a.deadline ?? a.at) - (b.deadline ?? b.at);
