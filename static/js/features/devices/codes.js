// A code or a link that leads to a person has been opened, typed or pasted in this browser.
import { api } from "../../net/api.js";
import { asDevice, attempt, confirmSecret, hasWorked, myApi, secret } from "../../net/person.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { keep, randomId, recall } from "../../ui/storage.js";
import { nameOf, t } from "../../ui/words.js";

/** The secrets that this browser has switched away from. */
export const formerSecrets = () => recall("former", /** @type {string[]} */ ([])).filter((each) => each !== secret());

/** @type {(next: string, name: string) => Promise<unknown>} */
export function switchTo(next, name) {
  if (hasWorked()) keep("former", [secret(), ...formerSecrets()]);
  keep("home", null);
  keep("name", name);
  return confirmSecret(next);
}

/** The new secret outlives a lost answer, so that the code, which works once, can be sent again.
 * @type {(code: string, name: string) => Promise<void>} */
async function become(code, name) {
  const waiting = recall("becoming", { code: "", device: "" });
  const device = waiting.code === code ? waiting.device : randomId();
  keep("becoming", { code, device, name });
  await api("codes/use", { body: { code, device } });
  await switchTo(device, name);
  keep("becoming", null);
}

/** This browser stays whoever it is. A new one becomes the first owner. @type {(code: string, name: string) => Promise<void>} */
async function becomeOwner(code, name) {
  await asDevice((device) => api("codes/use", { body: { code, device } }));
  if (!hasWorked() && name) keep("name", name);
  await confirmSecret(secret());
}

/** After a device's code, the other side has to let this browser in, and the home page waits for that. @param {string} code */
async function join(code) {
  if ((await myApi("/joins", { body: { code } })).joined) return;
  /** @type {Wire.Home} */
  const { me } = await myApi("");
  const own = me.joins.find(({ asked }) => !asked);
  if (own) keep("asking:me", { request: await api(`requests/${own.id}`, { token: secret() }) });
}

/** Mail scanners open links and run their scripts, so only a tap may spend one.
 * @type {(words: string, name: string, spend: () => Promise<unknown>) => void} */
function askToContinue(words, name, spend) {
  const who = { name: nameOf({ name }) };
  const draw = () => [
    h("p", null, t(`${words}.note`, who)),
    button(t("sign_in.continue"), () => attempt(spend), ".primary.big"),
  ];
  openDialog({ title: () => t(words, who), draw });
}

/** A link from someone else must not hand them this browser's games. @type {(code: string, name: string, done: () => void) => void} */
function askToSwitch(code, name, done) {
  const who = { name: nameOf({ name }) };
  /** @type {(label: string, act: () => Promise<unknown>) => VNode} */
  const option = (label, act) =>
    h(
      "div.option",
      null,
      button(t(label, who), () => attempt(() => act().then(done))),
      h("small", null, t(`${label}.note`, who)),
    );
  /** @param {() => void} close */
  const draw = (close) => [
    h("p", null, t("code.ask", who)),
    option("code.switch", () => become(code, name)),
    option("code.join", () => join(code)),
    button(t("cancel"), close, ".plain"),
  ];
  openDialog({ title: () => t("code.title"), draw });
}

/** The server's own start opens such a link, on its own computer, where no scanner comes. @param {string} link */
const isFromTheStart = (link) => link.endsWith("&now") && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** `done` is called once this browser may be someone else. `isTyped` is false for a link that was only loaded.
 * @type {(code: string, isTyped: boolean, done: () => void) => Promise<void>} */
export async function useCode(code, isTyped, done) {
  const waiting = recall("becoming", { code: "", name: "" });
  if (waiting.code === code) return become(code, waiting.name).then(done);
  /** @type {Wire.CodeView} */
  const { name, kind, yours, has_games } = await api("codes/look", { token: secret(), body: { code } });
  const isOwners = kind === "owner";
  const spend = () => (isOwners ? becomeOwner : become)(code, name).then(done);
  if (!isOwners && yours) done();
  else if (!isOwners && has_games) askToSwitch(code, name || t("home.me"), done);
  else if (isTyped || (isOwners && isFromTheStart(code))) await spend();
  else askToContinue(isOwners ? "sign_in.owner" : "sign_in", name || t("home.me"), spend);
}
