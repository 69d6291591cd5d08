// Where an address leads nowhere, or a room is closed to this browser: what happened, and the ways on.
import { ROOT, api, errorOf, roomUrl } from "../net/api.js";
import { forgetSecret, myApi, secret } from "../net/person.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { show } from "../ui/frames.js";
import { leavePage } from "../ui/layers.js";
import { keep, recall } from "../ui/storage.js";
import { explain, nameOf, t } from "../ui/words.js";
import { codeBox, findingView } from "./finding.js";
import { frame } from "./frame.js";
import * as parts from "./parts.js";

/** Each look at a room that isn't there counts as a guess. */
const LOOK_AGAIN = 15000;

/** @type {(title: string, text?: () => string, more?: () => Child) => void} */
function showDeadEnd(title, text = () => t(`${title}.note`), more = findingView) {
  show(() => frame("classic", t(title), text(), [more(), h("a.button.primary", { href: ROOT }, t("home"))]));
}

export const showLost = () => showDeadEnd("closed.lost");

/** What waited to be sent has no room to go to. @param {string} code */
function forgetRoom(code) {
  for (const kind of [
    "outbox",
    "hands",
    "seen",
    "read",
    "told",
    "crowded",
    "asked",
    "invited",
    "tv",
    "mark",
    "visited",
  ])
    keep(`${kind}:${code}`, null);
}

/** The operator may have started on the wrong database, or may restore a backup. With `keenly` it looks even
 * while the page is just left open. @type {(door: string, keenly?: boolean) => void} */
export function reloadOnceFound(door, keenly = true) {
  const look = () =>
    document.hidden ||
    api(door).then(
      () => location.reload(),
      () => {},
    );
  if (keenly) setInterval(look, LOOK_AGAIN);
  document.addEventListener("visibilitychange", look);
}

/** Nothing is forgotten. @param {string} code */
function awaitRoom(code) {
  reloadOnceFound(`rooms/${code}/door`);
  showDeadEnd("closed.unknown", undefined, () => button(t("again"), () => location.reload()));
}

/** @param {string} code */
async function showMissing(code) {
  const meant = await (await parts.mishearing.load()).codeMeant(code).catch(() => code);
  if (meant && meant !== code) return location.replace(roomUrl(meant));
  codeBox.set(code.replace(/-/g, " "));
  showDeadEnd("closed.missing");
}

/** @type {(code: string, error: Wire.Error) => Promise<unknown>} */
export async function showShutOut(code, error) {
  if (error.code === "room_not_found" && !error.cause) {
    return recall(`visited:${code}`, false) || recall(`seat:${code}`, "") ? awaitRoom(code) : showMissing(code);
  }
  if (!/^(room_not_found|bad_token|not_in_room|signed_out|replaced)$/.test(error.code)) {
    return showDeadEnd(
      "closed.trouble",
      () => explain(error),
      () => button(t("again"), () => location.reload()),
    );
  }
  forgetRoom(code);
  if (error.code === "room_not_found") {
    reloadOnceFound(`rooms/${code}/door`, false);
    return showDeadEnd(
      "closed.gone",
      () => explain(error),
      () => null,
    );
  }
  if (error.cause === "left") return leavePage(ROOT);
  if (error.code === "signed_out") forgetSecret();
  if (error.by && !document.hidden) myApi(`/removals/${code}`, { method: "DELETE" }).catch(() => {}); // They know now.
  const byWhom = () => t("closed.removed", { name: nameOf({ name: String(error.by) }) });
  const atTheDoor = error.by ? await api(`rooms/${code}/faces`, { token: secret() }).then(() => null, errorOf) : null;
  if (atTheDoor?.code === "removed_from_circle") return showDeadEnd("door.removed_from_circle", byWhom, () => null);
  const why = error.by
    ? byWhom
    : error.cause || /^(signed_out|replaced)$/.test(error.code)
      ? () => explain(error)
      : undefined;
  showDeadEnd("closed.out", why, () => button(t("closed.door"), () => location.reload()));
}

export const askForCode = () => openDialog({ title: () => t("home.code"), draw: findingView, focus: "input" });

/** For a personal link to one seat, in a browser that has another. @type {() => Promise<boolean>} */
export const prefersTheLink = () =>
  new Promise((resolve) => {
    const answers = () => [
      button(t("closed.other.own"), () => resolve(false), ".primary"),
      button(t("closed.other.link"), () => resolve(true)),
    ];
    show(() => frame("classic", t("closed.other"), t("closed.other.note"), h("section.card", null, answers())));
  });
