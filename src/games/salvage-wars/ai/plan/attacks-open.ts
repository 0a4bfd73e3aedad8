import { distance } from '../../../../hex/coords.ts';
import { checkInPlace } from '../../rules/combat/attack.ts';
import { copyUnit, isComplex, type Unit, type UnitType } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';
import { isFighter, type Outlook } from '../judge/outlook.ts';
import type { Mover, Option } from './placing.ts';
import { mayHunt, type Target } from './targets.ts';

/** A unit weighs attacks on only this many targets, the nearest, so that the work grows no faster than the battle. */
const MOST_TARGETS = 10;

export const canStrike = (state: PublicState, unit: Unit): boolean =>
  isFighter(state, unit) && !unit.spent && !unit.attacked;

/** The targets within a distance of a unit: the complexes, and then the nearest first. */
function nearestFirst(unit: Unit, targets: readonly Target[], farthest: number): Target[] {
  const rings = Array.from({ length: farthest + 1 }, (): Target[] => []);
  for (const target of targets) {
    const away = distance(unit.hex, target.piece.hex);
    if (away <= farthest) rings[isComplex(target.piece) ? 0 : away]?.push(target);
  }
  return ([] as Target[]).concat(...rings);
}

/** For a mover, the targets that it could attack, each with the options from which it could. */
export function attacksOpen(
  outlook: Outlook,
  targets: readonly Target[],
): (mover: Mover) => Map<Target, Option[]> {
  const { state } = outlook;
  const { range } = state.scenario.ruleset.combat;
  const preyByType = new Map<UnitType, Target[]>();
  return ({ unit, options }) => {
    const open = new Map<Target, Option[]>();
    if (!canStrike(state, unit)) return open;
    const prey = preyByType.get(unit.type) ?? targets.filter(({ piece }) => mayHunt(outlook, unit, piece));
    preyByType.set(unit.type, prey);
    const stride = options.reduce((most, { path }) => Math.max(most, path.length), 0);
    const moved = copyUnit(unit);
    for (const target of nearestFirst(unit, prey, stride + range)) {
      const from = options.filter(({ cell }) => {
        moved.hex = cell.hex;
        return distance(cell.hex, target.piece.hex) <= range && !checkInPlace(state, moved, target.piece);
      });
      if (from.length > 0) open.set(target, from);
      if (open.size === MOST_TARGETS) break;
    }
    return open;
  };
}
