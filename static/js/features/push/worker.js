// The service worker, and the page that it shows when there is no connection.
import { ROOT } from "../../net/api.js";
import { language, t } from "../../ui/words.js";

/** @type {Promise<ServiceWorkerRegistration | null> | undefined} */
let registering;

/** Null where there can be none, as on plain HTTP or in a private window. */
export const worker = () => (registering ??= register().catch(() => null));

async function register() {
  await navigator.serviceWorker.register(`${ROOT}sw.js`);
  return navigator.serviceWorker.ready;
}

/** Written on each visit, so it is of this version and in this language. It has to do without any other file. */
export async function keepOfflinePage() {
  if (!(await worker())) return;
  const page = `<!doctype html><html lang="${language()}"><meta charset="utf-8"><title>Qwirkle</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<style>
body { display: grid; place-content: center; min-height: 90vh; margin: 0 24px; background: #fbf4e6; color: #2b2622;
  font: 1.1rem/1.4 system-ui, sans-serif; text-align: center; }
p { max-width: 26rem; } a { display: inline-block; padding: 12px; color: inherit; font-weight: 600; }
@media (prefers-color-scheme: dark) { body { background: #161d20; color: #f3ede2; } }
</style>
<main><h1>${t("offline")}</h1><p>${t("offline.note")}</p><a href="">${t("offline.retry")}</a></main>
<script>
const retry = () => fetch(location.href, { method: "HEAD" }).then(({ ok }) => ok && location.reload(), () => {});
setInterval(retry, 4000);
addEventListener("online", retry);
</script>`;
  const answer = new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  await (await caches.open("qwirkle")).put(`${ROOT}offline`, answer);
}

/** Whoever looks at a table needs no notification of it. @param {string} code */
export async function clearNotifications(code) {
  const shown = await (await worker())?.getNotifications?.({ tag: code });
  for (const notification of shown ?? []) notification.close();
}
