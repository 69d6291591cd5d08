// What comes after a game: anyone proposes the rematch, players may sit out, and watchers queue for their seats.
import { isMissed, namesOf } from "../../room/members.js";
import { isReader } from "../../room/sentences.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { listOf, nameOf, t } from "../../ui/words.js";

/** @import { Session } from "../../net/session.js" */

/** @param {Session} room */
export function rematchButton(room) {
  const { rematch, me, yours, seats } = room.view;
  if (!yours.length || rematch?.agreed.includes(me) || yours.every((seat) => seats[seat].sits_out)) return null;
  return button(t("result.rematch"), () => room.sendOnce({ type: "propose_rematch" }), ".primary.wide");
}

/** @param {Wire.View} view */
function sentences(view) {
  const { rematch, queue, me, seats } = view;
  const resting = seats.filter((player) => player.sits_out).map(({ member }) => member);
  const others = resting.filter((member) => !isReader(view, member));
  const awaited = rematch?.waiting_for.includes(me);
  const keen = rematch?.agreed.filter((member) => !resting.includes(member)) ?? [];
  const gone = seats.filter((player) => keen.includes(player.member) && isMissed(view, player));
  return [
    awaited && keen.length > 0 && t("rematch.wanted", { names: namesOf(view, keen), count: keen.length }),
    rematch && !awaited && t("rematch.waiting", { names: namesOf(view, rematch.waiting_for) }),
    gone.length > 0 && t("rematch.gone", { names: listOf(gone.map(nameOf)), count: gone.length }),
    resting.length > others.length && t("rematch.resting.you"),
    others.length > 0 && t("rematch.resting", { names: namesOf(view, others) }),
    queue.length > 0 && t("rematch.queue", { names: namesOf(view, queue) }),
  ].filter(Boolean);
}

/** For a player who has waited long enough. @param {Session} room */
function goOnButton(room) {
  const { rematch, me, yours } = room.view;
  if (!yours.length || !rematch?.agreed.includes(me) || (rematch.go_on_at ?? Infinity) > room.now()) return null;
  const label = t("rematch.without", { names: namesOf(room.view, rematch.waiting_for) });
  return button(label, () => room.sendOnce({ type: "rematch_without" }), ".small.primary", { key: "without" });
}

/** @param {Session} room */
export function nextGameView(room, offersChanges = true) {
  const { view } = room;
  const { seats, yours, me, host, queue, rematch } = view;
  /** @param {Wire.SeatView} player */
  function sitOut({ member, sits_out, ...player }) {
    const wish = sits_out ? "rematch.in" : "rematch.out";
    const label = t(yours.length > 1 ? `${wish}.as` : wish, { name: nameOf(player) });
    const flip = () => room.sendOnce({ type: "sit_out", member, out: !sits_out });
    return button(label, flip, sits_out ? ".small" : ".small.plain", { key: member });
  }
  const mine = yours.map((seat) => seats[seat]);
  const maySitOut = queue.length > 0 || rematch || mine.some((player) => player.sits_out);
  const ways = [
    goOnButton(room),
    maySitOut && mine.map(sitOut),
    offersChanges &&
      me === host &&
      button(t("rematch.change"), () => room.sendOnce({ type: "rematch" }), ".small.plain"),
  ];
  return [h("p.next-game", { role: "status" }, sentences(view).join(" ")), !room.tv && h("div.row.ways", null, ways)];
}
