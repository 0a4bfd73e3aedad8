import { count, listOf } from '../../../../core/text.ts';
import { enemyPieces } from '../../rules/combat/attack.ts';
import { canLaunchAt, possibleAttackers } from '../../rules/combat/targets.ts';
import { unitsOf } from '../../rules/lookup.ts';
import { canAct, canPickUp } from '../../rules/movement/can-act.ts';
import { fights } from '../../rules/notes.ts';
import { isComplex } from '../../rules/pieces.ts';
import { excessBoppers } from '../../rules/turn.ts';
import { nameOf } from '../../rules/wording.ts';
import { assaultBy, volunteerFinder } from './assault.ts';
import { carryOut } from './carry-out.ts';
import { reportsOf } from './reports.ts';
import { secretFighters, type Sight } from './seat.ts';
import { hasFreeShot, isFavourable, wasteOf } from './waste.ts';

/** Something that the player should see before play goes on. */
export interface Need {
  /** The player is told once for each key. A matter that is new every turn has the turn in its key. */
  readonly key: string;
  readonly text: string;
  /** The piece that it is about. */
  readonly id?: string;
  /** A unit holds back as it was told to, and is not stuck. */
  readonly minor?: boolean;
  /** It bears on what to build, so it cannot wait until the factory has done its work. */
  readonly urgent?: boolean;
}

/** A hunter's attack would end the chance to launch. */
export function missileAtStake(sight: Sight): Need[] {
  const { own, shown, notes } = sight;
  const enemies = own.phase === 'attack' ? enemyPieces(shown) : [];
  if (!enemies.some((target) => canLaunchAt(shown, target))) return [];
  const mayAttack =
    secretFighters(sight).length > 0
      ? enemies.some((target) => possibleAttackers(shown, target).some(({ id }) => fights(notes.orders[id])))
      : carryOut(own, notes).orders.length > 0;
  const text = 'Launch your missile first: an attack by a hunter or guard ends the chance.';
  return mayAttack ? [{ key: `${own.turn} missile`, text }] : [];
}

/** The shots and the favourable attacks that no standing order will make. A secret program is taken to match. */
export function attacksInHand({ shown, notes }: Sight): Need[] {
  if (shown.phase !== 'attack') return [];
  const find = volunteerFinder(shown, () => false);
  return enemyPieces(shown).flatMap((target) => {
    const name = nameOf(target);
    const units = possibleAttackers(shown, target);
    const needs: Need[] = [];
    if (hasFreeShot(shown, target)) {
      const [key, verb] = canLaunchAt(shown, target)
        ? ['missile', 'launch a missile at']
        : ['guns', 'fire on'];
      needs.push({ key: `${shown.turn} ${key}`, text: `You can ${verb} ${name}.` });
    }
    const isByHand = units.some(({ id }) => isComplex(target) || !fights(notes.orders[id]));
    if (isByHand && isFavourable(shown, assaultBy(shown, target, find(units, target)))) {
      const can = shown.viewer === shown.side ? 'can' : 'may be able to';
      needs.push({ key: `${shown.turn} attack ${target.id}`, text: `You ${can} attack ${name}.` });
    }
    return needs;
  });
}

/** The attacks that the player moved units for by hand, and that can still be made, whatever their odds. */
export const attacksPlanned = ({ shown }: Sight, targets: readonly string[]): Need[] =>
  enemyPieces(shown)
    .filter(
      (target) =>
        shown.phase === 'attack' &&
        targets.includes(target.id) &&
        possibleAttackers(shown, target).length > 0,
    )
    .map((target) => ({
      key: `${shown.turn} attack ${target.id}`,
      text: `You have not attacked ${nameOf(target)} as planned.`,
    }));

/** The units that have no order and have not moved. With `everyTurn` each is named again on the next turn. */
export function idleUnits({ own, notes }: Sight, everyTurn: boolean): Need[] {
  if (own.phase !== 'move') return [];
  const idle = unitsOf(own, own.side).filter(
    (unit) => !notes.orders[unit.id] && unit.steps === 0 && canAct(own, unit),
  );
  const who = idle.length > 3 ? count(idle.length, 'BOPPER') : listOf(idle.map(nameOf));
  const text = `${who} ${idle.length > 1 ? 'have' : 'has'} no orders.`;
  return idle.map(({ id }) => ({ key: `${everyTurn ? own.turn : ''} idle ${id}`, text, id }));
}

/** What stands in the way of ending a phase once its standing orders are done. `holding` counts units that hold back too. */
export function needsAtEnd(sight: Sight, holding: boolean): Need[] {
  const { own, shown, notes } = sight;
  if (own.phase === 'control')
    return [{ key: '', text: `You must scrap ${count(excessBoppers(own), 'BOPPER')}: pick one.` }];
  const secret = secretFighters(sight).map(({ id }) => id);
  const stuck = reportsOf(own, notes)
    .filter(
      ({ id, weight, cause }) =>
        !secret.includes(id) &&
        (weight === 'needs' ||
          (holding && own.phase === 'move' && (cause === 'noPrey' || cause === 'poorOdds'))),
    )
    .map(({ id, cause, reason, weight }) => ({
      key: `${cause} ${id}`,
      text: reason,
      id,
      minor: weight !== 'needs',
    }));
  if (own.phase === 'attack') return [...attacksInHand(sight), ...stuck];
  if (own.phase === 'move') {
    const diggers = unitsOf(own, own.side).filter((unit) => !notes.orders[unit.id] && canPickUp(own, unit));
    return [
      ...stuck,
      ...diggers.map((unit) => ({
        key: `${own.turn} dig ${unit.id}`,
        text: `${nameOf(unit)} could still pick up a chit: press Pick up or Salvage.`,
        id: unit.id,
      })),
    ];
  }
  const waste = wasteOf(shown);
  return [...stuck, ...(waste ? [{ key: `${own.turn} bp`, text: waste }] : [])];
}
