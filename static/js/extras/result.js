// The end of a game, the evening's tally, and earlier games.
import { button, dots, icon, nameTag } from "../core/controls.js";
import { create, h } from "../core/dom.js";
import { whenLoaded } from "../core/lazy.js";
import { state, update } from "../core/state.js";
import { listOf, nameOf, t } from "../core/words.js";
import { roomApi, sendOnce } from "../net/session.js";
import { nextGameButton, openRoomDialog } from "./people.js";

const GAMES_A_PAGE = 20;

/** @param {number} game */
const review = (game) => whenLoaded(import("../review/review.js"), (module) => module.openReview(game));

/** @param {number} game */
export function download(game) {
  whenLoaded(roomApi(`/games/${game}/record`), (record) => {
    const href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: "application/json" }));
    Object.assign(create("a"), { href, download: `qwirkle-game-${game}.json` }).click();
  });
}

/** @type {(view: Wire.View, seats: (number | null)[]) => boolean} */
const isMe = ({ yours }, seats) => seats.length === 1 && seats[0] === yours[0] && yours.length === 1 && !state.tv;

/** @type {(view: Wire.View, result: Wire.ResultView) => string} */
export function headline(view, { winners }) {
  if (isMe(view, winners)) return t("result.you");
  return t("result.winners", { names: listOf(winners.map((seat) => nameOf(view.seats[seat]))), count: winners.length });
}

/** @type {(view: Wire.View, result: Wire.ResultView) => VNode} */
export function resultView(view, result) {
  const { seats } = view;
  const name = result.went_out === null ? "" : nameOf(seats[result.went_out]);
  const next =
    view.me === view.host
      ? button(t("result.rematch"), () => sendOnce({ type: "rematch" }), ".primary.wide")
      : nextGameButton(view);
  return h(
    "section.result",
    { "aria-label": t("status.over") },
    h("h2", null, icon("crown"), h("span", null, headline(view, result))),
    h("p", null, t(`result.${result.ending}`, { name, form: isMe(view, [result.went_out]) ? "you" : "other" })),
    !state.tv &&
      h(
        "div.row",
        null,
        button(t("result.review"), () => review(view.game), ".wide"),
        next || button(t("games"), openGames, ".wide"),
      ),
    !state.tv && !next && h("small", null, t("result.host")),
  );
}

/** @param {Wire.View} view */
export function tallyView({ tally, seats, watchers }) {
  const rows = [...tally].sort((a, b) => b.wins - a.wins || b.points - a.points);
  const person = (/** @type {Wire.TallyView} */ row) =>
    [...seats, ...watchers].find(({ member }) => member === row.member) ?? row;
  return h(
    "table.tally",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        ["tally", "tally.wins", "tally.points"].map((key) => h("th", { scope: "col" }, t(key))),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((row) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, nameTag(person(row))),
          h("td", null, row.wins),
          h("td", null, row.points),
        ),
      ),
    ),
  );
}

export function openGames() {
  /** @type {Wire.GameSummary[] | null} */
  let games = null;
  let more = false;
  const load = (query = "") =>
    whenLoaded(roomApi(`/games${query}`), (/** @type {Wire.Games} */ page) => {
      games = [...(games ?? []), ...page.games];
      more = page.games.length === GAMES_A_PAGE;
      update();
    });
  /** @param {Wire.GameSummary} game */
  const row = ({ number, variant, names, scores, winners }) =>
    h(
      "li",
      null,
      h("h3", null, t("games.number", { number }), " · ", t(`variant.${variant}`)),
      h(
        "p",
        null,
        names.map((name, seat) =>
          h("span.tag", { class: { hot: winners.includes(seat) } }, `${nameOf({ name })} ${scores[seat]}`),
        ),
      ),
      h(
        "div.row",
        null,
        button(t("result.review"), () => review(number), ".small"),
        button(t("games.download"), () => download(number), ".small"),
      ),
    );
  load();
  openRoomDialog("games", (view) => [
    tallyView(view),
    games ? h("ol.past", null, games.map(row)) : dots(),
    more && button(t("earlier"), () => load(`?before=${games?.[games.length - 1].number}`), ".plain"),
  ]);
}
