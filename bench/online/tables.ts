import { io } from 'socket.io-client';
import { bySide, SIDES } from '../../src/core/sides.ts';
import { SALVAGE_RULES as rules } from '../../src/games/salvage-wars/rules/contract.ts';
import { reachable } from '../../src/index.ts';
import { newToken } from '../../src/online/links.ts';
import { PROTOCOL, ROUTES } from '../../src/online/protocol.ts';
import { migrateSchema } from '../../src/server/database/schema.ts';
import { openSqlite } from '../../src/server/database/sqlite.ts';
import { hashOf } from '../../src/server/secrets.ts';

/** Stores games that are well under way, with both seats taken. Playing them there would take an hour. */
export async function storeGames(folder: string, records, count: number) {
  const database = await openSqlite(folder);
  await migrateSchema(database);
  const passes = Array.from({ length: count }, () => ({ game: newToken(), tokens: bySide(newToken) }));
  const options = { hints: true, autoSetup: false, turnSeconds: 86_400 };
  await database.alone(async (queries) => {
    for (const [n, { game, tokens }] of passes.entries()) {
      const locks = bySide((side) => ({ invitation: null, seat: hashOf(tokens[side]) }));
      const start = JSON.stringify({ record: records[n % records.length], options, locks });
      await queries.insertInto('games').values({ id: game, created_at: Date.now(), start }).execute();
    }
  });
  await database.close();
  return passes;
}

/** Every game has the same scenario, and what is worked out from it is cached by its identity. */
let scenario;

/** A bare socket that keeps only its latest View, so that 2,000 of them take little from the server's machine. */
async function openSeat(url: string, game: string, token: string) {
  const socket = io(url, { path: `/${ROUTES.socket}`, transports: ['websocket'], forceNew: true });
  const seat = { socket, revision: 0, view: null, heard: () => {} };
  socket.on('update', (update) => {
    scenario ??= update.scenario;
    Object.assign(seat, { revision: update.revision, view: { ...update.view, scenario } }).heard();
  });
  for (;;) {
    const joined = await socket.emitWithAck('join', { protocol: PROTOCOL, game, token });
    if (joined.ok) return seat;
    if (joined.error.code !== 'too-fast') throw new Error(joined.error.message);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Moves a BOPPER that can still move, or else ends the phase. */
function orderFor(view) {
  for (const { id, side } of view.phase === 'move' ? view.units : []) {
    const path = side === view.side && reachable(view, id).find((stop) => stop.path.length > 0)?.path;
    if (path) return { type: 'move', unit: id, path };
  }
  return view.phase === 'control' ? rules.legalOrders(view)[0] : { type: 'endPhase' };
}

export async function openTable(url: string, { game, tokens }) {
  const seats = await Promise.all(SIDES.map((side) => openSeat(url, game, tokens[side])));
  let last: Promise<number> = Promise.resolve(0);

  async function timeOrder() {
    const { toAct, decision } = rules.status(seats[0].view);
    const { socket, revision, view } = seats[SIDES.indexOf(toAct)];
    const request = {
      id: newToken(),
      revision,
      decision,
      command: { type: 'orders', orders: [orderFor(view)] },
    };
    const seen = seats.map((seat) => new Promise((resolve) => (seat.heard = resolve)));
    const start = performance.now();
    const answer = await socket.emitWithAck('command', request);
    const failure = answer.error ?? answer.value.refusal;
    if (failure) throw new Error(failure.message);
    await Promise.all(seen);
    return performance.now() - start;
  }

  return {
    /** The milliseconds until the order is answered and both seats have seen it. */
    timeOrder: () => (last = last.then(timeOrder)),
    close: () => seats.forEach(({ socket }) => socket.disconnect()),
  };
}
