// The evening's tally, and earlier games.
import { errorOf } from "../../net/api.js";
import { memberOf, tallyOf } from "../../room/members.js";
import { download } from "../../room/records.js";
import { button, dots, icon, nameTag } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { reply } from "../../ui/notices.js";
import { dateOf } from "../../ui/times.js";
import { explain, nameOf, t } from "../../ui/words.js";
import { faceOf } from "./outcome.js";

/** @import { Session } from "../../net/session.js" */

const GAMES_A_PAGE = 20;

/** The key of the dialog's name. @param {Wire.View} view */
export const gamesLabel = (view) => (view.circle ? "games.here" : "games");

/** @param {Wire.View} view */
export function tallyView(view) {
  const rows = [...view.tally].sort((a, b) => b.wins - a.wins || b.points - a.points);
  const heads = ["tally", "tally.wins", "tally.points"].map((key) => h("th", { scope: "col" }, t(key)));
  /** @param {Wire.TallyView} row */
  function rowView(row) {
    const person = memberOf(view, row.member) ?? row;
    const face = "look" in person ? faceOf(person) : h("span.avatar");
    const name = h("span", null, nameTag(person), row.left && h("small", null, t("tally.gone")));
    const who = h("th", { scope: "row" }, h("div", null, face, name));
    return h("tr", null, who, h("td", null, row.wins), h("td", null, row.points));
  }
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
  const row = ({
    number,
    variant,
    players = [],
    scores,
    winners,
    ending,
    resigned = [],
    removed = [],
    practice,
    finished_at,
  }) =>
    h(
      "li",
      null,
      h("h3", null, t("games.number", { number }), " · ", t(`variant.${variant}`)),
      h(
        "small",
        null,
        dateOf(finished_at),
        /^(agreed|abandoned)$/.test(ending) && ` · ${t(`games.${ending}`)}`,
        practice && ` · ${t("games.practice")}`,
      ),
      h(
        "p",
        null,
        players.map((player, seat) =>
          h(
            "span.tag",
            { class: { hot: winners.includes(seat) } },
            winners.includes(seat) && h("span", { role: "img", "aria-label": t("result.winner") }, icon("crown")),
            `${nameOf(player)} `,
            h("b", null, scores[seat]),
            resigned.includes(seat) && ` · ${t("player.resigned")}`,
            player.left && ` · ${t(removed.includes(seat) ? "player.removed" : "player.left")}`,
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
  openDialog({ title: () => t(gamesLabel(room.view)), draw });
}
