// From an address to a room: as a person who is in it, or through the door.
import { ROOT, api, errorOf, isPassing, roomUrl, tidyCode } from "../net/api.js";
import { confirmSecret, restoreSecret, secret } from "../net/person.js";
import { afterDraw, show } from "../ui/frames.js";
import { Part } from "../ui/lazy.js";
import { retry } from "../ui/retry.js";
import { keep, recall } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { showDoor } from "./door.js";
import { waiting } from "./frame.js";
import * as parts from "./parts.js";

export const elsewhere = new Part(() => import("./dead-ends.js"), { styles: ["dialog"], words: ["refusals", "home"] });
export const roomScreen = new Part(() => import("./room.js"), {
  styles: ["dialog", "links", "board", "lobby", "table", "layouts"],
  words: ["table", "refusals"],
});

/** Keeps trying while the network or the server is away. @type {<T>(request: () => Promise<T>) => Promise<T>} */
export const patiently = (request) =>
  retry(request, (thrown) => {
    const willPass = isPassing(errorOf(thrown));
    if (willPass) show(() => waiting(t("link.offline")));
    return willPass;
  });

/** @param {string} code */
async function isInside(code) {
  try {
    return Boolean(secret() && (await api(`rooms/${code}`, { token: secret() })));
  } catch (thrown) {
    if (/^(not_in_room|bad_token|signed_out)$/.test(errorOf(thrown).code)) return false;
    throw thrown;
  }
}

/** Null for someone who is inside. A newcomer's three questions go out together. @type {(code: string) => Promise<Wire.Door | null>} */
async function findDoor(code) {
  const before = secret();
  if (await isInside(code)) return null;
  const [door, { seats }] = await Promise.all([api(`rooms/${code}/door`), api("seats"), restoreSecret()]);
  const hasOldSeats = seats.length > 0 || recall(`seat:${code}`, "");
  if (hasOldSeats) await (await parts.adoption.load()).adoptOldSeats(seats);
  return (hasOldSeats || secret() !== before) && (await isInside(code)) ? null : door;
}

/** Resolves to what opens the room. @type {(code: string, personal: string | undefined) => Promise<string>} */
async function getIn(code, personal) {
  if (personal) {
    const { adopt } = await parts.adoption.load();
    const [{ outcome }] = await patiently(() => adopt([{ code, token: personal }])).catch(() => [{ outcome: "" }]);
    if (outcome === "other_seat" && (await (await elsewhere.load()).prefersTheLink())) return personal;
  }
  const door = await patiently(() => findDoor(code));
  if (!door) confirmSecret(secret());
  else {
    afterDraw(() => setTimeout(() => roomScreen.load())); // While they type their name.
    await showDoor(door, () => elsewhere.use((module) => module.askForCode()));
  }
  return secret();
}

export async function start() {
  if (!location.href.startsWith(`${ROOT}r/`)) return (await elsewhere.load()).showLost();
  const [code, personal] = [tidyCode(location.pathname) || "-", location.hash.match(/[\w-]+/)?.[0]];
  const shutOut = async (/** @type {Wire.Error} */ error) => (await elsewhere.load()).showShutOut(code, error);
  const tidy = roomUrl(code) + location.search;
  addEventListener("hashchange", () => location.hash && location.reload());
  if (recall(`visited:${code}`, false)) roomScreen.load();
  try {
    // A personal link stays in the address until it has been used, in case the page has to load again.
    const token = await getIn(code, personal).finally(() => history.replaceState(history.state, "", tidy));
    keep(`visited:${code}`, true);
    (await roomScreen.load()).openRoom(code, token, shutOut);
  } catch (thrown) {
    shutOut(errorOf(thrown));
  }
}
