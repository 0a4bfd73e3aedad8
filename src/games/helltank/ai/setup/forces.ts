import { best } from '../../../../core/best.ts';
import { sameData } from '../../../../core/same-data.ts';
import type { Side } from '../../../../core/sides.ts';
import type { BoughtUnit, OrderOf } from '../../rules/orders.ts';
import { edgeHexes, placeHexes } from '../../rules/regions.ts';
import { UNIT_TYPES, weaponsFor, type UnitType, type WeaponKind } from '../../rules/ruleset.ts';
import type { Edge, Group, Scenario } from '../../rules/scenario.ts';
import { checkForce, checkWeapons, choosingGroups, type Force } from '../../rules/setup/force.ts';
import { fillGroup } from '../../rules/setup/sample-purchases.ts';
import type { View } from '../../rules/view.ts';
import { chartOf } from '../chart.ts';
import { recipesFor, STAPLES, type Recipe } from './recipes.ts';

export interface SuggestedForce {
  readonly name: string;
  readonly description: string;
  readonly order: OrderOf<'purchase'>;
}

/** Each mount takes the weapon that is wanted, or else the first that it may. */
function mixFor(scenario: Scenario, type: UnitType, recipe: Recipe): WeaponKind[] {
  const wanted: readonly WeaponKind[] = type === 'helltank' || type === 'cruiser' ? recipe[type] : ['laser'];
  const mix: WeaponKind[] = [];
  for (let n = 0; n < scenario.ruleset.units[type].mounts; n++) {
    const choices = [...wanted.slice(n, n + 1), ...weaponsFor(scenario.ruleset, scenario.period, type)];
    const kind = choices.find((each) => !checkWeapons(scenario, type, [...mix, each]));
    if (kind) mix.push(kind);
  }
  return mix;
}

/** The edge nearest to where a depot's Helltanks will be when a group comes. */
function edgeFor(scenario: Scenario, { edges, turn }: Group): Edge[] {
  const chart = chartOf(scenario);
  const owner = Object.values(scenario.sides).find(({ depot }) => depot);
  const [home] = placeHexes(scenario.map, owner?.depot?.place ?? '');
  const allowed = turn > 1 && edges.length > 1 ? edges.filter((edge) => edge !== 'north') : edges;
  const nearness = (edge: Edge): number =>
    home
      ? -Math.min(
          ...edgeHexes(scenario.map, edge).map((hex) => chart.range(chart.cell(hex), chart.cell(home))),
        )
      : 0;
  const edge = best(allowed, nearness) ?? edges[0];
  return edge ? [edge] : [];
}

export function purchaseOf(scenario: Scenario, side: Side, recipe: Recipe): OrderOf<'purchase'> {
  const setup = scenario.sides[side];
  const armed = (type: UnitType): BoughtUnit =>
    scenario.ruleset.units[type].weapons.length > 1
      ? { type, weapons: mixFor(scenario, type, recipe) }
      : { type };
  const richest = best(setup.groups.keys(), (n) => setup.groups[n]?.budget ?? 0) ?? 0;
  let force: Force = {
    units: UNIT_TYPES.flatMap((type) =>
      Array.from({ length: setup.least[type] ?? 0 }, () => ({ ...armed(type), group: richest })),
    ),
    edges: choosingGroups(setup).flatMap((group) => edgeFor(scenario, group)),
    depot: Array.from({ length: setup.depot?.helltanks ?? 0 }, () => mixFor(scenario, 'helltank', recipe)),
  };
  for (const group of setup.groups.keys())
    for (const types of [recipe.types, STAPLES, UNIT_TYPES])
      force = fillGroup(scenario, side, force, group, types.map(armed));
  return { type: 'purchase', ...force };
}

/** A few different forces that the side which is buying may buy, the best for its task first. */
export function suggestedForces({ scenario, side }: View): SuggestedForce[] {
  const forces: SuggestedForce[] = [];
  for (const recipe of recipesFor(scenario, side)) {
    const order = purchaseOf(scenario, side, recipe);
    const fits = order.units.some(({ type }) => recipe.needs.includes(type));
    if (fits && !checkForce(scenario, side, order) && !forces.some((force) => sameData(force.order, order)))
      forces.push({ name: recipe.name, description: recipe.description, order });
  }
  return forces;
}
