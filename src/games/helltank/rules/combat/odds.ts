import { DIE_FACES } from '../../../../core/dice.ts';
import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { isInSight } from '../../../../hex/sight.ts';
import type { Modifier } from '../events.ts';
import { possibleTypes } from '../lookup.ts';
import type { Unit } from '../pieces.ts';
import type { CombatColumn, CombatRow, Round, UnitType, WeaponKind } from '../ruleset.ts';
import type { Scenario } from '../scenario.ts';
import type { Firer, KnownState } from '../state.ts';

const COLUMNS: Readonly<Record<UnitType, CombatColumn>> = {
  tank: 'tank',
  mtt: 'tank',
  raider: 'light',
  ifv: 'light',
  hover: 'hover',
  hawk: 'hawk',
  gun: 'support',
  launcher: 'support',
  adp: 'support',
  helicopter: 'helicopter',
  cruiser: 'cruiser',
  helltank: 'helltank',
};

export const columnOf = (type: UnitType): CombatColumn => COLUMNS[type];

const isInfantry = (name: string | null): name is 'ifv' | 'hover' | 'hawk' =>
  name === 'ifv' || name === 'hover' || name === 'hawk';

export function rowOf(kind: WeaponKind, round?: Round | null): CombatRow {
  if (kind === 'launcher') return round === 'quake' ? 'quake' : 'pgm';
  return isInfantry(kind) ? 'infantry' : kind;
}

/** 5.2, 7.6: it attacks a hex, and needs no line. */
export const isAreaWeapon = (kind: WeaponKind): boolean => kind === 'gun' || kind === 'launcher';

/** A unit that is shot at, as far as the odds depend on it. */
export interface Target {
  readonly type: UnitType;
  readonly hex: Hex;
  readonly evading: boolean;
}

export interface Odds {
  /** The table's number. Null is no effect. */
  readonly needs: number | null;
  readonly modifiers: readonly Modifier[];
  /** The highest face that hits, from 0 to 6. */
  readonly hitsOn: number;
}

/** 15.0: each condition counts by itself. */
function modifiersFor({ map, ruleset, highways }: Scenario, firer: Firer, target: Target): Modifier[] {
  const { modifiers } = ruleset;
  const { mobility } = ruleset.units[target.type];
  const { terrain, onRoad } = cellAt(map, target.hex);
  const range = distance(firer.hex, target.hex);
  const found: Modifier[] = [];
  const add = (cause: Modifier['cause'], value: number): unknown =>
    value !== 0 && found.push({ cause, value });
  if (terrain === 'woods' || terrain === 'town') add('cover', modifiers[terrain][mobility]);
  if (target.evading) add('evading', modifiers.evading);
  if (isInfantry(firer.type) && range <= 1 && terrain === 'town' && cellAt(map, firer.hex).terrain === 'town')
    add('streetFight', modifiers.streetFight);
  if (terrain === 'canal' && !(onRoad && highways) && mobility === 'T' && target.type !== 'helltank')
    add('canal', modifiers.canal);
  if (range === 0) add('sameHex', modifiers.sameHex);
  return found;
}

export const modifierTotal = (modifiers: readonly Modifier[]): number => sum(modifiers, ({ value }) => value);

/** 5.1. Range and line are not its business. */
export function oddsOf(scenario: Scenario, firer: Firer, target: Target): Odds {
  const needs = scenario.ruleset.combat[firer.row][columnOf(target.type)];
  const modifiers = modifiersFor(scenario, firer, target);
  const hitsOn = needs === null ? 0 : Math.max(0, Math.min(DIE_FACES, needs - modifierTotal(modifiers)));
  return { needs, modifiers, hitsOn };
}

/** 7.1, 7.6, 7.7 */
export const needsLine = ({ ruleset }: Scenario, type: UnitType, kind: WeaponKind): boolean =>
  !isAreaWeapon(kind) && ruleset.units[type].mobility !== 'A';

/** Whether a weapon on a unit of this type has the range and the line from one hex to another. */
export const canReach = (scenario: Scenario, type: UnitType, kind: WeaponKind, from: Hex, to: Hex): boolean =>
  distance(from, to) <= scenario.ruleset.weapons[kind].range &&
  (!needsLine(scenario, type, kind) || isInSight(scenario.map, from, to));

/** Whether a shot could hit a unit, on public facts alone. */
export const mightHit = (state: KnownState, firer: Firer, target: Unit): boolean =>
  possibleTypes(state, target).some(
    (type) => oddsOf(state.scenario, firer, { type, hex: target.hex, evading: target.evading }).hitsOn > 0,
  );
