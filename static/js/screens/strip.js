// The strip of a room's page where words go, so that they cover no piece.
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import * as parts from "./parts.js";

/** Trouble with the connection, or else the question that matters most. @param {import("../net/session.js").Session} room */
export function cardView(room) {
  if (room.link === "offline") return h("p.link", { role: "alert" }, t("link.offline"));
  if (room.link !== "parked" || room.ended) return parts.questions.loaded?.questionView(room);
  const resume = button(t("link.resume"), () => room.wake(), ".small.primary");
  return h("div.prompt", { role: "alert" }, h("p", null, t("link.parked")), resume);
}
