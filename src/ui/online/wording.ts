import { concessionText, enemyOf, SIDE_NAMES, type Side } from '../../core/sides.ts';
import { count } from '../../core/text.ts';
import type { LogLine } from '../table/log-line.ts';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** In the largest unit that says it exactly. */
export function limitText(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? UNITS[3];
  return count(seconds / size, unit);
}

/** Such as `2 d 3 h`, `3 h 20 min` or `4:05`. */
export function countdownText(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Whether an address is one that only a home or office network can reach. */
export const isOnLan = (address: string): boolean =>
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|\.local$/.test(new URL(address).hostname);

export const forfeitText = (late: Side): string =>
  `${SIDE_NAMES[enemyOf(late)]} wins. ${SIDE_NAMES[late]} ran out of time.`;

/** The rules know a win on time only as the late side's concession. */
export const withForfeit = (lines: readonly LogLine[], late: Side): LogLine[] =>
  lines.map((line) =>
    line.text.includes(concessionText(late)) ? { ...line, text: forfeitText(late) } : line,
  );
