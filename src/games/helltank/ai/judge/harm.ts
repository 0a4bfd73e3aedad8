import { DIE_FACES, ROLLS } from '../../../../core/dice.ts';
import { sum } from '../../../../core/sum.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { modifierTotal, oddsOf } from '../../rules/combat/odds.ts';
import { helltankHit } from '../../rules/combat/shots.ts';
import { UNIT_TYPES, type CombatRow, type UnitType } from '../../rules/ruleset.ts';
import type { Firer } from '../../rules/state.ts';
import type { Chart } from '../chart.ts';

/** All that the odds take from the target's hex: its terrain, or that it is a bridge. */
const GROUNDS = 5;
const groundOf = ({ terrain, onRoad }: Cell): number =>
  terrain === 'clear' ? 0 : terrain === 'woods' ? 1 : terrain === 'town' ? 2 : onRoad ? 3 : 4;

/** All that they take from the firer's: ranges 0 to 4 or more, and the next hex if it is a town. */
const STANDS = 6;

/** What one kind of firer does to each kind of target, by the rules' own odds. Each case is worked out once. */
export class Harm {
  private readonly table = new Float32Array(UNIT_TYPES.length * GROUNDS * STANDS * 2).fill(-1);

  constructor(
    private readonly chart: Chart,
    private readonly type: UnitType | null,
    private readonly row: CombatRow,
  ) {}

  /** The chance of a hit; for a Helltank, the Damage Points to expect. `target` is a place in `UNIT_TYPES`. */
  of(target: number, from: Cell, to: Cell, evading: boolean): number {
    const range = this.chart.range(from, to);
    const stand = range === 1 && from.terrain === 'town' ? 5 : Math.min(range, 4);
    const key = ((target * GROUNDS + groundOf(to)) * STANDS + stand) * 2 + (evading ? 1 : 0);
    if ((this.table[key] ?? 0) < 0)
      this.table[key] = this.workOut(UNIT_TYPES[target] ?? 'tank', from, to, evading);
    return this.table[key] ?? 0;
  }

  private workOut(type: UnitType, from: Cell, to: Cell, evading: boolean): number {
    const { scenario } = this.chart;
    const firer: Firer = { side: 'rust', type: this.type, hex: from.hex, row: this.row };
    const { hitsOn, modifiers } = oddsOf(scenario, firer, { type, hex: to.hex, evading });
    if (type !== 'helltank') return hitsOn / DIE_FACES;
    const { destroyedAt, criticalOn } = scenario.ruleset.helltank;
    const fatal =
      sum(ROLLS, (die) => ROLLS.filter((other) => die + other <= criticalOn).length) / DIE_FACES ** 2;
    const pointsOn = (roll: number): number => {
      const hit = helltankHit(
        scenario.ruleset,
        firer,
        this.chart.range(from, to),
        roll + modifierTotal(modifiers),
      );
      return hit.points + (hit.critical ? fatal * destroyedAt : 0);
    };
    return sum(ROLLS.slice(0, hitsOn), pointsOn) / DIE_FACES;
  }
}
