import type { Cell } from '../../../../hex/grid.ts';
import { sightLine } from '../../../../hex/sight.ts';
import { isAvailable, type Round } from '../../rules/ruleset.ts';
import { lossTo, reaches, type Arm, type Fighter, type Placed } from '../judge/fighter.ts';
import type { Harm } from '../judge/harm.ts';
import type { Foe, Outlook } from '../judge/outlook.ts';
import { mineSites, type MineSite } from './mines.ts';

export interface Shot {
  readonly arm: Arm;
  readonly cell: Cell;
  /** Null for a mine. */
  readonly foe: Foe | null;
  readonly round: Round | null;
  readonly value: number;
}

/** All that a unit could fire from one cell. */
export interface Volley {
  /** The shot to take first. The rest are chosen again once its result is known. */
  readonly first: Shot;
  readonly value: number;
  /** Each foe's chance of being left. */
  readonly alive: readonly number[];
}

/** What a shot at a foe is worth. A foe that may evade takes whichever is better for it: worse odds, or its own shot. */
function gainOn({ style }: Outlook, harm: Harm, foe: Foe, from: Cell): number {
  const { evading, fired, executed } = foe.piece;
  const standing = lossTo(harm, foe, from, foe.cell, evading);
  if (!style.readsEnemy || standing === 0) return standing * foe.worth;
  const itsShot = executed || evading ? 0 : Math.max(0, ...foe.gains);
  const stands = standing * (foe.worth + itsShot * 0.5);
  if (evading || fired || !foe.canEvade) return stands;
  return Math.min(
    stands,
    lossTo(harm, foe, from, foe.cell, true) * foe.worth + itsShot * 0.7 + foe.worth * 0.04,
  );
}

/** Chooses one unit's shots. */
export class Gunner {
  private sites: MineSite[] | undefined;
  private readonly shotsLeft: number;

  constructor(
    private readonly outlook: Outlook,
    private readonly fighter: Fighter,
  ) {
    this.shotsLeft = outlook.style.salvo - fighter.piece.weapons.filter(({ used }) => used).length;
  }

  /** Null if it has no shot worth taking from there. */
  volley(from: Cell): Volley | null {
    let alive: number[] | undefined;
    let first: Shot | undefined;
    let value = 0;
    let shots = this.shotsLeft;
    for (const arm of this.fighter.arms) {
      for (let n = 0; n < arm.ready && shots > 0; n++) {
        const shot = this.bestShot(arm, from, alive);
        if (!shot) break;
        const { foe } = shot;
        alive ??= this.outlook.foes.map(() => 1);
        if (foe) {
          const index = this.outlook.foes.indexOf(foe);
          alive[index] = (alive[index] ?? 1) * (1 - lossTo(arm.harm, foe, from, foe.cell, foe.piece.evading));
        }
        value += shot.value;
        shots--;
        if (shot.value > (first?.value ?? 0)) first = shot;
      }
    }
    return first && alive ? { first, value, alive } : null;
  }

  private bestShot(arm: Arm, from: Cell, alive: readonly number[] | undefined): Shot | undefined {
    const { outlook } = this;
    const { chart, foes, view, style } = outlook;
    const { ruleset, period } = view.scenario;
    const launcher = arm.kind === 'launcher';
    const quakes = launcher && isAvailable(ruleset.rounds.quake, period);
    const plain = !launcher || isAvailable(ruleset.rounds.pgm, period);
    let shot: Shot | undefined;
    for (let n = 0; n < foes.length; n++) {
      const foe = foes[n];
      if (!foe || !reaches(chart, arm, from, foe.cell)) continue;
      const { cell } = foe;
      let value = gainOn(outlook, arm.harm, foe, from) * (alive?.[n] ?? 1);
      if (value > 0 && arm.area) value = this.blast(arm.harm, from, alive, (other) => other === cell);
      if (value > 0 && arm.kind === 'force') {
        const { through, along } = sightLine(view.scenario.map, from.hex, cell.hex);
        const hexes = [...through, ...along.flat(), cell.hex];
        value = this.blast(arm.harm, from, alive, ({ hex }) => hexes.includes(hex));
      }
      if (plain && value > (shot?.value ?? 0))
        shot = { arm, cell, foe, round: launcher ? 'pgm' : null, value };
      if (!quakes || chart.range(from, cell) <= ruleset.quakeRadius) continue;
      const shaken = (other: Cell): boolean => chart.range(other, cell) <= ruleset.quakeRadius;
      value = this.blast(chart.harm(this.fighter.type, 'quake'), from, alive, shaken);
      if (value > (shot?.value ?? 0)) shot = { arm, cell, foe, round: 'quake', value };
    }
    if (!launcher || !style.laysMines) return shot;
    this.sites ??= mineSites(outlook);
    for (const { cell, round, value } of this.sites)
      if (value > (shot?.value ?? 0) && reaches(chart, arm, from, cell))
        shot = { arm, cell, foe: null, round, value };
    return shot;
  }

  /** What a shot that attacks every unit in some cells is worth, friends included. */
  private blast(
    harm: Harm,
    from: Cell,
    alive: readonly number[] | undefined,
    covers: (cell: Cell) => boolean,
  ): number {
    const { foes, friends } = this.outlook;
    const cost = (friend: Placed): number =>
      lossTo(harm, friend, from, friend.cell, friend.piece.evading) * friend.worth;
    let value = 0;
    foes.forEach((foe, n) => {
      if (covers(foe.cell)) value += gainOn(this.outlook, harm, foe, from) * (alive?.[n] ?? 1);
    });
    for (const friend of friends)
      if (friend.piece !== this.fighter.piece && covers(friend.cell)) value -= cost(friend);
    return value;
  }
}
