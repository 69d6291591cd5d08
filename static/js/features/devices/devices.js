// A person's name and devices, and the ways to end them.
import { ROOT, api, errorOf } from "../../net/api.js";
import { homeFeed } from "../../net/home.js";
import { forgetSecret, myApi } from "../../net/person.js";
import { TextBox, button, dots, form, problem } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/frames.js";
import { leavePage } from "../../ui/layers.js";
import { reply } from "../../ui/notices.js";
import { keep } from "../../ui/storage.js";
import { dateOf } from "../../ui/times.js";
import { explain, nameOf, t } from "../../ui/words.js";
import { formerSecrets, switchTo } from "./codes.js";
import { joinsView } from "./joining.js";
import { openAddDevice, openRecovery, replaceRecovery } from "./links.js";

export { useCode } from "./codes.js";
export { openRealBrowser } from "./links.js";
export { joinsView, openRecovery };

const newName = new TextBox();

/** @param {() => Promise<unknown>} act */
const attempt = (act) => act().catch((thrown) => reply(explain(errorOf(thrown)), true));

async function startAfresh() {
  await forgetSecret();
  keep("name", null);
  leavePage(ROOT);
}

async function rename() {
  await myApi("/name", { body: { name: newName.text } });
  keep("name", newName.text);
  reply(t("me.renamed"));
}

/** @type {(me: Wire.Me, device: Wire.DeviceView) => void} */
function askToSignOut(me, device) {
  const last = me.devices.length === 1 && !me.recovery_at;
  const note = t(last ? "device.out.last" : device.this ? "device.out.this" : "device.out.note");
  async function signOut() {
    await myApi(`/devices/${device.id}`, { method: "DELETE" });
    if (device.this) await startAfresh();
    else if (me.recovery_at) replaceRecovery("recovery.replace.lost");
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
      ({ me }) => [{ token, name: me.name }],
      () => [],
    ),
  );
  return (await Promise.all(asked)).flat();
}

export function openDevices() {
  /** @type {{token: string, name: string}[]} */
  let former = [];
  const stop = homeFeed.follow((message) => "home" in message && !newName.text && newName.set(message.home.me.name));
  if (!newName.text) newName.set(homeFeed.home?.me.name ?? "");
  formerPeople().then(
    (found) => ((former = found), redraw()),
    () => {},
  );

  /** @param {Wire.Me} me */
  const meView = (me) => [
    joinsView(),
    form(
      () => attempt(rename),
      h("div.row.ends", null, newName.view(t("name"), { maxlength: 80 }), h("button.button", null, t("me.rename"))),
    ),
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
