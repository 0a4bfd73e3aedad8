import { randomAt } from '../../../../core/dice.ts';
import type { Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { verdictOf } from '../../rules/victory.ts';
import type { View } from '../../rules/view.ts';
import { chartOf, type Chart } from '../chart.ts';
import type { Style } from '../style.ts';
import { fighterOf, lossTo, type Fighter, type Placed } from './fighter.ts';
import { threatOf } from './threat.ts';

export interface Foe extends Placed {
  /** `threatOf` each of its arms. */
  readonly threats: readonly Int16Array[];
  /** What it would gain by moving and firing on each of `Outlook.friends`. */
  readonly gains: number[];
}

/** How things stand for one side, from its View alone. It lasts for one decision. */
export interface Outlook {
  readonly view: View;
  readonly side: Side;
  readonly chart: Chart;
  readonly style: Style;
  /** Seeds its misjudgements. It stays the same through an execution, so that they do too. */
  readonly salt: number;
  readonly friends: readonly Placed[];
  readonly foes: readonly Foe[];
  /** The turns that are left after this one. */
  readonly turnsLeft: number;
  /** Above 1 where it must force a fight, and below where it can wait for one. */
  readonly haste: number;
}

/** A game with no last turn is played as if it had this many. */
const LONG_GAME = 30;

/** The share of a unit in `cell` that all of a foe's weapons could destroy after a move. */
export function strikeOn(
  chart: Chart,
  foe: Foe,
  victim: Fighter,
  cell: Cell,
  evading: boolean,
  now: boolean,
): number {
  let left = 1;
  for (let n = 0; n < foe.arms.length; n++) {
    const arm = foe.arms[n];
    const index = foe.threats[n]?.[cell.index] ?? -1;
    const from = index < 0 ? undefined : chart.cells[index];
    if (!arm || !from) continue;
    const shots = now ? arm.ready : arm.count;
    const miss = 1 - lossTo(arm.harm, victim, from, cell, evading);
    left *= shots === 1 ? miss : shots < 1 ? 1 - shots * (1 - miss) : miss ** shots;
  }
  return 1 - left;
}

/** Whether it thinks of a unit for this task. The answer stays the same through a turn. */
export function attends(
  { style, salt }: Outlook,
  { piece }: Fighter,
  task: keyof Style['attention'],
): boolean {
  const draw = Array.from(task + piece.id).reduce(
    (hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0,
    0,
  );
  return randomAt(salt, draw) < style.attention[task];
}

function hasteOf(view: View, side: Side, friends: readonly Placed[], foes: readonly Foe[]): number {
  const { winner } = verdictOf(view);
  const { lastTurn, victory } = view.scenario;
  const elapsed = view.turn / (lastTurn ?? LONG_GAME);
  const strength = (fighters: readonly Fighter[]): number => 1 + sum(fighters, ({ worth }) => worth);
  const odds = Math.min(2, Math.max(0.5, strength(friends) / strength(foes)));
  if (victory.kind === 'breakthrough') return 3;
  return winner === side ? odds * 0.5 : odds * (1 + 4 * elapsed * elapsed + elapsed);
}

export function outlookOf(view: View, side: Side, style: Style, seed: number): Outlook {
  const chart = chartOf(view.scenario);
  const all = view.units.map((unit) => fighterOf(view, chart, unit) as Placed);

  const friends = all.filter(({ piece }) => piece.side === side);
  const foes = all
    .filter(({ piece }) => piece.side !== side)
    .map((fighter) => {
      const threats = fighter.arms.map((arm) => threatOf(chart, fighter, arm));
      const foe: Foe = Object.assign(fighter, { threats, gains: [] });
      for (const friend of friends)
        foe.gains.push(strikeOn(chart, foe, friend, friend.cell, !friend.piece.fired, false) * friend.worth);
      return foe;
    });
  const turnsLeft = (view.scenario.lastTurn ?? view.turn + LONG_GAME) - view.turn;
  return {
    view,
    side,
    chart,
    style,
    salt: Math.floor(randomAt(seed, view.turn) * 2 ** 31),
    friends,
    foes,
    turnsLeft,
    haste: hasteOf(view, side, friends, foes),
  };
}
