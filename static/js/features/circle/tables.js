// The tables under way, and the invitations to them.
import { SEATS } from "../../room/members.js";
import { avatar, button, nameTag } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { nameOf, t } from "../../ui/words.js";
import { enter } from "./landing.js";
import { crown } from "./medals.js";

/** @import { CircleFeed } from "../../net/circle.js" */

/** Up to so many tables: in how many columns, and how large. */
const ON_TELEVISION = [[2, 2, 1.25], [3, 3, 1], [6, 3, 0.9], [9, 3, 0.68], [Infinity, 4, 0.65]]; // prettier-ignore

/** @param {Wire.CircleTable} table */
const hasSeat = ({ phase, seats }) => phase === "lobby" && seats.length < SEATS;

/** @param {Wire.CircleView} view */
export const stillPlaying = ({ tables }) => tables.filter(({ number, phase }) => number && phase === "playing").length;

/** With those that an earlier round has left behind. @param {Wire.CircleView} view */
export const unfinished = ({ tables }) =>
  tables.filter(({ number, round, phase }) => (number || round) && phase === "playing").length;

/** The full lobby that a new circle was made from, while its people move over. @param {Wire.CircleView} view */
export const firstLobby = ({ games, rounds, tables }) =>
  games || rounds
    ? undefined
    : tables.find(({ inside, phase, seats }) => inside && phase === "lobby" && seats.length === SEATS);

/** For an element of the class `circle-face`. @param {Wire.CircleMember | Wire.RowSeat} person */
export const faceOf = (person) => [avatar(person), nameTag(person)];

/** @param {VNode[]} tables */
export function tablesList(tables) {
  const [, columns, scale] = ON_TELEVISION.find(([most]) => tables.length <= most) ?? [];
  return h(
    "ul.circle-tables",
    { class: { many: tables.length > 3 }, style: { "--columns": columns, "--scale": `${scale}em` } },
    tables,
  );
}

/** @type {(table: Wire.CircleTable, mine: boolean, sits: boolean) => string} */
function wayTo({ phase, your_turn }, mine, sits) {
  if (mine) return your_turn ? "status.yours" : "circle.table.go";
  if (sits) return "door.join";
  return phase === "finished" ? "circle.table.see" : "circle.table.watch";
}

/** @param {Wire.RowSeat} seat */
const whyOut = ({ resigned, removed }) => (resigned ? "circle.gave_up" : removed ? "circle.removed" : "circle.left");

/** @type {(circle: CircleFeed, table: Wire.CircleTable) => VNode} */
function tableView(circle, table) {
  const { code, number, round, variant, phase, seats, turn, winners, seated, inside } = table;
  const unnumbered = round ? t("circle.table.earlier", { number: round }) : t(`variant.${variant}`);
  const title = number ? t("circle.table", { number }) : unnumbered;
  const sits = !inside && hasSeat(table) && !circle.tv;
  const mine = seated && phase !== "finished" && !circle.tv;
  const way = t(wayTo(table, mine, sits));
  const rows = seats.map((seat, place) =>
    h(
      "li.circle-face",
      { class: { turn: turn === place } },
      winners.includes(place) && h("span", { role: "img", "aria-label": t("circle.won") }, crown()),
      faceOf(seat),
      phase !== "lobby" && h("b", null, seat.score),
      (seat.left || seat.resigned) && h("small", null, t(whyOut(seat))),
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
  const { night } = circle.view;
  const tables = circle.view.tables.filter((table) => table !== firstLobby(circle.view));
  if (!tables.length) return null;
  const title =
    night && tables[0].number
      ? t(stillPlaying(circle.view) ? "circle.round" : "circle.round.over", { number: night.round })
      : t("circle.tables");
  return h(
    "section.card",
    { key: "tables" },
    h("h2", null, title),
    tablesList(tables.map((table) => tableView(circle, table))),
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
