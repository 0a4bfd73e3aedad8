import type { GameTypes, Rules } from '../core/rules.ts';
import { bySide } from '../core/sides.ts';
import { fitName } from '../files/limits.ts';
import { laidOut, longPartsLast } from '../files/write.ts';
import type { Entry, GameRecord } from './record.ts';

/** An entry as it stands in a game's file, but for the comma after it. */
export function entryLine<T extends GameTypes>(
  rules: Rules<T>,
  { order, events, joined, notes }: Entry<T>,
): string {
  return `\n    ${JSON.stringify({ order: order && rules.bareOrder(order), events, joined: joined || undefined, notes })}`;
}

/** A game's file. */
export function recordText<T extends GameTypes>(rules: Rules<T>, record: GameRecord<T>): string {
  const { format, version, screen, seed, opening } = record;
  const name = fitName(record.name);
  const players = bySide((side) => ({
    name: fitName(record.players[side].name),
    control: record.players[side].control,
  }));
  const scenario = longPartsLast(record.scenario);
  const head = laidOut({ format, version, name, players, screen, seed, scenario, opening });
  const lines = record.entries.map((entry) => entryLine(rules, entry));
  return `${head.slice(0, -'\n}'.length)},\n  "entries": [${lines.join(',')}\n  ]\n}\n`;
}
