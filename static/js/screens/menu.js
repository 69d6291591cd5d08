// A room's menu: six entries at most, and none that stands on the screen behind it.
import { askToLeave, openWaysOut, seatsInPlay } from "../features/leaving/leaving.js";
import { openPeople } from "../features/people/people.js";
import { prepare, switchView } from "../features/push/push.js";
import { remedies } from "../features/questions/questions.js";
import { gamesLabel, openGames } from "../features/result/result.js";
import { openSettings, preference } from "../features/settings/settings.js";
import { paceOffers } from "../features/slow/slow.js";
import { ROOT } from "../net/api.js";
import { button, toggle } from "../ui/controls.js";
import { closing, menuItem, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { openReview } from "./frame.js";
import * as parts from "./parts.js";
import { nudge } from "./strip.js";

/** @import { Invite } from "../features/invite/invite.js" */
/** @import { Session } from "../net/session.js" */

const PICTURES = {
  people: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-7 14-7 14 0M16 4.5c4 1 4 5 0 6M19 15c2 1 3 3 3 5",
  settings: "M3 7h9M18 7h3M15 4a3 3 0 100 6 3 3 0 000-6M3 17h3M12 17h9M9 14a3 3 0 100 6 3 3 0 000-6",
  leave_table: "M13 4H5v16h8M10 12h11M17 8l4 4-4 4",
};

/** @param {Wire.View} view */
const hasPast = ({ game, turn }) => game > (turn ? 1 : 0);

/** Under the list of people: more of them, what they have played, and what to do about one who keeps the rest waiting.
 * @type {(room: Session, invite: Invite) => void} */
function openCompany(room, invite) {
  invite.load();
  const openInvite = () =>
    openDialog({
      title: () => t("invite"),
      draw: (close) => [invite.view(), parts.gathering.loaded?.lastingView(room, close)],
    });
  openPeople(room, (close) =>
    h(
      "div.menu",
      null,
      menuItem(close, "invite", openInvite, ".primary"),
      hasPast(room.view) &&
        menuItem(close, gamesLabel(room.view), () => openGames(room, (game) => openReview(room, game))),
      remedies(room, () => nudge(room)).map(([label, act]) => menuItem(close, label, act)),
    ),
  );
}

/** @type {(room: Session, invite: Invite) => void} */
function openRoomSettings(room, invite) {
  invite.load(); // The big-screen view shows its QR code.
  openSettings((close) => {
    const [, pushTest] = switchView();
    const addDevice = () => parts.devices.use((devices) => devices.addDevice());
    return [
      toggle(t("tv"), room.tv, (tv) => room.beTelevision(tv)),
      h("div.menu", null, menuItem(close, "device.add", addDevice), pushTest),
    ];
  });
}

/** From the gentlest way to the most final. @param {Session} room */
function openLeaving(room) {
  const draw = (/** @type {() => void} */ close) => [
    parts.gathering.loaded?.circleButton(),
    h("div.option", null, h("a.button.primary", { href: ROOT }, t("home")), h("small", null, t("leave_table.note"))),
    paceOffers(room).map(([label, act]) => menuItem(close, label, act)),
    seatsInPlay(room.view).length
      ? menuItem(close, "ways_out", () => openWaysOut(room), ".danger")
      : menuItem(close, "leave", () => askToLeave(room), ".danger"),
  ];
  openDialog({ title: () => t("leave_table"), draw });
}

/** @type {(room: Session, invite: Invite) => void} */
export function openMenu(room, invite) {
  prepare();
  /** @param {() => void} close */
  function draw(close) {
    /** @type {(name: keyof typeof PICTURES, open: () => void) => VNode} */
    function entry(name, open) {
      const picture = h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PICTURES[name] }));
      return button([picture, t(name)], closing(close, open));
    }
    const [pushSwitch] = switchView();
    return [
      h("div.settings", null, preference("simple"), room.view.phase !== "lobby" && preference("marks"), pushSwitch),
      h(
        "div.entries",
        null,
        entry("people", () => openCompany(room, invite)),
        entry("settings", () => openRoomSettings(room, invite)),
        entry("leave_table", () => openLeaving(room)),
      ),
    ];
  }
  openDialog({ title: () => t("menu"), draw });
}
