// For a host whose server has another address than last time: the one link that brings everybody back.
import { ROOT, api } from "../../net/api.js";
import { secret } from "../../net/person.js";
import { iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { linkView } from "../../ui/link.js";
import { keep, recall } from "../../ui/storage.js";
import { listOf, nameOf, t } from "../../ui/words.js";

/** @typedef {{code: string, path: string, names: string[]}} Place */

/** @type {(Place & {url: string}) | null} */
let offer = null;
/** The place whose link was last asked for. */
let asked = "";

/** The circle, or else the latest room with friends in it. @type {(home: Wire.Home) => Place | undefined} */
function lastPlace({ circles, games, finished }) {
  const circle = circles.find(({ id }) => id === recall("last-circle", "")) ?? circles[0];
  if (circle) return { code: circle.code, path: `circles/${circle.id}`, names: [nameOf(circle)] };
  return [...games, ...finished]
    .sort((a, b) => b.at - a.at)
    .map(({ code, seats, yours }) => {
      const friends = seats.filter(({ bot, left }, seat) => !bot && !left && !yours.includes(seat));
      return { code, path: `rooms/${code}`, names: friends.map(nameOf) };
    })
    .find(({ names }) => names.length);
}

/** @type {(home: Wire.Home, isNewAddress: boolean) => Promise<void>} */
export async function look(home, isNewAddress) {
  const place = lastPlace(home);
  if (!place || (place.code === asked && !isNewAddress)) return;
  asked = place.code;
  /** @type {Wire.Link | null} */
  const link = await api(`${place.path}/invite?page=${encodeURIComponent(ROOT)}`, { token: secret() }).catch(
    () => null,
  );
  // An owner who plays through the tunnel has a browser that remembers no earlier link.
  const before = recall(`invited:${place.code}`, "");
  const isNew =
    link?.reach === "world" && !link.renewing && (before ? before !== link.url : home.me.owner && !link.lasting);
  offer = isNew ? { ...place, url: link.url } : null;
  redraw();
}

export function againView() {
  if (!offer) return null;
  const { code, names, url } = offer;
  function dismiss() {
    keep(`invited:${code}`, url);
    offer = null;
    redraw();
  }
  return h(
    "section.card",
    { key: "again" },
    h(
      "div.row.ends",
      null,
      h("h2.wide", null, t("again.title", { names: listOf(names) })),
      iconButton("close", t("dismiss"), dismiss),
    ),
    h("p", null, t("again.note")),
    linkView(t("again.link"), url),
  );
}
