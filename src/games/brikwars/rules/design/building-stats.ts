import { forRoll } from '../../../../core/dice.ts';
import { diceOf } from '../dice.ts';
import type { DesignRules } from '../ruleset.ts';
import { crewStats, extrasBill } from './crew.ts';
import type { BuildingDesign } from './design.ts';
import type { BuildingStats, Line } from './stat-types.ts';
import { mountedWeapons, weaponBill } from './weapons.ts';
import { eachAt, linesOf, roundUp, totalOf, worked } from './working.ts';

function structureBill(
  { floors = [], walls = [] }: BuildingDesign,
  times: number,
  rules: DesignRules,
): Line[] {
  const { costPerInch, wallInchesPerPoint } = rules.building;
  return [
    ...floors.map(({ span }, n) => {
      const cost = roundUp(span) * costPerInch * times;
      return linesOf('8.1', ['floors', n])(
        `Floor ${n + 1}`,
        cost,
        `Inches from corner to corner, rounded up, × ${costPerInch} × the rating’s multiplier`,
        worked(`${roundUp(span)} × ${costPerInch} × ${times}`, cost),
      );
    }),
    ...walls.map(({ length, height }, n) => {
      const [sections, inches] = [roundUp(length / wallInchesPerPoint), roundUp(height)];
      return linesOf('8.1', ['walls', n], 'J')(
        `Wall ${n + 1}`,
        sections * inches * times,
        `Length / ${wallInchesPerPoint} and height, each rounded up, × the rating’s multiplier`,
        worked(`${sections} × ${inches} × ${times}`, sections * inches * times),
      );
    }),
  ];
}

export function buildingStats(design: BuildingDesign, rules: DesignRules): BuildingStats {
  const { building } = rules;
  const rating = forRoll(building.ratings, design.rating);
  const weapons = mountedWeapons(design.weapons ?? [], ['weapons'], rules);
  const crew = crewStats(design, rules);
  const arms = weaponBill(design.weapons ?? [], ['weapons'], rules);
  // A mass driver is made for a base, so its price already has it built in.
  const builtIn = weapons.flatMap(({ name, kind, mk, path }) => {
    if (kind === 'massDriver') return [];
    const [rule, cost] = mk > 0 ? ['8.1', building.vehicleWeaponCost] : ['3.1', building.trooperWeaponCost];
    return [linesOf(rule, path)(`${name}: built in`, cost)];
  });
  const bill = [
    ...structureBill(design, rating.times, rules),
    ...eachAt('8.1', 'extraDoors', 'Extra doors', design.extraDoors, building.doorCost),
    ...eachAt('8.1', 'backupComputers', 'Backup computers', design.backupComputers, building.computerCost),
    ...eachAt('7.1.1', 'tripwires', 'Runway tripwires', design.tripwires, building.tripwireCost),
    ...[...arms, ...builtIn].sort((a, b) => Number(a.path[1]) - Number(b.path[1])),
    ...extrasBill(design.features, 'features', '8.1'),
    ...crew.bill,
  ];
  const stories = design.floors?.length ?? 0;
  const free = Math.min(1, stories);
  return {
    ...crew,
    kind: 'building',
    cost: totalOf(bill),
    move: 0,
    armor: diceOf(rating.armor),
    stories,
    doors: free + (design.extraDoors ?? 0),
    computers: free + (design.backupComputers ?? 0),
    weapons,
    bill,
    figures: [
      linesOf('8.1', ['rating'])(
        'Cost multiplier',
        rating.times,
        `${rating.name}, with Armor ${rating.armor}`,
      ),
    ],
  };
}
