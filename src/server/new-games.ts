import type { Game } from '../core/game.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { AnyScenario } from '../core/rules.ts';
import { bySide, enemyOf, type Side } from '../core/sides.ts';
import { HOTSEAT, startRecord, type GameDetails, type GameRecord } from '../match/record.ts';
import { Referee } from '../match/referee.ts';
import { newToken } from '../online/links.ts';
import type { GameOptions } from '../online/protocol.ts';
import type { Hub } from './hub.ts';
import { NO_OPPONENT, NOT_OVER, TOO_MANY_GAMES } from './refusals.ts';
import type { Room } from './room.ts';
import { hashOf, shortId } from './secrets.ts';
import type { Start } from './database/rows.ts';

/** The server chooses the dice. Its set-up sees only the public View, and each draw gets fresh dice as in play. */
async function firstRecord(
  hub: Hub,
  game: Game,
  scenario: AnyScenario,
  players: GameDetails['players'],
  { autoSetup }: GameOptions,
): Promise<GameRecord> {
  const { freshSeed } = hub;
  const record = startRecord(game.rules, scenario, freshSeed(), { ...HOTSEAT, name: scenario.name, players });
  if (!autoSetup || !game.autoSetup) return record;
  const setup = await game.autoSetup.load();
  const referee = new Referee(game.rules, record, async () => 'saved', freshSeed);
  async function step(): Promise<boolean> {
    const { toAct, decision } = referee.status;
    const orders = setup.next(referee.seenBy('public').view);
    return (
      toAct !== null &&
      orders.length > 0 &&
      (await referee.send(toAct, decision, { type: 'orders', orders })).ok
    );
  }
  while (await hub.inTurn(step));
  return referee.record;
}

async function store({ games, now, log }: Hub, id: string, start: Start): Promise<void> {
  await games.create({ id, created_at: now(), start: JSON.stringify(start) });
  log(`Game ${shortId(id)} is created.`);
}

export async function createGame(
  hub: Hub,
  game: Game,
  scenario: AnyScenario,
  options: GameOptions,
): Promise<{ game: string; invitations: Record<Side, string> }> {
  const id = newToken();
  const invitations = bySide(newToken);
  await store(hub, id, {
    record: await firstRecord(hub, game, scenario, HOTSEAT.players, options),
    options,
    locks: bySide((side) => ({ invitation: hashOf(invitations[side]), seat: null })),
  });
  return { game: id, invitations };
}

/** The next game's id follows from this one's, so two players who ask at once make the same game. */
export async function rematch(hub: Hub, room: Room, by: Side, address: string): Promise<Result<string>> {
  const { referee, ledger } = room;
  const id = BigInt(`0x${hashOf(`rematch ${room.id}`)}`)
    .toString(32)
    .padStart(26, '0')
    .slice(-26);
  const deed = await room.once(by, 'rematch', async (writer) => {
    const { rematch: earlier, seated } = ledger.facts;
    if (earlier) return ok(null);
    if (!referee.status.outcome) return fail(NOT_OVER);
    if (!seated[enemyOf(by)]) return fail(NO_OPPONENT);
    if (!hub.creations.spend(address)) return fail(TOO_MANY_GAMES);
    const { scenario, players } = referee.record;
    const swapped = bySide((side) => {
      const { name } = players[enemyOf(side)];
      return {
        ...players[side],
        name: name === HOTSEAT.players[enemyOf(side)].name ? HOTSEAT.players[side].name : name,
      };
    });
    await store(hub, id, {
      record: await firstRecord(hub, room.game, scenario, swapped, ledger.options),
      options: ledger.options,
      locks: bySide((side) => ({ invitation: null, seat: ledger.locks[enemyOf(side)].seat })),
    });
    await hub.push.carryOver(room.id, id);
    return writer.write({ type: 'rematch', game: id });
  });
  if (deed.ok && deed.value) hub.push.send(room, enemyOf(by), 'A rematch awaits you.');
  return deed.ok ? ok(id) : deed;
}
