// Notifications that are beside the point by now.

/** A room's notification is tagged with its code, which has hyphens. While nobody looks, even news of a start must stay.
 * @param {string[]} places those on the person's agenda */
export async function keepOnlyNotificationsOf(places) {
  if (document.hidden) return;
  const worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  for (const notification of (await worker?.getNotifications?.()) ?? []) {
    if (notification.tag.includes("-") && !places.includes(notification.tag)) notification.close();
  }
}
