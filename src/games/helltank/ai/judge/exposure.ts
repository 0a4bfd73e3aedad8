import { enemyOf } from '../../../../core/sides.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { lossTo, reaches, type Fighter } from './fighter.ts';
import { strikeOn, type Foe, type Outlook } from './outlook.ts';

/** How a unit ends its execution. One that is `ready` may still evade or OpFire. */
export type Stance = 'fired' | 'ready' | 'evading';

const STANCES: Readonly<Record<Stance, number>> = { fired: 0, ready: 1, evading: 2 };

/** The fire that one unit would face in each cell. Each figure is a share of the unit, worked out once. */
export class Exposure {
  /** For each foe, the most that it gains by firing on some other unit. */
  private readonly lures: number[];
  private readonly dangers: Float32Array;
  private readonly opFires: Float32Array;

  constructor(
    private readonly outlook: Outlook,
    private readonly fighter: Fighter,
  ) {
    const { friends, foes, chart } = outlook;
    this.lures = foes.map(({ gains }) =>
      gains.reduce((total, gain, n) => (friends[n]?.piece === fighter.piece ? total : total + gain), 0),
    );
    this.dangers = new Float32Array(chart.cells.length * 3).fill(-1);
    this.opFires = new Float32Array(chart.cells.length * 2).fill(-1);
  }

  /** What it can expect to lose to OpFire and minefields by entering a cell. */
  entering(cell: Cell, evading: boolean): number {
    const key = cell.index * 2 + (evading ? 1 : 0);
    if ((this.opFires[key] ?? 0) < 0) {
      let left = 1 - this.minefield(cell, evading);
      for (const foe of this.outlook.foes)
        left *= 1 - opFireOn(this.outlook, foe, this.fighter, foe.cell, cell, evading);
      this.opFires[key] = 1 - left;
    }
    return this.opFires[key] ?? 0;
  }

  /** What it can expect to lose by stopping in a cell. `alive` is each foe's chance of outliving its shots. */
  danger(cell: Cell, stance: Stance, alive?: readonly number[]): number {
    const { caution, foresight } = this.outlook.style;
    const next = this.outlook.turnsLeft > 0 ? foresight : 0;
    if (alive) return this.fire(cell, stance, caution, next, alive);
    const key = cell.index * 3 + STANCES[stance];
    if ((this.dangers[key] ?? 0) < 0) this.dangers[key] = this.fire(cell, stance, caution, next);
    return this.dangers[key] ?? 0;
  }

  /** The part of `danger` that comes from the foes which have yet to execute in this turn. */
  pending(cell: Cell, stance: Stance, alive?: readonly number[]): number {
    return this.fire(cell, stance, this.outlook.style.caution, 0, alive);
  }

  /** Mines are secret, but their number is not, and they are best laid on the highways near their owner. */
  private minefield(cell: Cell, evading: boolean): number {
    const { view, side, chart, foes, style } = this.outlook;
    const mines = Math.min(view.mineCount[enemyOf(side)], view.scenario.sides[enemyOf(side)].minefields);
    if (mines === 0 || this.fighter.mobility === 'A' || !foes.some((foe) => chart.range(foe.cell, cell) <= 4))
      return 0;
    const chance = Math.min(0.5, mines * style.mineSense) * (cell.onRoad ? 1 : 0.2);
    return chance * lossTo(chart.harm(null, 'pgm'), this.fighter, cell, cell, evading);
  }

  private fire(cell: Cell, stance: Stance, now: number, next: number, alive?: readonly number[]): number {
    const { fighter, outlook } = this;
    const { chart, foes, style } = outlook;
    let left = 1;
    for (let n = 0; n < foes.length; n++) {
      const foe = foes[n];
      const standing = foe ? strikeOn(chart, foe, fighter, cell, false, false) : 0;
      if (!foe || standing === 0) continue;
      // In the next turn it can evade again, but only at the price of its own shot.
      let later = (standing + strikeOn(chart, foe, fighter, cell, true, false)) / 2;
      let sooner = foe.piece.executed ? 0 : strikeOn(chart, foe, fighter, cell, stance !== 'fired', true);
      if (style.readsEnemy) {
        const passes = 1 - this.overwatch(foe, cell);
        const lure = (this.lures[n] ?? 0) * 0.25;
        later *= passes * chosen(later * fighter.worth, lure);
        sooner *= (stance === 'ready' ? passes : 1) * chosen(sooner * fighter.worth, lure);
      }
      left *= 1 - Math.min(1, sooner * now + later * next) * (alive?.[n] ?? 1);
    }
    return 1 - left;
  }

  /** The chance that its own OpFire stops a foe which must move before it can fire. */
  private overwatch(foe: Foe, cell: Cell): number {
    const { chart } = this.outlook;
    let range = 0;
    for (const arm of foe.arms) {
      if (arm.area || reaches(chart, arm, foe.cell, cell)) return 0;
      range = Math.max(range, arm.range);
    }
    let left = 1;
    for (const arm of this.fighter.arms)
      if (arm.opFires && arm.range >= range)
        left *= 1 - lossTo(arm.harm, foe, cell, foe.cell, false) * (foe.mobility === 'A' ? 0.4 : 0.8);
    return 1 - left;
  }
}

/** A foe fires on one target, so others draw some of its fire. */
const chosen = (gain: number, lure: number): number => (gain > 0 ? gain / (gain + lure) : 0);

/** The share of a mover that a unit in `from` could destroy by OpFire as the mover enters `cell`. */
export function opFireOn(
  { chart }: Outlook,
  unit: Fighter,
  mover: Fighter,
  from: Cell,
  cell: Cell,
  evading: boolean,
): number {
  if (unit.piece.evading) return 0;
  let left = 1;
  for (const arm of unit.arms) {
    const shots = from === cell ? Math.max(arm.ready, Math.min(1, arm.count)) : arm.ready;
    if (!arm.opFires || shots === 0 || !reaches(chart, arm, from, cell)) continue;
    const loss = lossTo(arm.harm, mover, from, cell, evading);
    left *= shots <= 1 ? 1 - shots * loss : (1 - loss) ** shots;
  }
  return 1 - left;
}
