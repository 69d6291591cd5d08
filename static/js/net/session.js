// This page's stay in one room: the socket, the outbox, and what to do with each answer.
import { toast } from "../core/controls.js";
import { all } from "../core/dom.js";
import { state, update } from "../core/state.js";
import { keep, recall } from "../core/storage.js";
import { explain, t } from "../core/words.js";
import { ROOT, api, isPassing } from "./api.js";
import { Connection, backOff } from "./connection.js";
import { Outbox } from "./outbox.js";

/** @type {Connection} */
let connection;
/** @type {Outbox} */
let outbox;
/** @type {Map<string, (accepted: boolean) => void>} */
const promised = new Map();

const showPending = () => update({ pending: outbox.pending(state.view?.version ?? 0) });

/** Resolves to whether the server accepted it; a refusal is shown. @type {(wish: Wish) => Promise<boolean>} */
export function send(wish) {
  const id = outbox.add(wish);
  showPending();
  return new Promise((resolve) => promised.set(id, resolve));
}

/** @param {Wish["type"][]} types */
export const isPending = (...types) => state.pending.some((command) => types.includes(command.type));

/** For a button that two quick taps must not press twice. @param {Wish} wish */
export const sendOnce = async (wish) => !isPending(wish.type) && send(wish);

/** @param {Wire.Draft} draft */
export const ask = (draft) => connection.send(draft);

export const wake = () => connection.wake();

/** @type {(path: string, method?: string) => Promise<any>} */
export const roomApi = (path, method) => api(`rooms/${state.code}${path}`, { token: state.token, method });

/** Reloads for a new build, but not over and over while old and new servers take turns. @param {string} build */
function upgrade(build) {
  if (build === all("meta[name=build]")[0].getAttribute("content")) return;
  const last = recall("upgrade", { build: "", at: 0 });
  if (last.build === build && Date.now() - last.at < 60000) return;
  keep("upgrade", { build, at: Date.now() });
  location.reload();
}

/** @param {{onView: (view: Wire.View, fresh: boolean) => void, onVerdict: (verdict: Wire.VerdictMessage) => void,
 *   onShutOut: (error: Wire.Error) => void}} handlers `fresh` marks the first view of a connection. */
export function connect({ onView, onVerdict, onShutOut }) {
  let fresh = true;
  let ended = false;

  /** @type {(id: string, version?: number) => Command} */
  function settle(id, version) {
    const command = outbox.settle(version);
    showPending();
    promised.get(id)?.(version !== undefined);
    promised.delete(id);
    return command;
  }

  /** @param {Wire.ErrorMessage} message */
  function onError({ id, error }) {
    if (/^(bad_token|room_not_found)$/.test(error.code)) {
      ended = true;
      connection.park();
      onShutOut(error);
    } else if (error.code === "too_many_sockets") {
      connection.park();
    } else if (isPassing(error)) {
      setTimeout(() => outbox.flush(), backOff(2));
      if (error.code !== "too_fast") toast([explain(error)], true);
    } else if (id && outbox.awaits(id)) {
      const returned = settle(id).type === "play" ? [t("turn.returned")] : [];
      toast([explain(error), ...returned], true);
    }
  }

  connection = new Connection({
    open: () => new WebSocket(`${ROOT.replace("http", "ws")}api/rooms/${state.code}/socket`),
    token: state.token,
    onLink(link) {
      fresh = true;
      update({ link });
      outbox.flush();
    },
    onMessage(message) {
      if (message.type === "verdict") onVerdict(message);
      else if (message.type === "error") onError(message);
      else if (message.type === "ack" && outbox.awaits(message.id)) settle(message.id, message.version);
      else if (message.type === "view") {
        upgrade(message.build);
        state.skew = message.now - Date.now() / 1000;
        state.pending = outbox.pending(message.view.version);
        onView(message.view, fresh);
        fresh = false;
      }
    },
  });
  outbox = new Outbox(`outbox:${state.code}`, (command) => connection.send(command));
  const wakeIfSeen = () => ended || document.hidden || wake();
  addEventListener("online", () => ended || state.link === "parked" || wake());
  addEventListener("pageshow", (event) => event.persisted && wakeIfSeen());
  document.addEventListener("visibilitychange", wakeIfSeen);
  wake();
}
