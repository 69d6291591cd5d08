// From an address to a room: finding the seat, or saying why there is none.
import { ROOT, api, errorOf, isPassing, roomUrl, tidyCode } from "../net/api.js";
import { dropSeat, heldSeats, holdSeat } from "../net/seats.js";
import { afterDraw, show } from "../ui/frames.js";
import { Part } from "../ui/lazy.js";
import { recall } from "../ui/storage.js";
import { explain, t } from "../ui/words.js";
import { showDoor } from "./door.js";
import { waiting } from "./frame.js";
import * as parts from "./parts.js";

const RETRY = 2000;

const finding = new Part(() => import("./finding.js"), { words: ["refusals"] });
const roomScreen = new Part(() => import("./room.js"), {
  styles: ["dialog", "lobby", "board", "table", "layouts"],
  words: ["table", "refusals"],
});

/** Keeps trying while the network or the server is away. @type {<T>(request: () => Promise<T>) => Promise<T>} */
async function patiently(request) {
  for (;;) {
    try {
      return await request();
    } catch (thrown) {
      if (!isPassing(errorOf(thrown))) throw thrown;
      show(() => waiting(t("link.offline")));
      await new Promise((resume) => setTimeout(resume, RETRY * (0.5 + Math.random())));
    }
  }
}

/** By a personal link, by this page's storage, by the server's cookie, or else through the door.
 * @type {(code: string, personal: string | undefined) => Promise<string>} */
async function findToken(code, personal) {
  if (personal && (await patiently(() => api(`rooms/${code}`, { token: personal })).catch(() => false)))
    return personal;
  const stored = recall(`seat:${code}`, "");
  if (stored) return stored;
  const [seats, door] = await patiently(() => Promise.all([heldSeats(), api(`rooms/${code}/door`)]));
  const held = seats.find((seat) => seat.code === code);
  if (held) return held.token;
  afterDraw(() => setTimeout(() => roomScreen.load())); // While they type their name.
  return showDoor(door);
}

/** @type {(title: string, text?: () => string, typed?: string) => Promise<void>} */
const deadEnd = async (title, text = () => t(`${title}.note`), typed = "") =>
  (await finding.load()).showDeadEnd(() => t(title), text, typed);

/** @type {(code: string, error: Wire.Error) => Promise<void>} */
async function shutOut(code, error) {
  if (error.code === "bad_token") {
    dropSeat(code);
    return deadEnd("closed.out");
  }
  if (error.code !== "room_not_found") return deadEnd("closed.trouble", () => explain(error));
  const meant = await (await parts.mishearing.load()).codeMeant(code).catch(() => code);
  if (meant && meant !== code) return location.replace(roomUrl(meant));
  return deadEnd("closed.missing", undefined, code.replace(/-/g, " "));
}

export async function start() {
  if (!location.href.startsWith(`${ROOT}r/`)) return deadEnd("closed.lost");
  const [code, personal] = [tidyCode(location.pathname) || "-", location.hash.match(/[\w-]+/)?.[0]];
  history.replaceState(history.state, "", roomUrl(code) + location.search);
  addEventListener("hashchange", () => location.reload());
  try {
    const token = await findToken(code, personal);
    holdSeat(code, token);
    (await roomScreen.load()).openRoom(code, token, (error) => shutOut(code, error));
  } catch (thrown) {
    shutOut(code, errorOf(thrown));
  }
}
