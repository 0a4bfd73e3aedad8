import { fail, ok, type Failure, type Result } from '../../core/result.ts';
import type { OnlineMatch } from '../../online/online-match.ts';
import type { PushAddress } from '../../online/protocol.ts';
import { changeSeat, findSeat, type Seat } from './seats.ts';

const noPush = (message: string): Failure => ({ code: 'no-push', message });

const NOT_SECURE = noPush('Browsers allow notices only from an https address, and this one is plain http.');
const NO_SUPPORT = noPush(
  'This browser window offers no push notices. On an iPhone or iPad, add the game to the Home Screen first.',
);
const NOT_ALLOWED = noPush(
  'The browser does not allow notices from this site. Its site settings can change that.',
);
const NO_SERVICE = noPush('The browser could not reach its push service. Try again later.');

async function worker(): Promise<Result<ServiceWorkerRegistration>> {
  if (!globalThis.isSecureContext) return fail(NOT_SECURE);
  if (!('PushManager' in globalThis && 'Notification' in globalThis)) return fail(NO_SUPPORT);
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
  // On a first visit the worker is still installing.
  return registration ? ok(await navigator.serviceWorker.ready) : fail(NO_SUPPORT);
}

async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = await worker();
  return registration.ok ? registration.value.pushManager.getSubscription().catch(() => null) : null;
}

/** Whether this browser gets the seat's notices, or why it cannot. A restored backup may name another browser's endpoint. */
export async function getsNotices({ game, side }: Seat): Promise<Result<boolean>> {
  const registration = await worker();
  if (!registration.ok) return registration;
  const subscription = await currentSubscription();
  return ok(subscription !== null && subscription.endpoint === findSeat(game, side)?.pushTo);
}

async function subscribe(pushKey: string): Promise<Result<PushSubscription>> {
  // Safari shows the question only if nothing has been awaited since the press.
  if ((await Notification.requestPermission()) !== 'granted') return fail(NOT_ALLOWED);
  const registration = await worker();
  if (!registration.ok) return registration;
  const ask = (): Promise<PushSubscription> =>
    registration.value.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey });
  async function askAfresh(fault: Error): Promise<PushSubscription> {
    // A server with a new database has a new key, and a browser holds only one subscription.
    if (fault.name !== 'InvalidStateError') throw fault;
    await (await currentSubscription())?.unsubscribe();
    return ask();
  }
  return ask()
    .catch(askAfresh)
    .then(ok, () => fail(NO_SERVICE));
}

async function tellServer(
  match: OnlineMatch,
  seat: Seat,
  subscription: PushSubscription,
  wanted: boolean,
): Promise<Result<null>> {
  const told = await match.setPush(subscription.toJSON() as PushAddress, wanted);
  if (told.ok) changeSeat(seat, { pushTo: wanted ? subscription.endpoint : undefined });
  return told;
}

export async function startNotices(match: OnlineMatch, seat: Seat, pushKey: string): Promise<Result<null>> {
  const subscription = await subscribe(pushKey);
  return subscription.ok ? tellServer(match, seat, subscription.value, true) : subscription;
}

/** The subscription stays, because this browser's other games share it. */
export async function stopNotices(match: OnlineMatch, seat: Seat): Promise<Result<null>> {
  const subscription = await currentSubscription();
  return subscription ? tellServer(match, seat, subscription, false) : ok(null);
}

/** Takes away the notices of a game that the player is looking at. */
export async function clearNotices(game: string): Promise<void> {
  const registration = await worker();
  if (!registration.ok) return;
  for (const notice of await registration.value.getNotifications({ tag: game }).catch(() => []))
    notice.close();
}
