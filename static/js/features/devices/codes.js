// A code or a link that leads to a person has been opened, typed or pasted in this browser.
import { api, errorOf } from "../../net/api.js";
import { confirmSecret, hasWorked, myApi, secret } from "../../net/person.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { reply } from "../../ui/notices.js";
import { keep, randomId, recall } from "../../ui/storage.js";
import { explain, nameOf, t } from "../../ui/words.js";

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

/** A tap that may be refused. @type {(act: () => Promise<unknown>, done: () => void) => () => Promise<void>} */
const attempt = (act, done) => () => act().then(done, (thrown) => reply(explain(errorOf(thrown)), true));

/** Mail scanners open links and run their scripts, so only a tap may spend one. @type {(code: string, name: string, done: () => void) => void} */
function askToContinue(code, name, done) {
  const who = { name: nameOf({ name }) };
  const signIn = attempt(() => become(code, name), done);
  const draw = () => [h("p", null, t("sign_in.note", who)), button(t("sign_in.continue"), signIn, ".primary.big")];
  openDialog({ title: () => t("sign_in", who), draw });
}

/** A link from someone else must not hand them this browser's games. @type {(code: string, name: string, done: () => void) => void} */
function askToSwitch(code, name, done) {
  const who = { name: nameOf({ name }) };
  /** @type {(label: string, act: () => Promise<unknown>) => VNode} */
  const option = (label, act) =>
    h("div.option", null, button(t(label, who), attempt(act, done)), h("small", null, t(`${label}.note`, who)));
  /** @param {() => void} close */
  const draw = (close) => [
    h("p", null, t("code.ask", who)),
    option("code.switch", () => become(code, name)),
    option("code.join", () => myApi("/joins", { body: { code } })),
    button(t("cancel"), close, ".plain"),
  ];
  openDialog({ title: () => t("code.title"), draw });
}

/** `done` is called once this browser may be someone else. `isTyped` is false for a link that was only loaded.
 * @type {(code: string, isTyped: boolean, done: () => void) => Promise<void>} */
export async function useCode(code, isTyped, done) {
  const waiting = recall("becoming", { code: "", name: "" });
  if (waiting.code === code) return become(code, waiting.name).then(done);
  /** @type {Wire.CodeView} */
  const { name, yours, has_games } = await api("codes/look", { token: secret(), body: { code } });
  if (yours) done();
  else if (has_games) askToSwitch(code, name, done);
  else if (isTyped) await become(code, name).then(done);
  else askToContinue(code, name, done);
}
