// This browser as a device of a person. Its one secret opens all their rooms, and is forgotten only on their word.
import { reply } from "../ui/notices.js";
import { keep, randomId, recall } from "../ui/storage.js";
import { explain } from "../ui/words.js";
import { api, errorOf } from "./api.js";

export const secret = () => recall("device", "");

/** Whether a server has ever known the secret. */
export const hasWorked = () => recall("known", false);

/** Safari may erase the page's storage, but not the server's cookie. */
export async function restoreSecret() {
  const [kept] = secret() ? [] : (await api("cookie/devices")).devices;
  if (kept && !secret()) confirmSecret(kept);
}

/** The server knows this secret, and it is the one in use. @param {string} token */
export function confirmSecret(token) {
  keep("device", token);
  keep("known", true);
  return api("cookie/devices", { method: "PUT", token }).catch(() => {});
}

/** After a sign-out or a deletion. */
export async function forgetSecret() {
  const token = secret();
  for (const key of ["device", "known", "home"]) keep(key, null);
  await api("cookie/devices", { method: "DELETE", token }).catch(() => {});
}

/** Makes a request that may create the person. The secret is stored first, so that trying again adds nobody.
 * @type {<T>(request: (device: string) => Promise<T>) => Promise<T>} */
export async function asDevice(request) {
  await restoreSecret();
  if (!secret()) keep("device", randomId());
  try {
    return await request(secret());
  } catch (thrown) {
    if (errorOf(thrown).code !== "signed_out") throw thrown;
    await forgetSecret();
    keep("device", randomId());
    return request(secret());
  }
}

/** Creates or joins a room. The key outlives a lost answer, so that trying again makes no second room.
 * @type {(path: string, body: {name: string} & Props) => Promise<Wire.Created>} */
export async function enrol(path, body) {
  const purpose = `key:${path}:${body.variant ?? ""}`;
  const key = recall(purpose, randomId());
  keep(purpose, key);
  const answer = await asDevice((device) => api(path, { body: { ...body, key, device } }));
  keep(purpose, null);
  await confirmSecret(secret());
  return answer;
}

/** For a tap that may be refused, which is then told. @param {() => Promise<unknown>} act */
export const attempt = (act) => act().catch((thrown) => reply(explain(errorOf(thrown)), true));

/** @type {(path: string, options?: {method?: string, body?: unknown}) => Promise<any>} */
export const myApi = (path, options) => api(`me${path}`, { token: secret(), ...options });
