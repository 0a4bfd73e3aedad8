import type { Formats } from '../core/formats.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { grouped } from '../files/limits.ts';
import { pathText, ReadFailure } from '../files/read-failure.ts';
import {
  code,
  fieldOf,
  list,
  nullable,
  optional,
  readWith,
  scalar,
  struct,
  unread,
  type Schema,
} from '../files/schema.ts';
import { amount, flag, name, text, wholeNumber } from '../files/values.ts';
import type { Command, OrdersCommand } from '../match/match.ts';
import { ONLINE_LIMITS } from '../online/limits.ts';
import { TOKEN } from '../online/links.ts';
import type { Calls, GameOptions, Pass, PushAddress, RequestOf, Requests } from '../online/protocol.ts';
import { badRequest } from './refusals.ts';

const { chatLength, gamesInList, leastTurnSeconds, mostTurnSeconds, ordersInCommand, viewsInPage } =
  ONLINE_LIMITS;

const matching = (what: string, form: RegExp): Schema<string> =>
  scalar(what, (value) => (typeof value === 'string' && form.test(value) ? value : undefined));

/** Its refusal does not quote the value, which may be a secret with one letter wrong. */
const token: Schema<string> = (value) => {
  if (typeof value === 'string' && TOKEN.test(value)) return value;
  throw new ReadFailure('invalid', 'This should be 26 small letters and digits.');
};

const pass = { game: token, token: nullable(token) };

const chatText: Schema<string> = (value) => {
  const line = text(value).trim();
  if (line.length > 0 && line.length <= chatLength) return line;
  throw new ReadFailure('over-limit', `A line of chat has from 1 to ${chatLength} characters.`);
};

const turnSeconds = wholeNumber(
  `a whole number from ${leastTurnSeconds} to ${grouped(mostTurnSeconds)}`,
  leastTurnSeconds,
  mostTurnSeconds,
);

const pushAddress = struct<PushAddress & { expirationTime?: unknown }>({
  endpoint: scalar('a URL', (value) =>
    typeof value === 'string' && /^[!-~]{1,2000}$/.test(value) && URL.canParse(value) ? value : undefined,
  ),
  expirationTime: unread,
  keys: struct<PushAddress['keys']>({
    p256dh: matching('a public key in base64url', /^[\w-]{87}=?$/),
    auth: matching('16 bytes in base64url', /^[\w-]{22}=?=?$/),
  }),
});

type Schemas<F extends Record<keyof F, (request: never) => unknown>> = {
  readonly [N in keyof F]: (value: unknown) => RequestOf<F[N]>;
};

export const CALLS: Schemas<Calls> = {
  create: struct<RequestOf<Calls['create']>>({
    scenario: unread,
    options: struct<Partial<GameOptions>>({
      hints: optional(flag),
      autoSetup: optional(flag),
      turnSeconds: optional(turnSeconds) as Schema<number | null | undefined>,
    }),
  }),
  list: struct<RequestOf<Calls['list']>>({ passes: list(struct<Pass>(pass), gamesInList) }),
  take: struct<RequestOf<Calls['take']>>({ ...pass, seatToken: token, name }),
};

/** The orders of a command are read later, by the formats of the game that the socket has joined. */
export const REQUESTS: Schemas<Requests> = {
  join: struct<RequestOf<Requests['join']>>({
    ...pass,
    protocol: amount,
    resume: optional(struct<{ revision: number; version: number }>({ revision: amount, version: amount })),
  }),
  command: struct<RequestOf<Requests['command']>>({
    id: token,
    revision: amount,
    decision: text,
    command: unread as Schema<Command>,
  }),
  chat: struct<RequestOf<Requests['chat']>>({ id: token, text: chatText }),
  claim: struct<RequestOf<Requests['claim']>>({ id: token }),
  views: struct<RequestOf<Requests['views']>>({
    from: amount,
    count: wholeNumber(`a whole number from 1 to ${viewsInPage}`, 1, viewsInPage),
  }),
  push: struct<RequestOf<Requests['push']>>({ address: pushAddress, wanted: flag }),
  rematch: () => null,
  record: () => null,
  ping: () => null,
};

const commandType = code(['orders', 'undo', 'redo']);

export function commandSchema(
  formats: Formats,
  scenario: Parameters<Formats['scenarioFaults']>[0],
): (value: unknown) => Command {
  const orders = struct<OrdersCommand>({
    type: () => 'orders',
    orders: list((order) => formats.order(order), ordersInCommand) as Schema<OrdersCommand['orders']>,
    notes: optional((value) => {
      const notes = formats.notes(value);
      // A record with such notes could not be opened again.
      const fault = formats.notesFault?.(notes, scenario);
      if (fault) throw new ReadFailure('invalid', fault.reason, { path: fault.path });
      return notes;
    }),
    joined: optional(flag),
  });
  return (value) => {
    const type = readWith(commandType, fieldOf(value, 'type'), ['type']);
    return type === 'orders' ? orders(value) : { type };
  };
}

export function readMessage<V>(schema: (value: unknown) => V, value: unknown): Result<V> {
  try {
    return ok(schema(value));
  } catch (fault) {
    if (!(fault instanceof ReadFailure)) throw fault;
    const { path = [] } = fault.where;
    return fail(badRequest(path.length > 0 ? `At ${pathText(path)}: ${fault.message}` : fault.message));
  }
}
