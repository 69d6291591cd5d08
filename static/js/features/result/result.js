// The end of a game, the evening's tally, and earlier games.
import { errorOf } from "../../net/api.js";
import { memberOf, playersOf, tallyOf } from "../../room/members.js";
import { download } from "../../room/records.js";
import { button, dots, icon, nameTag } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { dateOf } from "../../ui/times.js";
import { explain, listOf, nameOf, t } from "../../ui/words.js";
import { nextGameView, rematchButton } from "./rematch.js";

/** @import { Session } from "../../net/session.js" */

const GAMES_A_PAGE = 20;

/** @type {(room: Session, seats: (number | null)[]) => boolean} */
const isMe = ({ view: { yours }, tv }, seats) =>
  seats.length === 1 && seats[0] === yours[0] && yours.length === 1 && !tv;

/** @param {Wire.SeatView} player */
const finisherName = (player) => (player.left ? t("bot.for", { name: nameOf(player) }) : nameOf(player));

/** @type {(room: Session, result: Wire.ResultView) => string} */
function headline(room, { winners }) {
  if (!winners.length) return t("result.nobody");
  if (isMe(room, winners)) return t("result.you");
  const names = listOf(winners.map((seat) => nameOf(playersOf(room.view)[seat])));
  return t("result.winners", { names, count: winners.length });
}

/** With a `wayBack` to a circle, the next game is arranged there.
 * @type {(room: Session, result: Wire.ResultView, openReview: (game: number) => void, nextGame: Child, wayBack: Child) => VNode} */
export function resultView(room, result, openReview, nextGame, wayBack) {
  const [seats, { game }] = [playersOf(room.view), room.view];
  const best = Math.max(...seats.filter((seat) => !seat.resigned).map((seat) => seat.score));
  const leftAhead = seats.filter((seat) => seat.left && !seat.resigned && seat.score === best);
  const name = result.went_out === null ? "" : finisherName(seats[result.went_out]);
  const resigned = seats.filter((seat) => seat.resigned).map(nameOf);
  const why = [
    result.ending !== "resigned" &&
      t(`result.${result.ending}`, { name, form: isMe(room, [result.went_out]) ? "you" : "other" }),
    resigned.length > 0 && t("result.resigned", { names: listOf(resigned), count: resigned.length }),
    ...leftAhead.map((seat) => result.ending !== "abandoned" && t("result.left", { name: nameOf(seat) })),
  ];
  const next =
    wayBack || rematchButton(room) || nextGame || button(t("games"), () => openGames(room, openReview), ".wide");
  return h(
    "section.result",
    { "aria-label": t("status.over") },
    h("h2", null, result.winners.length > 0 && icon("crown"), h("span", { role: "alert" }, headline(room, result))),
    h("p", null, why.filter(Boolean).join(" ")),
    !room.tv &&
      h(
        "div.row",
        null,
        button(t("result.review"), () => openReview(game), ".wide"),
        next,
      ),
    !wayBack && nextGameView(room),
  );
}

/** @param {Wire.View} view */
export function tallyView(view) {
  const rows = [...view.tally].sort((a, b) => b.wins - a.wins || b.points - a.points);
  const heads = ["tally", "tally.wins", "tally.points"].map((key) => h("th", { scope: "col" }, t(key)));
  /** @param {Wire.TallyView} row */
  const rowView = (row) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        nameTag(memberOf(view, row.member) ?? row),
        row.left && h("small", null, t("player.left")),
      ),
      h("td", null, row.wins),
      h("td", null, row.points),
    );
  return h("table.tally", null, h("thead", null, h("tr", null, heads)), h("tbody", null, rows.map(rowView)));
}

/** @type {(room: Session, openReview: (game: number) => void) => void} */
export function openGames(room, openReview) {
  /** @type {Wire.GameSummary[] | null} */
  let games = null;
  let more = false;

  async function load(query = "") {
    more = false;
    try {
      /** @type {Wire.Games} */
      const page = await room.api(`/games${query}`);
      games = [...(games ?? []), ...page.games];
      more = page.games.length === GAMES_A_PAGE;
    } catch (thrown) {
      more = true;
      reply(explain(errorOf(thrown)), true);
    }
    redraw();
  }

  /** @param {Wire.GameSummary} game */
  const row = ({ number, variant, names, scores, winners, ending, resigned = [], left = [], finished_at }) =>
    h(
      "li",
      null,
      h("h3", null, t("games.number", { number }), " · ", t(`variant.${variant}`)),
      h("small", null, dateOf(finished_at), /^(agreed|abandoned)$/.test(ending) && ` · ${t(`games.${ending}`)}`),
      h(
        "p",
        null,
        names.map((name, seat) =>
          h(
            "span.tag",
            { class: { hot: winners.includes(seat) } },
            `${nameOf({ name })} ${scores[seat]}`,
            resigned.includes(seat) && ` · ${t("player.resigned")}`,
            left.includes(seat) && ` · ${t("player.left")}`,
          ),
        ),
      ),
      h(
        "div.row",
        null,
        button(t("result.review"), () => openReview(number), ".small"),
        button(t("games.download"), () => download(room, number), ".small"),
      ),
    );

  const loadMore = () => load(games ? `?before=${games[games.length - 1].number}` : "");
  const draw = () => [
    tallyOf(room.view).length > 0 && tallyView(room.view),
    games ? h("ol.past", null, games.map(row)) : !more && dots(),
    more && button(t("earlier"), loadMore, ".plain"),
  ];
  load();
  openDialog({ title: () => t("games"), draw });
}
