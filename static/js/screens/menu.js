// Everything that is seldom needed, kept off the table.
import { askToLeave, openWaysOut, seatsInPlay } from "../features/leaving/leaving.js";
import { openPeople } from "../features/people/people.js";
import { prepare, switchView } from "../features/push/push.js";
import { remedies } from "../features/questions/questions.js";
import { openGames } from "../features/result/result.js";
import { openSettings, preference } from "../features/settings/settings.js";
import { paceOffers } from "../features/slow/slow.js";
import { ROOT } from "../net/api.js";
import { houseRules } from "../room/sentences.js";
import { toggle } from "../ui/controls.js";
import { menuItem, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { listOf, t } from "../ui/words.js";
import { openReview, waysToLearn } from "./frame.js";
import * as parts from "./parts.js";
import { nudge } from "./strip.js";

/** @import { Session } from "../net/session.js" */
/** @import { Offer } from "../features/questions/questions.js" */

/** What can be done about this very turn. @type {(room: Session) => Offer[]} */
function offers(room) {
  const { take_back, yours } = room.view;
  const found = [...remedies(room, () => nudge(room)), ...paceOffers(room)];
  if (take_back?.request === null && yours.includes(take_back.seat)) {
    found.unshift(["take_back", () => room.sendOnce({ type: "ask_take_back" })]);
  }
  return found;
}

/** @param {Wire.View} view */
const hasPast = ({ game, turn }) => game > (turn ? 1 : 0);

/** @type {(room: Session, invite: import("../features/invite/invite.js").Invite, showTurns: () => void) => void} */
export function openMenu(room, invite, showTurns) {
  invite.load();
  prepare();
  const review = (/** @type {number} */ game) => openReview(room, game);
  const openInvite = () =>
    openDialog({
      title: () => t("invite"),
      draw: (close) => [invite.view(), parts.gathering.loaded?.lastingView(room, close)],
    });
  const television = () => toggle(t("tv"), room.tv, (tv) => room.beTelevision(tv));

  /** @param {() => void} close */
  function draw(close) {
    const { view } = room;
    const rules = houseRules(view);
    /** @type {(label: string, act: () => unknown, kind?: string) => VNode} */
    const item = (label, act, kind) => menuItem(close, label, act, kind);
    return [
      h(
        "div.menu",
        null,
        offers(room).map(([label, act]) => item(label, act, label === "take_back" ? ".primary" : "")),
        view.phase !== "lobby" && item("history", showTurns),
        hasPast(view) && item("games", () => openGames(room, review)),
        item("people", () => openPeople(room)),
        item("invite", openInvite),
        waysToLearn(view.variant).map(([, label, open]) => item(label, open)),
        item("settings", () => openSettings(television)),
        item("device.add", () => parts.devices.use((devices) => devices.addDevice())),
        parts.gathering.loaded?.circleButton() || h("a.button", { href: ROOT }, t("home")),
        seatsInPlay(view).length
          ? item("ways_out", () => openWaysOut(room), ".danger")
          : item("leave", () => askToLeave(room), ".danger"),
      ),
      h("div.settings", null, switchView(), preference("marks")),
      rules.length > 0 && h("p.event", null, `${t("rules")}: ${listOf(rules)}`),
    ];
  }
  openDialog({ title: () => t("menu"), draw });
}
