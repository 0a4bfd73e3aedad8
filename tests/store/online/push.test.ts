import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';
import { getsNotices, startNotices, stopNotices } from '../../../src/store/online/push.ts';
import { keepSeat } from '../../../src/store/online/seats.ts';
import { PATHS } from '../../../src/ui/paths.ts';
import './support.ts';

const GAME = 'g'.repeat(26);
const SITE = 'https://games.example/salvage/';
const SEAT = { server: SITE, game: GAME, token: 't'.repeat(26), side: 'rust', name: 'Learning' };

afterEach(() => vi.unstubAllGlobals());

/** A browser with a push service, which holds one subscription for one key. */
function browser({ permission = 'granted', secure = true } = {}) {
  let held = null;
  const pushManager = {
    getSubscription: async () => held,
    async subscribe({ applicationServerKey: key }) {
      if (held && held.endpoint !== key) throw new DOMException('Another key', 'InvalidStateError');
      return (held = { endpoint: key, toJSON: () => ({ endpoint: key }), unsubscribe: () => (held = null) });
    },
  };
  vi.stubGlobal('isSecureContext', secure);
  vi.stubGlobal('PushManager', {});
  vi.stubGlobal('Notification', { requestPermission: async () => permission });
  vi.stubGlobal('navigator', {
    serviceWorker: { getRegistration: async () => ({}), ready: Promise.resolve({ pushManager }) },
  });
  const told = [];
  const setPush = async ({ endpoint }, wanted) => (told.push([endpoint, wanted]), { ok: true, value: null });
  return { told, match: { setPush } };
}

test('notices are turned on and off for one seat in one browser, and outlast a change of the server’s key', async () => {
  const { match, told } = browser();
  const seat = keepSeat(SEAT);
  const on = async () => (await getsNotices(seat)).value;
  expect(await on()).toBe(false);
  await startNotices(match, seat, 'old');
  await stopNotices(match, seat);
  expect(await on()).toBe(false);
  await startNotices(match, seat, 'new');
  expect(await on()).toBe(true);
  expect(told).toEqual([
    ['old', true],
    ['old', false],
    ['new', true],
  ]);
  browser();
  expect(await on()).toBe(false);
});

test('a browser that cannot have notices says why', async () => {
  browser({ secure: false });
  expect((await getsNotices(SEAT)).error.message).toContain('https');
  const { match, told } = browser({ permission: 'denied' });
  expect((await startNotices(match, SEAT, 'key')).error.message).toContain('site settings');
  expect(told).toEqual([]);
});

/** Runs the service worker's script among these tabs, and sends it a push. */
async function pushed(tabs) {
  const listeners = {};
  const shown = new Set();
  const openWindow = vi.fn();
  const registration = {
    scope: SITE,
    getNotifications: async () => [...shown],
    async showNotification(title, options) {
      const notice = { title, ...options, close: () => shown.delete(notice) };
      shown.add(notice);
    },
  };
  const addEventListener = (name, listener) => (listeners[name] = listener);
  const self = { addEventListener, registration, clients: { matchAll: async () => tabs, openWindow } };
  runInNewContext(readFileSync('public/push.js', 'utf8'), { self });
  const fire = (name, event) => new Promise((waitUntil) => listeners[name]({ ...event, waitUntil }));
  await fire('push', { data: { json: () => ({ game: GAME, title: 'Learning', body: 'It is your move.' }) } });
  return { shown, openWindow, click: () => fire('notificationclick', { notification: [...shown][0] }) };
}

test('a click on a notice opens its game, or brings forward the tab that has it', async () => {
  const home = { url: SITE, focused: true };
  const closed = await pushed([home]);
  expect([...closed.shown]).toMatchObject([{ title: 'Learning', body: 'It is your move.', silent: false }]);
  await closed.click();
  expect(closed.openWindow.mock.calls).toEqual([[SITE + PATHS.online(GAME, 'seat')]]);

  const tab = { url: SITE + PATHS.online(GAME, 'cobalt'), focused: false, focus: vi.fn() };
  const behind = await pushed([home, tab]);
  await behind.click();
  expect([tab.focus.mock.calls.length, behind.openWindow.mock.calls.length, behind.shown.size]).toEqual([
    1, 0, 0,
  ]);
  expect((await pushed([{ ...tab, focused: true }])).shown.size).toBe(0);
});
