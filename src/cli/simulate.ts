import { mkdirSync } from 'node:fs';
import { fail, ok, type Result } from '../core/result.ts';
import { listOf } from '../core/text.ts';
import { BUILT_IN_SCENARIOS } from '../games/salvage-wars/content/original/index.ts';
import { parseScenario } from '../games/salvage-wars/files/read/read-file.ts';
import type { Scenario } from '../games/salvage-wars/rules/scenario.ts';
import { printable, readPath } from './read-path.ts';
import { readSimulateFlags, SIMULATE_HELP } from './simulate-flags.ts';
import { playBatch } from './simulate-pool.ts';
import { jsonReport, textReport } from './simulate-report.ts';
import { UsageError } from './usage.ts';

/** A built-in id wins over a file of the same name, which `./name` still reaches. */
async function findScenario(name: string): Promise<Result<Scenario>> {
  const builtIn = BUILT_IN_SCENARIOS.find(({ id }) => id === name.trim().toLowerCase());
  if (builtIn) return ok(builtIn);
  const bytes = await readPath(name);
  if (bytes.ok) return parseScenario(bytes.value);
  const ids = listOf(BUILT_IN_SCENARIOS.map(({ id }) => id));
  return fail({ ...bytes.error, message: `${bytes.error.message} The built-in scenarios are ${ids}.` });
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
  const { help, games, workers, json, save, scenario: name, ...terms } = readSimulateFlags(args);
  if (help) {
    console.log(SIMULATE_HELP);
    return 0;
  }
  const found = await findScenario(name);
  if (!found.ok) return complain(name, found.error.message);
  const series = { ...terms, scenario: found.value };
  if (series.alternateEdges && (found.value.north !== null || found.value.position !== null))
    throw new UsageError('This scenario fixes where the sides start, so leave out --alternate-edges.');
  try {
    if (save !== null) mkdirSync(save, { recursive: true });
    const tally = await playBatch({ series, save }, games, workers, (done) => showProgress(done, games));
    console.log(json ? jsonReport(series, tally) : textReport(series, tally));
    return 0;
  } catch (error) {
    if (save !== null && isFileError(error))
      return complain(save, `The games cannot be saved here. ${error.message}`);
    throw error;
  }
}
