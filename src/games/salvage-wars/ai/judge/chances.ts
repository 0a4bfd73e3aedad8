import { DIE_FACES } from '../../../../core/dice.ts';
import { columnFor } from '../../rules/combat/odds.ts';
import type { CombatResult, Ruleset } from '../../rules/ruleset.ts';

export type Chances = Readonly<Record<CombatResult, number>>;

/** The combat table, read as chances. */
export interface CombatTable {
  readonly columns: readonly Chances[];
  /** The chance of a kill that each multiple of the target's strength brings, on the average column. */
  readonly lethality: number;
  readonly bestKill: number;
}

const NO_ATTACK: Chances = { AE: 0, AR: 0, NE: 0, DR: 0, DE: 0 };

const tables = new WeakMap<Ruleset, CombatTable>();

function readTable({ combat }: Ruleset): CombatTable {
  const columns = combat.columns.map(({ results }) =>
    results.reduce(
      (chances, result) => ({ ...chances, [result]: chances[result] + 1 / DIE_FACES }),
      NO_ATTACK,
    ),
  );
  const slopes = combat.columns.map(({ attack, defence }, n) => ((columns[n]?.DE ?? 0) * defence) / attack);
  return {
    columns,
    lethality: slopes.reduce((total, slope) => total + slope, 0) / slopes.length,
    bestKill: Math.max(...columns.map(({ DE }) => DE)),
  };
}

export function combatTable(ruleset: Ruleset): CombatTable {
  let state = tables.get(ruleset);
  if (!state) tables.set(ruleset, (state = readTable(ruleset)));
  return state;
}

/** All nought where the odds are too poor for an attack. */
export const chancesOf = (ruleset: Ruleset, attack: number, defence: number): Chances =>
  combatTable(ruleset).columns[columnFor(ruleset, attack, defence)] ?? NO_ATTACK;

export const expectedDamage = ({ combat }: Ruleset, chances: Chances): number =>
  chances.DR * combat.damage.DR + chances.DE * combat.damage.DE;
