// Shows pushes, and a page of excuse when the server can't be reached. It keeps no script, so none can go stale.
const ICON = "{{assets}}icons/icon-192.png";
const GATEWAY_TROUBLE = 502;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(visit(event.request));
});

async function visit(request) {
  const answer = await fetch(request).catch(() => Response.error());
  const failed = answer.type === "error" || answer.status >= GATEWAY_TROUBLE;
  return (failed && (await caches.match(`${registration.scope}offline`))) || answer;
}

self.addEventListener("push", (event) => {
  const { notification, app_badge } = event.data.json();
  const { title, body, lang, tag, renotify, silent, navigate } = notification;
  // eslint-disable-next-line compat/compat -- where it is missing, there is no badge
  navigator.setAppBadge?.(app_badge).catch(() => {});
  const options = { body, lang, tag, renotify, silent, icon: ICON, data: navigate };
  event.waitUntil(registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  const url = event.notification.data;
  event.notification.close();
  event.waitUntil(
    clients.matchAll({ type: "window", includeUncontrolled: true }).then((windows) => {
      const table = windows.find((window) => window.url === url);
      return table ? table.focus() : clients.openWindow(url);
    }),
  );
});
