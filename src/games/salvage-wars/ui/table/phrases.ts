import { concessionText, enemyOf, SIDE_NAMES } from '../../../../core/sides.ts';
import { count, listOf } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { terrainName } from '../../../../hex/terrain.ts';
import { complexAt, isInside, specOf } from '../../rules/lookup.ts';
import {
  UNIT_TYPES,
  type MissileSupply,
  type Salvage,
  type Unit,
  type UnitType,
  type Work,
} from '../../rules/pieces.ts';
import type { Ruleset, UnitSpec } from '../../rules/ruleset.ts';
import type { Outcome, PublicState } from '../../rules/state.ts';
import { nameOf, unitName } from '../../rules/wording.ts';

export const salvageName = (item: Salvage): string =>
  item.kind === 'chit' ? `grade ${item.grade} chit` : `${item.type} wreck`;

export const missilesText = ({ ground, air }: MissileSupply): string =>
  `${ground} ground and ${air} air missiles`;

export const typesThatMove = (ruleset: Ruleset, movement: UnitSpec['movement']): UnitType[] =>
  UNIT_TYPES.filter((type) => ruleset.units[type].movement === movement);

/** "LBs and DBs" */
export const typesText = (types: readonly UnitType[]): string => listOf(types.map((type) => `${type}s`));

export function workName(work: Work): string {
  if (work.kind === 'build') return `a new ${work.type}`;
  return work.kind === 'process' ? `the ${salvageName(work.item)}` : missilesText(work.missiles);
}

export function forceText(units: readonly UnitType[]): string {
  const present = UNIT_TYPES.filter((type) => units.includes(type));
  return (
    listOf(present.map((type) => count(units.filter((unit) => unit === type).length, type))) || 'no BOPPERs'
  );
}

export function reasonText({ winner, reason }: Outcome): string {
  const loser = winner && SIDE_NAMES[enemyOf(winner)];
  if (reason === 'destroyed') return loser ? `${loser}’s BCPC is destroyed.` : 'Both BCPCs are destroyed.';
  if (reason === 'conceded') return concessionText(enemyOf(winner ?? 'rust'));
  return reason === 'time' ? 'The last turn is over.' : 'Neither side has anything left.';
}

export const outcomeText = (outcome: Outcome): string =>
  `${outcome.winner ? `${SIDE_NAMES[outcome.winner]} wins` : 'A draw'}. ${reasonText(outcome)}`;

export function cargoText({ chit, rp, tow }: Unit): string {
  const load = [
    chit && `carries a ${salvageName(chit)}`,
    rp > 0 && `carries ${count(rp, 'RP')}`,
    tow && `tows the ${salvageName(tow)}`,
  ];
  return listOf(load.filter((part) => typeof part === 'string'));
}

/** Where a unit is, and what it has left or has done. */
export function statusText(state: PublicState, unit: Unit): string {
  const left = unit.halted ? 0 : specOf(state, unit.type).move - unit.mpSpent;
  const moving = state.phase === 'move' && unit.side === state.side;
  const parts = [
    isInside(state, unit) ? 'inside' : `in ${unit.hex}`,
    moving && `${count(left, 'MP')} left`,
    unit.attacked && 'has attacked',
    unit.spent && 'spent',
    cargoText(unit),
  ];
  return parts.filter(Boolean).join(', ');
}

export function groundText(state: PublicState, hex: Hex): string {
  const cell = cellAt(state.scenario.map, hex);
  return [hex, cell.place, terrainName(cell), cell.onRoad && 'road'].filter(Boolean).join(', ');
}

/** A hex and everything in it. */
export function hexText(state: PublicState, hex: Hex): string {
  const complex = complexAt(state, hex);
  const site = state.sites[hex];
  const things = [
    ...(complex ? [nameOf(complex)] : []),
    ...state.units
      .filter((unit) => unit.hex === hex)
      .map((unit) => `${SIDE_NAMES[unit.side]} ${unitName(unit)}`),
    ...(site ? [`grade ${site} site`] : []),
    ...state.debris.filter((debris) => debris.hex === hex).map(({ item }) => salvageName(item)),
    ...state.missiles
      .filter((missile) => missile.hex === hex)
      .map(({ side, target }) => `${SIDE_NAMES[side]} missile after ${target}`),
  ];
  return groundText(state, hex) + (things.length > 0 ? `: ${things.join(', ')}` : '');
}
