// From a circle's link to its page: as a member, or through the door.
import { ROOT, api, errorOf, tidyCode } from "../net/api.js";
import { circleAt } from "../net/circle.js";
import { asDevice, forgetSecret, restoreSecret, secret } from "../net/person.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { afterDraw, show } from "../ui/frames.js";
import { Part } from "../ui/lazy.js";
import { keep, recall } from "../ui/storage.js";
import { explain, t } from "../ui/words.js";
import { patiently, roomScreen } from "./arrival.js";
import { showDoor } from "./door.js";
import { frame } from "./frame.js";
import { deadEnds, haveCode } from "./ways-on.js";

const circleScreen = new Part(() => import("./circle.js"), {
  styles: ["dialog", "links", "lobby", "table", "circle", "television"],
  words: ["table", "refusals", "home", "settings", "reach"],
});

/** The table comes too, so that a round finds it in the browser's cache. */
function loadPage() {
  roomScreen.load();
  return circleScreen.load();
}

/** @type {(title: string, text: () => string, more: () => Child) => void} */
const showClosed = (title, text, more) =>
  show(() => frame("classic", t(title), text(), [more(), h("a.button", { href: ROOT }, t("home"))]));

/** Resolves to the circle's id. @type {(code: string, refusal?: string) => Promise<string>} */
async function getIn(code, refusal) {
  const path = `circle-links/${code}`;
  await patiently(restoreSecret);
  /** @type {Wire.CircleDoor} */
  const door = await patiently(() => api(path, { token: secret() }));
  afterDraw(() => setTimeout(loadPage)); // While they type their name.
  if (!door.inside || recall(`asking:${path}`, null)) {
    await showDoor({
      id: door.id,
      path,
      isInside: door.inside,
      refusal: door.locked ? "circle_locked" : refusal,
      sign: () => ({ variant: "classic", title: door.name, lead: t("circle.door") }),
      join: (name, screen) => asDevice((device) => api(path, { body: { name, device, screen } })),
    });
  }
  return door.id;
}

/** @type {(code: string, error: Wire.Error, wasInside: boolean) => Promise<void>} */
async function shutOut(code, error, wasInside) {
  const isOut = /^(not_in_circle|signed_out|unknown_device|replaced)$/.test(error.code);
  if (error.code === "signed_out") await forgetSecret();
  if (isOut) keep(`circle:${code}`, null);
  if (isOut && !wasInside) return start(error.code);
  await deadEnds.load(); // For its words.
  const why = () => (error.code === "not_in_circle" ? t("circle.out.note") : explain(error));
  if (error.code === "circle_not_found") showClosed("circle.missing", why, haveCode);
  else if (isOut) showClosed("circle.out", why, () => button(t("closed.door"), () => start(error.code)));
  else showClosed("closed.trouble", why, () => button(t("again"), () => location.reload()));
}

/** @param {string} [refusal] the code with which this browser was just turned away */
export async function start(refusal) {
  const code = tidyCode(location.pathname) || "-";
  try {
    const id = (secret() && circleAt(code)) || (await getIn(code, refusal));
    (await loadPage()).openCircle(id, (error, wasInside) => shutOut(code, error, wasInside));
  } catch (thrown) {
    await shutOut(code, errorOf(thrown), true);
  }
}
