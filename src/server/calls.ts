import type { IncomingMessage } from 'node:http';
import { isObject } from '../core/data.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { AnyScenario } from '../core/rules.ts';
import { readAnyFile } from '../match/read-file.ts';
import { OUTDATED, TOO_FAST, tooLarge } from '../online/failures.ts';
import { PROTOCOL, type Calls, type RequestOf } from '../online/protocol.ts';
import { sit } from './deeds.ts';
import type { Hub } from './hub.ts';
import { accessOf } from './ledger.ts';
import { CALLS, readMessage } from './messages.ts';
import { createGame } from './new-games.ts';
import { addressOf, BYTES_IN_REQUEST } from './quotas.ts';
import { badRequest, TOO_MANY_GAMES } from './refusals.ts';
import { listGames } from './summaries.ts';

/** What a call is wrapped in, beside its scenario. */
const ENVELOPE_BYTES = 1000;

interface Caller {
  readonly hub: Hub;
  readonly address: string;
  /** The page's address for an invitation, if it is not the one that the caller used. */
  readonly forFriends: string | null;
}

type Handlers = {
  readonly [N in keyof Calls]: (
    caller: Caller,
    request: RequestOf<Calls[N]>,
  ) => Promise<Result<ReturnType<Calls[N]>>>;
};

const HANDLERS: Handlers = {
  async create({ hub, address, forFriends }, { scenario, options }) {
    if (!hub.creations.spend(address)) return fail(TOO_MANY_GAMES);
    const text = JSON.stringify(scenario ?? null);
    const file = await hub.inTurn(() => readAnyFile(hub.catalog, text, { kind: 'scenario' }));
    if (!file.ok)
      return fail({ code: 'bad-scenario', message: `The scenario cannot be played. ${file.error.message}` });
    const chosen = { hints: true, autoSetup: false, turnSeconds: null, ...options };
    const created = await createGame(hub, file.value.game, file.value.value as AnyScenario, chosen);
    return ok({ ...created, address: forFriends });
  },

  async list({ hub, address }, { passes }) {
    hub.requests.spend(address, passes.length);
    return ok(await listGames(hub, passes));
  },

  take: ({ hub }, { game, token, seatToken, name }) =>
    hub.rooms.use<ReturnType<Calls['take']>>(game, async (room) => {
      const offered = accessOf(room.ledger.locks, token);
      if (!offered.ok) return offered;
      const { role, side } = offered.value;
      if (role === 'player' || role === 'onlooker') return ok({ ...offered.value, seated: false });
      const sat = await sit(room, side, seatToken, name.trim());
      if (!sat.ok) return sat;
      const taken = accessOf(room.ledger.locks, seatToken);
      const seated = taken.ok && taken.value.role === 'player' && taken.value.side === side;
      return ok({ role: seated ? 'player' : 'late', side, seated });
    }),
};

/** Stops reading at the limit, and leaves the connection open so that the refusal arrives. */
async function bodyOf(request: IncomingMessage, most: number): Promise<Buffer | null> {
  if (Number(request.headers['content-length']) > most) return null;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > most) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function parse(body: Buffer): Record<string, unknown> | null {
  try {
    const data: unknown = JSON.parse(body.toString());
    // Data that is nested too deeply to be written again throws here, and not in the middle of a call.
    JSON.stringify(data);
    return isObject(data) ? data : null;
  } catch {
    return null;
  }
}

function handle<N extends keyof Calls>(caller: Caller, name: N, data: unknown): Promise<Result<unknown>> {
  const read = readMessage(CALLS[name], data);
  return read.ok ? HANDLERS[name](caller, read.value) : Promise.resolve(read);
}

/** Answers a POST to `api/NAME`. */
export async function answerCall(
  hub: Hub,
  name: string,
  request: IncomingMessage,
  forFriends: string | null,
): Promise<Result<unknown>> {
  const address = addressOf(request, hub.proxies);
  if (!hub.requests.spend(address)) return fail(TOO_FAST);
  if (!Object.hasOwn(HANDLERS, name)) return fail(badRequest('There is no such call.'));
  // A page of another site cannot send this type without leave, which it is never given.
  if (request.method !== 'POST' || !request.headers['content-type']?.startsWith('application/json'))
    return fail(badRequest('A call is a POST of application/json.'));
  const { scenarioBytes, messageBytes } = hub.limits;
  const [what, most] =
    name === 'create' ? ['A scenario for an online game', scenarioBytes] : ['A call', messageBytes];
  const body = await bodyOf(request, most + ENVELOPE_BYTES).catch(() => Buffer.alloc(0));
  if (!body) return fail(tooLarge(what, most));
  hub.requests.spend(address, body.length / BYTES_IN_REQUEST);
  const data = parse(body);
  if (!data) return fail(badRequest('A call is one JSON object.'));
  const { protocol, ...rest } = data;
  return protocol === PROTOCOL
    ? handle({ hub, address, forFriends }, name as keyof Calls, rest)
    : fail(OUTDATED);
}
