import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import { fail, ok, type Result } from '../core/result.ts';
import type { Status } from '../core/rules.ts';
import { enemyOf, playerText, type Side } from '../core/sides.ts';
import { turnName } from '../core/text.ts';
import type { PushAddress, PushNotice } from '../online/protocol.ts';
import type { Hub } from './hub.ts';
import { BAD_PUSH } from './refusals.ts';
import type { Room } from './room.ts';
import type { Queries } from './database/database.ts';
import type { DeviceRow } from './database/rows.ts';

const TIMEOUT_MS = 10_000;
const KEEP_SECONDS = 14 * 86_400;
const SERVICES =
  /^(fcm\.googleapis\.com|[\w.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** The server posts to an address that a client gave, so it must be one of the browsers' push services. */
export const isPushService = ({ protocol, host, username, password }: URL): boolean =>
  protocol === 'https:' && SERVICES.test(host) && !username && !password;

/** All processes must sign with one pair of keys, so the first to start stores its own. */
export async function pushKeys(queries: Queries): Promise<VapidKeys> {
  const row = { name: 'push-keys', value: JSON.stringify(generateVAPIDKeys()) };
  await queries
    .insertInto('settings')
    .values(row)
    .onConflict((on) => on.doNothing())
    .execute();
  const stored = queries.selectFrom('settings').select('value').where('name', '=', row.name);
  return JSON.parse((await stored.executeTakeFirstOrThrow()).value) as VapidKeys;
}

/** The devices that want notices, and the sending of them. No order waits for a notice. */
export class Push {
  readonly #hub: Hub;
  readonly #queries: Queries;
  readonly #keys: VapidKeys;

  constructor(hub: Hub, keys: VapidKeys) {
    this.#hub = hub;
    this.#queries = hub.database.queries;
    this.#keys = keys;
  }

  get publicKey(): string {
    return this.#keys.publicKey;
  }

  async set(
    game: string,
    side: Side,
    { endpoint, keys }: PushAddress,
    wanted: boolean,
  ): Promise<Result<null>> {
    const { now, limits, mayPushTo } = this.#hub;
    if (!mayPushTo(new URL(endpoint))) return fail(BAD_PUSH);
    const device = { game, side, endpoint, ...keys, added_at: now() };
    if (wanted) await this.#add(device);
    else await this.#remove(device);
    for (const oldest of (await this.#devices(game, side)).slice(limits.devices)) await this.#remove(oldest);
    return ok(null);
  }

  /** In a rematch the players swap sides. */
  async carryOver(from: string, game: string): Promise<void> {
    for (const device of await this.#queries
      .selectFrom('devices')
      .selectAll()
      .where('game', '=', from)
      .execute())
      await this.#add({ ...device, game, side: enemyOf(device.side) });
  }

  /** Tells the other side when a move hands it the decision, or ends the game. */
  moved(room: Room, by: Side, before: Status): void {
    const { toAct, turn, outcome } = room.referee.status;
    if (toAct === before.toAct) return;
    const side = enemyOf(by);
    if (!outcome) this.send(room, side, `It is your move in ${turnName(turn)}.`);
    else if (!outcome.winner) this.send(room, side, 'The game is drawn.');
    else this.send(room, side, outcome.winner === side ? 'You have won.' : 'You have lost.');
  }

  send({ id, referee }: Room, side: Side, body: string): void {
    const { name, players } = referee.record;
    const title = `${name}, against ${playerText(enemyOf(side), players[enemyOf(side)].name)}`;
    void this.#hub.attempt(async () => {
      const devices = await this.#devices(id, side);
      const post = (device: DeviceRow): Promise<void> =>
        this.#post(device, { game: id, title, body }).catch((fault: Error) =>
          // The fault's own text may hold the device's address.
          this.#hub.log(`A push notice to ${new URL(device.endpoint).host} failed: ${fault.name}.`),
        );
      await Promise.all(devices.map(post));
    });
  }

  async #post(device: DeviceRow, notice: PushNotice): Promise<void> {
    const { endpoint, p256dh, auth } = device;
    const { publicUrl, log } = this.#hub;
    const subject = publicUrl?.startsWith('https:') ? publicUrl : 'mailto:salvage-wars@example.org';
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(notice),
      {
        vapidDetails: { subject, ...this.#keys },
        TTL: KEEP_SECONDS,
      },
    );
    // The library's own sender has no limit on the whole time or the size of the answer.
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      signal,
      redirect: 'error',
    });
    await response.body?.cancel();
    if (response.status === 404 || response.status === 410) await this.#remove(device);
    else if (!response.ok)
      log(`A push notice to ${new URL(endpoint).host} was refused with ${response.status}.`);
  }

  /** The newest come first. */
  #devices(game: string, side: Side): Promise<DeviceRow[]> {
    const devices = this.#queries.selectFrom('devices').selectAll().where('game', '=', game);
    return devices.where('side', '=', side).orderBy('added_at', 'desc').execute();
  }

  async #add(device: DeviceRow): Promise<void> {
    const insert = this.#queries.insertInto('devices').values(device);
    await insert.onConflict((on) => on.columns(['game', 'side', 'endpoint']).doUpdateSet(device)).execute();
  }

  async #remove({ game, side, endpoint }: DeviceRow): Promise<void> {
    const devices = this.#queries.deleteFrom('devices').where('game', '=', game);
    await devices.where('side', '=', side).where('endpoint', '=', endpoint).execute();
  }
}
