// From a circle's link to its page: as a member, or through the door.
import { ROOT, api, errorOf, tidyCode } from "../net/api.js";
import { circleAt } from "../net/circle.js";
import { asDevice, forgetSecret, myApi, restoreSecret, secret } from "../net/person.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { afterDraw, show } from "../ui/frames.js";
import { Part } from "../ui/lazy.js";
import { keep, recall } from "../ui/storage.js";
import { explain, nameOf, t } from "../ui/words.js";
import { patiently, roomScreen } from "./arrival.js";
import { showDoor } from "./door.js";
import { frame } from "./frame.js";
import { deadEnds, haveCode } from "./ways-on.js";

const circleScreen = new Part(() => import("./circle.js"), {
  styles: ["dialog", "links", "lobby", "board", "table", "circle", "podium", "standings", "television"],
  words: ["table", "refusals", "home", "settings", "reach"],
});

/** Of the circle that this page has tried to open. */
let id = "";

/** The page keeps its address up to date. */
const linkCode = () => tidyCode(location.pathname) || "-";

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

/** To its own routes, whoever is out is a stranger. Only its link says that they were removed, and by whom.
 * @type {(code: string, error: Wire.Error) => Promise<Wire.Error>} */
async function trueReason(code, error) {
  if (error.code !== "not_in_circle") return error;
  const atTheLink = await api(`circle-links/${code}`, { token: secret() }).then(() => error, errorOf);
  return atTheLink.code === "removed_from_circle" ? atTheLink : error;
}

/** A server that knows neither this browser nor its circle is on another database. @param {string} code */
async function awaitsDatabase(code) {
  const atTheLink = await api(`circle-links/${code}`).then(() => null, errorOf);
  if (atTheLink?.code !== "circle_not_found") return false;
  (await deadEnds.load()).reloadOnceFound(`circle-links/${code}`);
  const again = () => button(t("again"), () => location.reload());
  showClosed("circle.unknown", () => t("closed.unknown.note"), again);
  return true;
}

/** @type {(error: Wire.Error, wasInside: boolean) => Promise<void>} */
async function shutOut(error, wasInside) {
  const code = linkCode();
  if (error.code === "unknown_device" && (await awaitsDatabase(code))) return;
  const isOut = /^(not_in_circle|signed_out|unknown_device|replaced)$/.test(error.code);
  if (error.code === "signed_out") await forgetSecret();
  if (isOut) keep(`circle:${code}`, null);
  if (isOut && !wasInside) return start(error.code);
  const [reason] = await Promise.all([trueReason(code, error), deadEnds.load()]); // The latter for its words.
  if (reason.by && id && !document.hidden) myApi(`/removals/${id}`, { method: "DELETE" }).catch(() => {}); // They know now.
  const why = () => (reason.code === "not_in_circle" ? t("circle.out.note") : explain(reason));
  const byWhom = () => (reason.by ? t("circle.out.removed", { name: nameOf({ name: reason.by }) }) : why());
  if (reason.code === "removed_from_circle") showClosed("circle.out", byWhom, () => null);
  else if (reason.code === "circle_not_found") showClosed("circle.missing", why, haveCode);
  else if (isOut) showClosed("circle.out", why, () => button(t("closed.door"), () => start(error.code)));
  else showClosed("closed.trouble", why, () => button(t("again"), () => location.reload()));
}

/** @param {string} [refusal] the code with which this browser was just turned away */
export async function start(refusal) {
  const code = linkCode();
  try {
    id = (secret() && circleAt(code)) || (await getIn(code, refusal));
    (await loadPage()).openCircle(id, shutOut);
  } catch (thrown) {
    await shutOut(errorOf(thrown), true);
  }
}
