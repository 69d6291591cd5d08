// From an address to a room: as a person who is in it, or through the door.
import { ROOT, api, errorOf, isPassing, roomUrl, tidyCode } from "../net/api.js";
import { confirmSecret, enrol, restoreSecret, secret } from "../net/person.js";
import { afterDraw, show } from "../ui/frames.js";
import { Part } from "../ui/lazy.js";
import { retry } from "../ui/retry.js";
import { keep, randomId, recall } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { showDoor } from "./door.js";
import { waiting } from "./frame.js";
import * as parts from "./parts.js";
import { deadEnds } from "./ways-on.js";

export const roomScreen = new Part(() => import("./room.js"), {
  styles: ["room"],
  words: ["table", "refusals"],
});

/** Keeps trying while the network or the server is away. @type {<T>(request: () => Promise<T>) => Promise<T>} */
export const patiently = (request) =>
  retry(request, (thrown) => {
    const willPass = isPassing(errorOf(thrown));
    if (willPass) show(() => waiting(t("link.offline")));
    return willPass;
  });

/** The code with which the room turns this browser away, if it does. @param {string} code */
async function refusalAt(code) {
  if (!secret()) return "not_in_room";
  try {
    await api(`rooms/${code}`, { token: secret() });
    return "";
  } catch (thrown) {
    // Whoever was removed while their page was closed is told so once, and then finds the door.
    if (errorOf(thrown).cause === "removed" && recall(`visited:${code}`, false)) throw thrown;
    if (/^(not_in_room|bad_token|signed_out|replaced)$/.test(errorOf(thrown).code)) return errorOf(thrown).code;
    throw thrown;
  }
}

/** @type {(door: Wire.Door, refusal: string) => import("./door.js").Place} */
function placeOf(door, refusal) {
  const path = `rooms/${door.code}`;
  const state = () => (door.phase === "lobby" ? (door.free_seats ? "invited" : "full") : door.phase);
  const look = async () => (door = await api(`${path}/door`));
  /** @type {(name: string, tv: boolean) => Promise<void>} */
  async function join(name, tv) {
    const waits = !tv && state() === "full";
    try {
      await enrol(`${path}/join`, { name, watch: tv || state() !== "invited" });
    } catch (thrown) {
      // A friend was quicker, but a bot will give up its seat.
      if (errorOf(thrown).code === "room_full" && (await look()).bot_seats) return join(name, tv);
      throw thrown;
    }
    // Only those who wait for a seat are asked along to a second table. The lobby has a button for it too.
    const body = { type: "sit", wait: true, id: randomId() };
    if (waits) await api(`${path}/commands`, { token: secret(), body }).catch(() => {});
  }
  return {
    id: door.code,
    path,
    isInside: !refusal,
    refusal: door.locked ? "room_locked" : refusal,
    sign: (name) => ({
      variant: door.variant,
      title: t(name ? "door.title.host" : "door.title", { name }),
      lead: t(`door.${state() === "full" && door.bot_seats ? "invited" : state()}`, {
        game: t(`variant.${door.variant}`),
      }),
    }),
    look,
    join,
  };
}

/** Null for someone who is inside. A newcomer's questions go out together. @param {string} code */
async function findDoor(code) {
  // Whoever was let in while the page was closed has yet to hear of it.
  const [before, hasAsked] = [secret(), recall(`asking:rooms/${code}`, null)];
  let refusal = await refusalAt(code);
  if (!refusal && !hasAsked) return null;
  const [door, { seats }] = await Promise.all([api(`rooms/${code}/door`), api("seats"), restoreSecret()]);
  const hasOldSeats = seats.length > 0 || recall(`seat:${code}`, "");
  if (hasOldSeats) await (await parts.adoption.load()).adoptOldSeats(seats);
  if (hasOldSeats || secret() !== before) refusal = await refusalAt(code);
  return refusal || hasAsked ? placeOf(door, refusal) : null;
}

/** Resolves to what opens the room. @type {(code: string, personal: string | undefined) => Promise<string>} */
async function getIn(code, personal) {
  if (personal) {
    const { adopt } = await parts.adoption.load();
    const [{ outcome }] = await patiently(() => adopt([{ code, token: personal }])).catch(() => [{ outcome: "" }]);
    if (outcome === "other_seat" && (await (await deadEnds.load()).prefersTheLink())) return personal;
  }
  const door = await patiently(() => findDoor(code));
  if (!door) confirmSecret(secret());
  else {
    afterDraw(() => setTimeout(() => roomScreen.load())); // While they type their name.
    await showDoor(door);
  }
  return secret();
}

export async function start() {
  if (!location.href.startsWith(`${ROOT}r/`)) return (await deadEnds.load()).showLost();
  const [code, personal] = [tidyCode(location.pathname) || "-", location.hash.match(/[\w-]+/)?.[0]];
  const shutOut = async (/** @type {Wire.Error} */ error) => (await deadEnds.load()).showShutOut(code, error);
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
