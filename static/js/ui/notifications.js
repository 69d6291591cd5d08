// The browser's own notifications, for a page that is open but out of sight.
/* eslint-disable compat/compat -- they are offered only where the browser has them */
import { assetUrl } from "./assets.js";

export const canNotify = () => isSecureContext && "Notification" in window && "serviceWorker" in navigator;

export const isBlocked = () => canNotify() && Notification.permission === "denied";

export const askToNotify = async () => (await Notification.requestPermission()) === "granted";

/** @type {(worker: string, tag: string, body: string) => Promise<void>} */
export async function notify(worker, tag, body) {
  if (!canNotify() || Notification.permission !== "granted") return;
  await navigator.serviceWorker.register(worker);
  const icon = assetUrl("icons/icon-192.png");
  const options = { body, icon, tag, renotify: true, data: location.href };
  await (await navigator.serviceWorker.ready).showNotification("Qwirkle", options);
}
