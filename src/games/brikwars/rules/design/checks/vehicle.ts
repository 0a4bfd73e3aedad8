import { count } from '../../../../../core/text.ts';
import type { DesignRules } from '../../ruleset.ts';
import type { VehicleDesign } from '../design.ts';
import { broken, doubtful, type Problems } from '../problem.ts';
import { chartFor, chassisOf, vehicleStats } from '../vehicle-stats.ts';
import { checkExtras, checkLength, checkMountings, checkNotForBases } from './parts.ts';

function* checkCap(
  design: VehicleDesign,
  who: string,
  most: number,
  mk: number,
  rules: DesignRules,
): Problems {
  const { weapons = [] } = design;
  const rule = who === 'A Flyer' ? '7.1' : '7.1.1';
  if (weapons.length > most) {
    const mend = `Take off ${count(weapons.length - most, 'weapon')}.`;
    yield broken(rule, ['weapons'], `${who} carries at most ${count(most, 'weapon')}.`, mend);
  }
  for (const [n, { weapon }] of weapons.entries()) {
    if (rules.weapons[weapon].mk <= mk) continue;
    yield broken(rule, ['weapons', n], `${who} cannot carry a ${weapon}.`, `Choose Mk${mk} or smaller.`);
  }
}

function* checkWeapons(design: VehicleDesign, rules: DesignRules): Problems {
  const { weapons = [], length } = design;
  const { vehicle } = rules;
  const flies = design.chassis !== 'ground';
  if (flies) yield* checkCap(design, 'A Flyer', vehicle.flyerWeapons, vehicle.flyerMk, rules);
  if (design.onePiece)
    yield* checkCap(design, 'A one-piece vehicle', vehicle.onePieceWeapons, vehicle.onePieceMk, rules);
  for (const [n, { weapon }] of weapons.entries()) {
    const { kind, mk } = rules.weapons[weapon];
    const path = ['weapons', n];
    yield* checkNotForBases(weapon, path, rules);
    if (length !== undefined)
      yield* checkLength(weapon, { name: 'the chassis', length, rule: '7.1.1' }, path, rules);
    if (kind === 'bomb' && !flies) {
      yield broken(
        '7.1.1',
        path,
        `Only a Flyer can carry a ${weapon}.`,
        'Make it fly, or choose another weapon.',
      );
    }
    const sofar = weapons.slice(0, n + 1).filter((other) => other.weapon === weapon).length;
    if (mk === 0 && sofar === vehicle.sameTrooperWeapons + 1) {
      yield broken(
        '3.1',
        path,
        `It mounts the ${weapon} too many times.`,
        `Keep at most ${vehicle.sameTrooperWeapons} of any trooper’s weapon.`,
      );
    }
  }
  yield* checkMountings(weapons, ['weapons'], rules);
}

function* checkRiders(design: VehicleDesign, rules: DesignRules): Problems {
  const { riders = 0 } = design;
  const { mostRiders, leastRiderClass } = rules.vehicle;
  if (riders > mostRiders) {
    yield broken(
      '7.1.2',
      ['riders'],
      `It has places for ${riders} riders.`,
      `A vehicle carries at most ${mostRiders}.`,
    );
  }
  const chassis = chassisOf(design, rules);
  if (riders > 0 && chassis.class < leastRiderClass) {
    const area = (chartFor(design, rules)[leastRiderClass - 2]?.area ?? 0) + 1;
    const mend = `Riders need a built chassis with an area of at least ${area}.`;
    yield broken('7.1.2', ['riders'], `A ${chassis.spec.name} vehicle carries no riders.`, mend);
  }
}

export function* checkVehicle(design: VehicleDesign, rules: DesignRules): Problems {
  const { spec, area } = chassisOf(design, rules);
  if (design.area === undefined && !design.onePiece) {
    yield broken(
      '7.1.1',
      ['area'],
      'The chassis has no area.',
      'Enter its length times its width, or mark it as one piece.',
    );
  }
  if (area > spec.area) {
    const mend = `Keep it to ${spec.area}, or build it as a robot.`;
    yield broken('7.1', ['area'], `An area of ${area} is beyond the largest class.`, mend);
  }
  yield* checkWeapons(design, rules);
  yield* checkRiders(design, rules);
  const { move } = vehicleStats(design, rules);
  const winged = design.chassis === 'flyer';
  const least = winged ? rules.vehicle.leastFlyerMove : rules.vehicle.leastMove;
  if (move < least) {
    const fault = `It moves ${move}", and ${winged ? 'a Flyer that cannot hover' : 'a vehicle'} must move ${least}".`;
    yield broken('7.1.1', ['weapons'], fault, 'Lighten its weapons, or carry fewer riders.');
  }
  if (design.noControls)
    yield doubtful(
      '7.1.1',
      ['noControls'],
      'With no controls it can only move straight.',
      'Controls are free.',
    );
  yield* checkExtras(design.modifications, 'modifications', rules);
}
