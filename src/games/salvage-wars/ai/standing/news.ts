import { enemyOf } from '../../../../core/sides.ts';
import { enemyPieces } from '../../rules/combat/attack.ts';
import { mightHunt } from '../../rules/combat/targets.ts';
import type { SeenEvent } from '../../rules/events.ts';
import { complexesOf, findPiece, unitsOf } from '../../rules/lookup.ts';
import { fights } from '../../rules/notes.ts';
import { FRESH_TURN, isComplex } from '../../rules/pieces.ts';
import { nameOf, unitName } from '../../rules/wording.ts';
import { assaultBy, volunteerFinder } from './assault.ts';
import type { Need } from './needs.ts';
import type { Sight } from './seat.ts';
import { isFavourable } from './waste.ts';

/** What a player who lets the game play on would want to be stopped for, as a turn begins. `events` lead up to it. */
export function newsOf({ own }: Sight, events: readonly SeenEvent[]): Need[] {
  const { side, turn } = own;
  const losses = events.flatMap((event) =>
    event.type === 'Destroyed' && event.unit.side === side ? [`You have lost ${unitName(event.unit)}.`] : [],
  );
  const blows = events.flatMap((event) => {
    const isAimed =
      (event.type === 'Attacked' && event.side !== side) ||
      (event.type === 'MissileFlew' && event.missile.side !== side);
    const target =
      isAimed && findPiece(own, event.type === 'Attacked' ? event.target.id : event.missile.target);
    if (!target) return [];
    return [
      event.type === 'Attacked'
        ? `The enemy has attacked ${nameOf(target)}.`
        : `A missile is after ${nameOf(target)}.`,
    ];
  });
  const last = turn === own.scenario.lastTurn ? ['This is the last turn.'] : [];
  const foes = unitsOf(own, enemyOf(side)).map((unit) => ({ ...unit, ...FRESH_TURN }));
  const find = volunteerFinder(own, () => true);
  const besieged = complexesOf(own, side).filter((complex) =>
    isFavourable(own, assaultBy(own, complex, find(foes, complex))),
  );
  return [
    ...[...losses, ...blows].map((text) => ({ key: `${turn} ${text}`, text })),
    ...last.map((text) => ({ key: `${turn} ${text}`, text, urgent: true })),
    ...besieged.map((complex) => ({
      key: `siege ${complex.id}`,
      text: `The enemy could attack ${nameOf(complex)} next turn.`,
      urgent: true,
    })),
  ];
}

/** The favourable attacks that units could move to make, and that no standing order will. */
export function openings({ shown, notes }: Sight): Need[] {
  if (shown.phase !== 'move') return [];
  const find = volunteerFinder(shown, () => true);
  return enemyPieces(shown).flatMap((target) => {
    const units = unitsOf(shown, shown.side).filter((unit) => {
      const order = notes.orders[unit.id];
      return (!order || (isComplex(target) && fights(order))) && mightHunt(shown, unit, target);
    });
    if (!isFavourable(shown, assaultBy(shown, target, find(units, target)))) return [];
    return [
      {
        key: `opening ${target.id}`,
        text: `Your BOPPERs could reach ${nameOf(target)} and attack it.`,
        id: target.id,
      },
    ];
  });
}
