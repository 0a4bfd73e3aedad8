import { refuse, type Refusal } from '../../../../core/result.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { isOpenWater, isRuins } from '../../../../hex/terrain.ts';
import { specOf } from '../lookup.ts';
import { isComplex, type Complex, type Unit } from '../pieces.ts';
import type { CombatColumn, CombatResult, Ruleset } from '../ruleset.ts';
import type { PublicState } from '../state.ts';

export interface Strength {
  readonly printed: number;
  /** The terrain that changes it, if any. */
  readonly modifier: 'ruins' | 'water' | null;
  readonly value: number;
}

export interface Odds {
  readonly attack: number;
  readonly defence: number;
  /** An index into the ruleset's combat columns. */
  readonly column: number;
  /** For rolls 1 to 6. */
  readonly results: CombatResult[];
}

/** 8.1 */
export function strengthOf(state: PublicState, piece: Unit | Complex): Strength {
  const { map, ruleset } = state.scenario;
  if (isComplex(piece)) {
    const printed = ruleset.complexes[piece.grade].strength;
    return { printed, modifier: null, value: printed };
  }
  const { strength: printed, movement } = specOf(state, piece.type);
  const cell = cellAt(map, piece.hex);
  if (movement !== 'flying' && isRuins(cell))
    return { printed, modifier: 'ruins', value: printed * ruleset.combat.ruinsFactor };
  if (movement === 'ground' && isOpenWater(cell))
    return { printed, modifier: 'water', value: printed * ruleset.combat.waterFactor };
  return { printed, modifier: null, value: printed };
}

export const columnName = (column: CombatColumn | undefined): string =>
  column ? `${column.attack}:${column.defence}` : '';

/** Edited factors such as 0.1 are not exact in binary, and must not cost a column. */
const SLACK = 1e-9;

/** 8.2: the column that these strengths round down to; -1 below the first. */
export const columnFor = (ruleset: Ruleset, attack: number, defence: number): number =>
  ruleset.combat.columns.findLastIndex(
    (column) => attack * column.defence + SLACK >= defence * column.attack,
  );

export function oddsFor(ruleset: Ruleset, attack: number, defence: number): Odds | Refusal {
  const { columns } = ruleset.combat;
  const column = columnFor(ruleset, attack, defence);
  const results = columns[column]?.results;
  if (results) return { attack, defence, column, results: [...results] };
  return refuse(
    'poor-odds',
    '8.2',
    `Strength ${attack} against ${defence} is below ${columnName(columns[0])}, the worst odds allowed.`,
  );
}
