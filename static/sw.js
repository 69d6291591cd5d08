// Phones show a notification only through a service worker. This one stores nothing and answers no request.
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
