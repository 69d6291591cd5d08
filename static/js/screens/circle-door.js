// From a circle's link to its page: as a member, or by giving a name.
import { ROOT, api, errorOf, tidyCode } from "../net/api.js";
import { circleAt } from "../net/circle.js";
import { asDevice, forgetSecret, restoreSecret, secret } from "../net/person.js";
import { button, form, problem } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { afterDraw, redraw, show } from "../ui/frames.js";
import { Part } from "../ui/lazy.js";
import { keep } from "../ui/storage.js";
import { explain, t } from "../ui/words.js";
import { elsewhere, patiently, roomScreen } from "./arrival.js";
import { frame, learnButtons, nameBox, nameField } from "./frame.js";

const circleScreen = new Part(() => import("./circle.js"), {
  styles: ["dialog", "links", "lobby", "table", "circle", "television"],
  words: ["table", "refusals", "home", "settings", "reach"],
});

/** The table comes too, so that a round finds it in the browser's cache. */
function loadPage() {
  roomScreen.load();
  return circleScreen.load();
}

const homeLink = () => h("a.button", { href: ROOT }, t("home"));
const haveCode = () => button(t("home.code"), () => elsewhere.use((module) => module.askForCode()), ".plain.small");

/** @type {(title: string, text: () => string, more?: () => Child) => void} */
const showClosed = (title, text, more) => show(() => frame("classic", t(title), text(), [more?.(), homeLink()]));

/** Resolves once this browser is in the circle. @type {(door: Wire.CircleDoor) => Promise<void>} */
const askForName = (door) =>
  new Promise((passed) => {
    let [busy, trouble] = [false, ""];
    /** @type {(name: string, screen: boolean) => Promise<void>} */
    async function join(name, screen) {
      if (busy) return;
      [busy, trouble] = [Boolean(name), name ? "" : t("name.missing")];
      redraw();
      if (!name) return nameBox.focus();
      try {
        await asDevice((device) => api(`circle-links/${door.code}`, { body: { name, device, screen } }));
        keep(`tv:${door.id}`, screen || null);
        passed();
      } catch (thrown) {
        [busy, trouble] = [false, explain(errorOf(thrown))];
        redraw();
      }
    }
    const enter = () => h("button.button.primary.big", { class: { busy } }, t("door.join"));
    const content = () => [
      h(
        "section.card",
        null,
        form(() => join(nameBox.text, false), nameField(), problem(trouble), enter()),
      ),
      learnButtons("classic"),
      h(
        "div.row.learn",
        null,
        haveCode(),
        button(t("door.tv"), () => join(t("door.screen"), true), ".plain.small"),
      ),
    ];
    show(() => frame("classic", door.name, t("circle.door"), content()));
  });

/** Null if the circle is locked. @type {(code: string) => Promise<string | null>} */
async function getIn(code) {
  await patiently(restoreSecret);
  /** @type {Wire.CircleDoor} */
  const door = await patiently(() => api(`circle-links/${code}`, { token: secret() }));
  if (door.locked && !door.inside) return null;
  afterDraw(() => setTimeout(loadPage)); // While they type their name.
  if (!door.inside) await askForName(door);
  return door.id;
}

/** @type {(code: string, error: Wire.Error, wasInside: boolean) => Promise<void>} */
async function shutOut(code, error, wasInside) {
  const isOut = /^(not_in_circle|signed_out|unknown_device)$/.test(error.code);
  if (error.code === "signed_out") await forgetSecret();
  if (isOut) keep(`circle:${code}`, null);
  if (isOut && !wasInside) return start();
  const again = () => button(t("again"), () => location.reload());
  await elsewhere.load(); // For its words.
  if (error.code === "circle_not_found") showClosed("circle.missing", () => explain(error), haveCode);
  else if (isOut)
    showClosed("circle.out", () => (error.code === "not_in_circle" ? t("circle.out.note") : explain(error)));
  else showClosed("closed.trouble", () => explain(error), again);
}

export async function start() {
  const code = tidyCode(location.pathname) || "-";
  try {
    const id = (secret() && circleAt(code)) || (await getIn(code));
    if (!id) return showClosed("circle.locked", () => t("circle.locked.note"), haveCode);
    (await loadPage()).openCircle(id, (error, wasInside) => shutOut(code, error, wasInside));
  } catch (thrown) {
    await shutOut(code, errorOf(thrown), true);
  }
}
