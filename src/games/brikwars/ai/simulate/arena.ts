import type { Rate } from '../../../../core/rate.ts';
import { sum } from '../../../../core/sum.ts';
import { winRate } from '../../../../match/simulate/tally.ts';
import { arenaScenario } from '../../content/scenarios.ts';
import type { Army } from '../../rules/design/army.ts';
import type { ProgramPhase } from '../../rules/design/program.ts';
import { lineKey, type LineCount } from './obedience.ts';
import type { Tally } from './report.ts';
import type { BrikWarsSeries } from './simulator.ts';

export const FIGHTS = 100;

/** The entrant is Rust. Every run has the same dice, so a change in the rate comes from a change in the army. */
export const arenaSeries = (entrant: Army, opponent: Army): BrikWarsSeries => ({
  scenario: arenaScenario({ rust: entrant, cobalt: opponent }),
  players: { rust: 'normal', cobalt: 'normal' },
  seed: 1,
});

export const entrantRate = (tally: Tally): Rate => winRate(tally, tally.wins.rust);

/** An opponent is beaten by more wins than losses in a whole run. */
export const isVictory = ({ games, wins }: Tally): boolean => games >= FIGHTS && wins.rust > wins.cobalt;

/** How often the copies of one of the entrant's machines obeyed a line, all told. */
export function timesObeyed(
  { machines }: Army,
  { lines }: Tally,
  machine: number,
  brain: number,
  line: number | ProgramPhase,
): LineCount {
  const first = 1 + sum(machines.slice(0, machine), ({ count }) => count);
  const counts = Array.from(
    { length: machines[machine]?.count ?? 0 },
    (_, n) => lines[lineKey(`r${first + n}`, brain, line)] ?? { obeyed: 0, idle: 0 },
  );
  return { obeyed: sum(counts, ({ obeyed }) => obeyed), idle: sum(counts, ({ idle }) => idle) };
}
