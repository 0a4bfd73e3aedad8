// The service worker imports this. A notice holds `game`, `title` and `body`, and never a token.

/** The tab that has a player's seat of this game open. */
async function tabOf(game) {
  const tabs = await self.clients.matchAll({ type: 'window' });
  return tabs.find(({ url }) => ['rust', 'cobalt'].some((side) => url.endsWith(`#/online/${game}/${side}`)));
}

async function show({ game, title, body }) {
  const looking = (await tabOf(game))?.focused === true;
  const options = { body, tag: game, renotify: !looking, silent: looking, icon: 'icon-192.png' };
  // Safari ends a subscription whose pushes show nothing, so even a needless notice is shown, and then closed.
  await self.registration.showNotification(title, options);
  if (looking) for (const notice of await self.registration.getNotifications({ tag: game })) notice.close();
}

async function openGame(game) {
  const tab = await tabOf(game);
  await (tab ? tab.focus() : self.clients.openWindow(`${self.registration.scope}#/online/${game}/seat`));
}

self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
});
