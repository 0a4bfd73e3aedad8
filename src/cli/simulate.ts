import { mkdirSync } from 'node:fs';
import { loadKnown } from '../core/catalog.ts';
import type { Contents } from '../core/formats.ts';
import type { Game } from '../core/game.ts';
import { fail, ok, type Failure, type Result } from '../core/result.ts';
import type { AnyScenario } from '../core/rules.ts';
import { SIDES, type Side } from '../core/sides.ts';
import type { Simulator } from '../core/simulator.ts';
import { listOf } from '../core/text.ts';
import { GAMES } from '../games/index.ts';
import { readAnyFile } from '../match/read-file.ts';
import { printable, readPath } from './read-path.ts';
import { readGameFlag, readSimulateFlags, simulateHelp, type SimulateFlags } from './simulate-flags.ts';
import { playBatch } from './simulate-pool.ts';
import { UsageError } from './usage.ts';

/** A built-in id wins over a file of the same name, which `./name` still reaches. */
async function find<Value>(
  game: Game,
  [kind, kinds]: readonly [string, string],
  builtIn: Readonly<Record<string, Value>>,
  name: string,
): Promise<Result<Value>> {
  const own = Object.entries(builtIn).find(([id]) => id === name.trim().toLowerCase());
  if (own) return ok(own[1]);
  const bytes = await readPath(name);
  const ids = listOf(Object.keys(builtIn));
  if (!bytes.ok)
    return fail({ ...bytes.error, message: `${bytes.error.message} The built-in ${kinds} are ${ids}.` });
  const file = await readAnyFile(GAMES, bytes.value, { kind });
  if (!file.ok) return file;
  const { game: owner, value } = file.value;
  if (owner.id === game.id) return ok(value as Value);
  return fail({ code: 'other-game', message: `This ${kind} is for ${owner.name}. Add --game ${owner.id}.` });
}

/** The scenario with the armies that were named, or the name that is at fault and why. */
async function findScenario(
  game: Game,
  { scenarios, armies }: Simulator,
  name: string,
  named: SimulateFlags['armies'],
): Promise<Result<AnyScenario, Failure & { name: string }>> {
  const builtIn = Object.fromEntries(scenarios.map((scenario) => [scenario.id, scenario]));
  const found = await find(game, ['scenario', 'scenarios'], builtIn, name);
  if (!found.ok) return fail({ ...found.error, name });
  const chosen: Partial<Record<Side, Contents>> = {};
  for (const side of SIDES) {
    const file = named[side];
    if (!armies || file === null) continue;
    const army = await find(game, ['army', 'armies'], armies.builtIn, file);
    if (!army.ok) return fail({ ...army.error, name: file });
    chosen[side] = army.value;
  }
  if (!armies || Object.keys(chosen).length === 0) return found;
  const enlisted = armies.enlist(found.value, chosen);
  return enlisted.ok ? enlisted : fail({ ...enlisted.error, name });
}

/** A terminal gets one line that counts up, and a log a line for each tenth. */
function showProgress(done: number, games: number): void {
  const line = `Played ${done} of ${games} games`;
  if (process.stderr.isTTY)
    process.stderr.write(done < games ? `\r${line}` : `\r${' '.repeat(line.length)}\r`);
  else if (Math.floor((done * 10) / games) > Math.floor(((done - 1) * 10) / games)) console.error(line);
}

function complain(subject: string, message: string): number {
  console.error(printable(`${subject}: ${message}`));
  return 1;
}

const isFileError = (error: unknown): error is Error => error instanceof Error && 'syscall' in error;

/** The `simulate` command. It gives the exit status, and throws a `UsageError` for a mistake in the call. */
export async function simulate(args: string[]): Promise<number> {
  const game = await loadKnown(GAMES, readGameFlag(args));
  const simulator = await game.simulator();
  const {
    help,
    games,
    workers,
    json,
    save,
    values,
    armies,
    scenario: name,
    ...terms
  } = readSimulateFlags(args, simulator);
  if (help) {
    console.log(simulateHelp(simulator));
    return 0;
  }
  const found = await findScenario(game, simulator, name, armies);
  if (!found.ok) return complain(found.error.name, found.error.message);
  const flagged = simulator.withFlags({ ...terms, scenario: found.value }, values);
  if (!flagged.ok) throw new UsageError(flagged.error.message);
  const series = flagged.value;
  try {
    if (save !== null) mkdirSync(save, { recursive: true });
    const { tally, unsaved } = await playBatch({ series, save }, games, workers, (done) =>
      showProgress(done, games),
    );
    const report = json ? simulator.jsonReport(series, tally) : simulator.textReport(series, tally);
    console.log(json ? report : report.split('\n').map(printable).join('\n'));
    return Math.max(0, ...unsaved.map((cause) => complain(save ?? '', cause)));
  } catch (error) {
    if (save !== null && isFileError(error))
      return complain(save, `The games cannot be saved here. ${error.message}`);
    throw error;
  }
}
