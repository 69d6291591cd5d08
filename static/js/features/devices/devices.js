// A person's name and devices, and the ways to end them.
import { ROOT, api } from "../../net/api.js";
import { heardRequests } from "../../net/feed.js";
import { homeFeed } from "../../net/home.js";
import { attempt, forgetSecret, myApi } from "../../net/person.js";
import { admissionView } from "../../room/admissions.js";
import { ownFace } from "../../room/own-face.js";
import { button, dots, nameTag, problem } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { leavePage } from "../../ui/layers.js";
import { keep } from "../../ui/storage.js";
import { dateOf } from "../../ui/times.js";
import { explain, nameOf, t } from "../../ui/words.js";
import { formerSecrets, switchTo } from "./codes.js";
import { openAddDevice, openRecovery, replaceRecovery } from "./links.js";

export { useCode } from "./codes.js";
export { openRealBrowser } from "./links.js";
export { openRecovery };

async function startAfresh() {
  await forgetSecret();
  keep("name", null);
  leavePage(ROOT);
}

/** @type {(me: Wire.Me, device: Wire.DeviceView) => void} */
function askToSignOut(me, device) {
  const only = me.recovery_at ? "only" : "last";
  const note = t(`device.out.${me.devices.length === 1 ? only : device.this ? "this" : "note"}`);
  async function signOut() {
    await myApi(`/devices/${device.id}`, { method: "DELETE" });
    if (device.this) await startAfresh();
    else if ((await myApi("")).me.recovery_at) replaceRecovery("recovery.replace.lost");
  }
  confirm(t("device.out"), note, () => attempt(signOut));
}

/** @type {(me: Wire.Me, device: Wire.DeviceView) => VNode} */
function deviceView(me, device) {
  const label = device.label || t("device");
  const facts = device.this
    ? t("device.this")
    : t("device.seen", { added: dateOf(device.added_at), seen: dateOf(device.seen_at) });
  const props = { "aria-label": `${t("device.out")}: ${label}, ${facts}` };
  return h(
    "li.setting",
    { key: device.id },
    h("span", null, label, h("small", null, facts)),
    button(t("device.out"), () => askToSignOut(me, device), ".small", props),
  );
}

const askToDelete = () =>
  confirm(t("me.delete"), t("me.delete.note"), () => attempt(() => myApi("", { method: "DELETE" }).then(startAfresh)));

/** Those whom this browser was before, and whom the server still knows. */
async function formerPeople() {
  const { devices } = await api("cookie/devices");
  const asked = [...new Set([...formerSecrets(), ...devices.slice(1)])].map((token) =>
    api("me", { token }).then(
      ({ me }) => [{ token, name: me.name || t("home.me") }],
      () => [],
    ),
  );
  return (await Promise.all(asked)).flat();
}

function admissionsView() {
  const admitted = heardRequests().filter(({ outcome }) => outcome);
  return admitted.length > 0 && [h("h3", null, t("admissions")), h("ul", null, admitted.map(admissionView))];
}

export function openDevices() {
  /** @type {{token: string, name: string}[]} */
  let former = [];
  const stop = homeFeed.follow();
  formerPeople().then(
    (found) => ((former = found), redraw()),
    () => {},
  );

  /** @param {Wire.Me} me */
  const meView = (me) => [
    me.name && h("div.row.ends.myself", null, ownFace(me), nameTag(me)),
    h(
      "ul",
      null,
      me.devices.map((device) => deviceView(me, device)),
    ),
    h(
      "div.option",
      null,
      button(t("recovery"), openRecovery),
      h("small", null, t(me.recovery_at ? "recovery.made" : "recovery.why", { date: dateOf(me.recovery_at ?? 0) })),
    ),
    admissionsView(),
    button(t("me.delete"), askToDelete, ".plain.danger"),
  ];
  const draw = () => [
    homeFeed.trouble && problem(explain(homeFeed.trouble)),
    homeFeed.home ? meView(homeFeed.home.me) : !homeFeed.trouble && dots(),
    former.map(({ token, name }) =>
      button(t("code.switch", { name: nameOf({ name }) }), () => switchTo(token, name).then(() => leavePage(ROOT))),
    ),
  ];
  openDialog({ title: () => t("devices"), draw, onClose: stop });
}

export const addDevice = () => openAddDevice(openDevices);
