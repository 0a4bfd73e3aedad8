import { refuse, type Refusal } from '../../../../core/result.ts';
import type { Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { count, listOf } from '../../../../core/text.ts';
import type { OrderOf } from '../orders.ts';
import { costOf, UNIT_TYPES, weaponsFor, type UnitType, type WeaponKind } from '../ruleset.ts';
import type { Group, Scenario, SideSetup } from '../scenario.ts';
import { dollars } from '../wording.ts';

/** A purchase, without its `type`. */
export type Force = Omit<OrderOf<'purchase'>, 'type'>;

/** Ids have two digits, so that is the most units that a side can have. */
export const MOST_UNITS = 90;

/** What one of a side's groups costs. */
export function groupCost({ ruleset, period }: Scenario, { units }: Force, group: number): number {
  return sum(units, (unit) => ((unit.group ?? 0) === group ? costOf(ruleset, period, unit.type) : 0));
}

/** The most of a type that a side may buy: its counters, less any that the scenario gives or bars. */
export function mostOf({ ruleset, period, sides }: Scenario, side: Side, type: UnitType): number {
  const { costs, counters } = ruleset.units[type];
  const given = type === 'helltank' ? (sides[side].depot?.helltanks ?? 0) : 0;
  return costs[period] === null
    ? 0
    : Math.max(0, Math.min(counters - given, sides[side].most[type] ?? Infinity));
}

/** The groups whose owner chooses the edge. */
export const choosingGroups = ({ groups }: SideSetup): Group[] =>
  groups.filter(({ turn, edges }) => turn > 0 && edges.length > 1);

/** 9.1, 10.0, 11.2 */
export function checkWeapons(
  { ruleset, period }: Scenario,
  type: UnitType,
  kinds: readonly WeaponKind[],
): Refusal | null {
  const { name, mounts } = ruleset.units[type];
  const rule = type === 'adp' ? '9.1' : type === 'cruiser' ? '10.0' : '11.2';
  if (kinds.length > mounts)
    return refuse('too-many-weapons', rule, `The ${name} has room for only ${count(mounts, 'weapon')}.`);
  const barred = kinds.find((kind) => !weaponsFor(ruleset, period, type).includes(kind));
  if (barred)
    return refuse(
      'no-weapon',
      rule,
      `The ${name} cannot mount a ${ruleset.weapons[barred].name} in Period ${period}.`,
    );
  const { forceCannons } = ruleset.helltank;
  if (kinds.filter((kind) => kind === 'force').length <= forceCannons) return null;
  return refuse(
    'force-cannons',
    '11.2',
    `The ${name} may mount only ${count(forceCannons, 'Force Cannon', 'Force Cannon')}.`,
  );
}

function checkNumbers(scenario: Scenario, side: Side, { units }: Force): Refusal | null {
  const { ruleset, period } = scenario;
  const { mostUnits, mostAircraft, depot } = scenario.sides[side];
  const limit = Math.min(mostUnits ?? Infinity, MOST_UNITS - (depot?.helltanks ?? 0));
  if (units.length > limit)
    return refuse('too-many', '13.2', `This force may have at most ${count(limit, 'unit')}.`);
  if (units.filter(({ type }) => ruleset.units[type].mobility === 'A').length > (mostAircraft ?? Infinity))
    return refuse(
      'too-many',
      '13.2',
      `This force may have at most ${count(mostAircraft ?? 0, 'aircraft', 'aircraft')}.`,
    );
  for (const type of new Set(units.map((unit) => unit.type))) {
    const { name, costs } = ruleset.units[type];
    const most = mostOf(scenario, side, type);
    if (costs[period] === null)
      return refuse('not-available', '13.1', `There are no ${name}s in Period ${period}.`);
    if (units.filter((unit) => unit.type === type).length > most)
      return refuse(
        'too-many',
        '13.1',
        `This force may have ${most > 0 ? `at most ${count(most, name)}` : `no ${name}s`}.`,
      );
  }
  return null;
}

/** 13.1: all that a force must not exceed. A purchase that is still being put together passes this. */
export function checkLimits(scenario: Scenario, side: Side, force: Force): Refusal | null {
  const { groups } = scenario.sides[side];
  const refusal = checkNumbers(scenario, side, force);
  if (refusal) return refusal;
  for (const { type, group = 0, weapons = [] } of force.units) {
    const misfit = groups[group]
      ? checkWeapons(scenario, type, weapons)
      : refuse('no-group', '13.2', `This side has only ${count(groups.length, 'group')}.`);
    if (misfit) return misfit;
  }
  for (const [n, { budget }] of groups.entries()) {
    const cost = groupCost(scenario, force, n);
    const what = groups.length > 1 ? `Group ${n + 1}` : 'That force';
    if (cost > budget)
      return refuse(
        'over-budget',
        '13.1',
        `${what} costs ${dollars(cost)}, and may cost only ${dollars(budget)}.`,
      );
  }
  return null;
}

/** 13.1, 13.10 */
export function checkForce(scenario: Scenario, side: Side, force: Force): Refusal | null {
  const setup = scenario.sides[side];
  const { units, edges = [], depot = [] } = force;
  const given = setup.depot?.helltanks ?? 0;
  const refusal =
    checkLimits(scenario, side, force) ??
    depot.map((mix) => checkWeapons(scenario, 'helltank', mix)).find(Boolean);
  if (refusal) return refusal;
  if (depot.length > given)
    return refuse('no-depot', '13.10', `This side is given ${count(given, 'Helltank')}.`);
  const lacking = UNIT_TYPES.find(
    (type) => units.filter((unit) => unit.type === type).length < (setup.least[type] ?? 0),
  );
  if (lacking)
    return refuse(
      'too-few',
      '13.2',
      `This force must have ${count(setup.least[lacking] ?? 0, scenario.ruleset.units[lacking].name)}.`,
    );
  if (units.length + given === 0) return refuse('too-few', '13.1', 'Buy at least one unit.');
  const unchosen = choosingGroups(setup).find((group, n) => !group.edges.some((edge) => edge === edges[n]));
  return unchosen
    ? refuse(
        'no-edge',
        '13.10',
        `Choose the ${listOf(unchosen.edges, 'or')} edge for the group that enters on turn ${unchosen.turn}.`,
      )
    : null;
}
