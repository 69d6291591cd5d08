// The cross beside a name in a list of members, and its question.
import { button, iconButton } from "../ui/controls.js";
import { closing, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { nameOf, t } from "../ui/words.js";

/** A player in the lobby can be asked to watch instead. A bot goes without a question, but only between games.
 * @type {(room: import("../net/session.js").Session, person: import("./members.js").Member) => Child} */
export function removeButton(room, person) {
  const [{ me, host, creator, phase }, { member }, name] = [room.view, person, nameOf(person)];
  const player = "played_by" in person ? person : null;
  const mayStand = phase === "lobby" && player?.played_by === member && !player.bot;
  const mayRemove = member !== creator && !(player?.bot && phase === "playing");
  if (member === me || (me !== host && player?.played_by !== me) || player?.left || !(mayStand || mayRemove))
    return null;
  const title = t("remove", { name });
  const [stand, remove] = [
    () => room.sendOnce({ type: "stand", member }),
    () => room.sendOnce({ type: "remove", member }),
  ];
  const notes = [
    t("remove.note"),
    phase === "playing" && player && !player.resigned && t("remove.playing"),
    room.view.seats.some((other) => other.played_by === member && other.member !== member) && t("remove.guests"),
  ];
  /** @param {() => void} close */
  const draw = (close) => [
    mayStand && button(t("stand", { name }), closing(close, stand)),
    mayRemove && [button(title, closing(close, remove), ".danger"), h("small", null, notes.filter(Boolean).join(" "))],
    button(t("cancel"), close, ".plain"),
  ];
  return iconButton("close", title, player?.bot ? remove : () => openDialog({ title: () => name, draw }));
}
