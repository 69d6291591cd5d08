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

/** A link from someone else must not hand them this browser's games. @type {(code: string, name: string, done: () => void) => void} */
function ask(code, name, done) {
  const who = { name: nameOf({ name }) };
  /** @type {(label: string, act: () => Promise<unknown>) => VNode} */
  function option(label, act) {
    async function choose() {
      try {
        await act();
        done();
      } catch (thrown) {
        reply(explain(errorOf(thrown)), true);
      }
    }
    return h("div.option", null, button(t(label, who), choose), h("small", null, t(`${label}.note`, who)));
  }
  /** @param {() => void} close */
  const draw = (close) => [
    h("p", null, t("code.ask", who)),
    option("code.switch", () => become(code, name)),
    option("code.join", () => myApi("/joins", { body: { code } })),
    button(t("cancel"), close, ".plain"),
  ];
  openDialog({ title: () => t("code.title"), draw });
}

/** `done` is called once this browser may be someone else. @type {(code: string, done: () => void) => Promise<void>} */
export async function useCode(code, done) {
  const waiting = recall("becoming", { code: "", name: "" });
  if (waiting.code === code) return become(code, waiting.name).then(done);
  /** @type {Wire.CodeView} */
  const { name, yours, has_games } = await api("codes/look", { token: secret(), body: { code } });
  if (has_games && !yours) return ask(code, name, done);
  if (!yours) await become(code, name);
  done();
}
