// The tables under way, and the invitations to them.
import { button, icon, nameTag } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { nameOf, t } from "../../ui/words.js";
import { enter } from "./landing.js";

/** @import { CircleFeed } from "../../net/circle.js" */

const SEATS = 4;
/** Up to so many tables: in how many columns, and how large. */
const ON_TELEVISION = [[2, 2, 1.8], [4, 2, 1.3], [6, 3, 1.2], [9, 3, 0.9], [Infinity, 4, 0.85]]; // prettier-ignore

/** @param {Wire.CircleTable} table */
const hasSeat = ({ phase, seats }) => phase === "lobby" && seats.length < SEATS;

/** @param {Wire.CircleView} view */
export const stillPlaying = ({ tables }) => tables.filter(({ number, phase }) => number && phase === "playing").length;

/** @type {(table: Wire.CircleTable, mine: boolean, sits: boolean) => string} */
function wayTo({ phase, your_turn }, mine, sits) {
  if (mine) return your_turn ? "status.yours" : "circle.table.go";
  if (sits) return "door.join";
  return phase === "finished" ? "circle.table.see" : "circle.table.watch";
}

/** @type {(circle: CircleFeed, table: Wire.CircleTable) => VNode} */
function tableView(circle, table) {
  const { code, number, variant, phase, seats, turn, winners, seated, inside } = table;
  const title = number ? t("circle.table", { number }) : t(`variant.${variant}`);
  const sits = !inside && hasSeat(table) && !circle.tv;
  const mine = seated && phase !== "finished" && !circle.tv;
  const way = t(wayTo(table, mine, sits));
  const rows = seats.map((seat, place) =>
    h(
      "li",
      { "data-seat": place, class: { turn: turn === place } },
      nameTag(seat),
      winners.includes(place) && h("span", { role: "img", "aria-label": t("circle.won") }, icon("crown")),
      phase !== "lobby" && h("b", null, seat.score),
      (seat.left || seat.resigned) && h("small", null, t("circle.gave_up")),
    ),
  );
  const state = phase !== "playing" && h("small", null, t(`circle.table.${phase}`));
  const go = () => enter(circle, table, !sits);
  return h(
    "li.circle-table",
    { key: code, class: { own: mine } },
    h("h3", null, title, state),
    h("ol", null, rows),
    button(way, go, (mine && phase === "playing") || sits ? ".small.primary" : ".small", {
      "aria-label": `${way}: ${title}`,
    }),
  );
}

/** @param {CircleFeed} circle */
export function tablesView(circle) {
  const { tables, night } = circle.view;
  if (!tables.length) return null;
  const [, columns, scale] = ON_TELEVISION.find(([most]) => tables.length <= most) ?? [];
  const title = night && tables[0].number ? t("circle.round", { number: night.round }) : t("circle.tables");
  return h(
    "section.card.circle-tables",
    { key: "tables" },
    h("h2", null, title),
    h(
      "ul",
      { style: { "--columns": columns, "--scale": `${scale}em` } },
      tables.map((table) => tableView(circle, table)),
    ),
  );
}

/** @param {CircleFeed} circle */
export const invitationsView = (circle) =>
  circle.view.tables.map(
    (table) =>
      table.invited_by &&
      hasSeat(table) &&
      h(
        "div.prompt",
        { key: table.code },
        h("p", { role: "alert" }, t("circle.invites", { name: nameOf({ name: table.invited_by }) })),
        h(
          "div.row",
          null,
          button(t("door.join"), () => enter(circle, table, false), ".small.primary"),
          button(t("dismiss"), () => circle.send({ type: "decline", room: table.code }), ".small"),
        ),
      ),
  );
