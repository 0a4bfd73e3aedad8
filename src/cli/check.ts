import { parseArgs } from 'node:util';
import type { Problem } from '../core/formats.ts';
import type { Rules } from '../core/rules.ts';
import { GAMES } from '../games/index.ts';
import { auditRecord } from '../match/audit.ts';
import { isKind, readAnyFile } from '../match/read-file.ts';
import type { GameRecord } from '../match/record.ts';
import { printable, readPath } from './read-path.ts';
import { UsageError } from './usage.ts';

function whyUnfaithful(rules: Rules, record: GameRecord): string | null {
  const difference = auditRecord(rules, record);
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

function problemLine(problem: Problem & { readonly rule?: string }): string {
  const { severity, message, rule } = problem;
  return `${severity === 'error' ? 'Breaks a rule' : 'Warning'}: ${message}${rule ? ` (rule ${rule})` : ''}`;
}

/** Prints the summary, and gives the cause if the file is faulty. */
async function checkFile(path: string): Promise<string | null> {
  const bytes = await readPath(path);
  const result = bytes.ok ? await readAnyFile(GAMES, bytes.value) : bytes;
  if (!result.ok) return result.error.message;
  const file = result.value;
  const lines = [
    ...file.type.describe(file.value),
    ...file.warnings.map((warning) => `Warning: ${warning}`),
    ...file.type.problems(file.value).map(problemLine),
  ];
  console.log([printable(`${path}: ${file.kind} “${file.value.name}”`), ...lines.map(indented)].join('\n'));
  if (!isKind(file, 'game')) return null;
  const cause = whyUnfaithful(file.game.rules, file.value);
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
