import { known } from '../../../../core/known.ts';
import { sum } from '../../../../core/sum.ts';
import { diceOf } from '../dice.ts';
import type { ChassisSpec, DesignRules } from '../ruleset.ts';
import { crewStats, extrasBill } from './crew.ts';
import type { VehicleDesign } from './design.ts';
import type { VehicleStats } from './stat-types.ts';
import { mountedWeapons, weaponBill } from './weapons.ts';
import { linesOf, roundUp, totalOf, worked } from './working.ts';

export const chartFor = (design: VehicleDesign, rules: DesignRules): readonly ChassisSpec[] =>
  rules.chassis[design.chassis === 'ground' ? 'ground' : 'flyer'];

/** A chassis too large for the chart counts as its last class. */
export function chassisOf(
  design: VehicleDesign,
  rules: DesignRules,
): { class: number; spec: ChassisSpec; area: number } {
  const chart = chartFor(design, rules);
  const area = (design.onePiece ? undefined : design.area) ?? known(chart[0], 'one-piece class').area;
  const fitting = chart.findIndex((spec, n) => n > 0 && area <= spec.area);
  const index = design.onePiece ? 0 : fitting < 0 ? chart.length - 1 : fitting;
  return { class: index + 1, spec: known(chart[index], 'class of chassis'), area };
}

export function vehicleStats(design: VehicleDesign, rules: DesignRules): VehicleStats {
  const { vehicle } = rules;
  const { class: classNumber, spec, area } = chassisOf(design, rules);
  const weapons = mountedWeapons(design.weapons ?? [], ['weapons'], rules);
  const crew = crewStats(design, rules);

  const load = sum(weapons, (weapon) => weapon.penalty);
  const unladen = spec.speed - Math.max(0, load - spec.mounts);
  const ridersCost = roundUp((design.riders ?? 0) / vehicle.ridersPerPenalty) * vehicle.riderPenalty;
  const move = Math.max(0, unladen - ridersCost);

  const areaCost = area / vehicle.areaPerPoint;
  const hovers = design.chassis === 'hover';
  const perClass = hovers ? vehicle.hoverCostPerClass : vehicle.flyerCostPerClass;
  const flight = linesOf('7.1.1', ['chassis'], hovers ? 'J' : 'B')(
    hovers ? 'Hover' : 'Flight',
    perClass * classNumber,
    `${perClass} × Class`,
    worked(`${perClass} × ${classNumber}`, perClass * classNumber),
  );
  const bill = [
    linesOf('7.1.1', ['area'])(
      `${spec.name} chassis`,
      roundUp(areaCost),
      `Area / ${vehicle.areaPerPoint}, rounded up`,
      worked(`${area} / ${vehicle.areaPerPoint}`, areaCost),
    ),
    ...(design.chassis === 'ground' ? [] : [flight]),
    ...weaponBill(design.weapons ?? [], ['weapons'], rules),
    ...extrasBill(design.modifications, 'modifications', '7.1.1'),
    ...crew.bill,
  ];
  const figures = [
    linesOf('7.1', ['area'], 'J')(
      'Class',
      classNumber,
      design.onePiece ? spec.name : `${spec.name}: an area of up to ${spec.area}`,
    ),
    linesOf('7.1.1', [], 'J')(
      'Move',
      move,
      `Speed − weapon penalties beyond the mounts − ${vehicle.riderPenalty} for each ${vehicle.ridersPerPenalty} riders`,
      worked(
        `${spec.speed} − ${load > spec.mounts ? `(${load} − ${spec.mounts})` : 0} − ${ridersCost}`,
        unladen - ridersCost,
      ),
    ),
  ];
  return {
    ...crew,
    kind: 'vehicle',
    cost: totalOf(bill),
    move,
    emptyMove: Math.max(0, unladen),
    class: classNumber,
    className: spec.name,
    runway: hovers ? 0 : spec.runway,
    armor: diceOf(spec.armor),
    weapons,
    bill,
    figures,
  };
}
