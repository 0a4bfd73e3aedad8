import { parseArgs } from 'node:util';
import {
  mapProblems,
  problemsOf,
  rulesetProblems,
  type Problem,
} from '../games/salvage-wars/files/problems/problems.ts';
import { readFile, type ReadFile } from '../games/salvage-wars/files/read/read-file.ts';
import { firstDifference, type SalvageRecord } from '../games/salvage-wars/files/record.ts';
import { describe } from './describe.ts';
import { printable, readPath } from './read-path.ts';
import { UsageError } from './usage.ts';

function warningsOf({ kind, value }: ReadFile): Problem[] {
  if (kind === 'game') return [];
  if (kind === 'scenario') return problemsOf(value);
  return kind === 'map' ? mapProblems(value) : rulesetProblems(value);
}

function whyUnfaithful(record: SalvageRecord): string | null {
  const difference = firstDifference(record);
  if (!difference) return null;
  const { entry, reason } = difference;
  const upTo = record.entries.slice(0, (entry ?? -1) + 1);
  const order = upTo.at(-1)?.order;
  const what = order
    ? `Order ${upTo.filter((one) => one.order).length} (${order.type})`
    : 'An entry with no order';
  const where = entry === null ? 'The opening' : `${what}, at entries[${entry}],`;
  return `${where} does not play as recorded. ${reason} The game still opens: it was edited, or saved under other rules.`;
}

const indented = (line: string): string => `  ${printable(line)}`;

/** Prints the summary, and gives the cause if the file is faulty. */
async function checkFile(path: string): Promise<string | null> {
  const bytes = await readPath(path);
  const result = bytes.ok ? readFile(bytes.value) : bytes;
  if (!result.ok) return result.error.message;
  const file = result.value;
  const lines = [...describe(file), ...warningsOf(file).map(({ message }) => `Warning: ${message}`)];
  console.log([printable(`${path}: ${file.kind} “${file.value.name}”`), ...lines.map(indented)].join('\n'));
  if (file.kind !== 'game') return null;
  const cause = whyUnfaithful(file.value);
  if (cause === null) console.log(indented('Every order plays again as recorded.'));
  return cause;
}

export async function check(args: string[]): Promise<number> {
  const { positionals: paths } = parseArgs({ args, allowPositionals: true });
  if (paths.length === 0) throw new UsageError('Say which file to check: salvage-wars check FILE');
  let status = 0;
  for (const path of paths) {
    const cause = await checkFile(path);
    if (cause === null) continue;
    console.error(printable(`${path}: ${cause}`));
    status = 1;
  }
  return status;
}
