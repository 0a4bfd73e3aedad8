import { enemyOf, type Side } from '../../../../core/sides.ts';
import type { UnitType, WeaponKind } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { mostOf } from '../../rules/setup/force.ts';

/** A kind of force. What the period or the scenario does not allow is passed over. */
export interface Recipe {
  readonly id: 'combined' | 'armor' | 'light' | 'artillery' | 'air' | 'helltank';
  readonly name: string;
  readonly description: string;
  /** It is offered only where one of these can be bought. */
  readonly needs: readonly UnitType[];
  /** Bought in this order, round and round. */
  readonly types: readonly UnitType[];
  readonly helltank: readonly WeaponKind[];
  readonly cruiser: readonly WeaponKind[];
}

export const RECIPES: readonly Recipe[] = [
  {
    id: 'combined',
    name: 'Combined arms',
    description: 'Tanks in front, with artillery, infantry and an answer to aircraft.',
    needs: ['tank'],
    types: ['tank', 'gun', 'ifv', 'tank', 'helicopter', 'adp', 'raider', 'hawk'],
    helltank: ['tank', 'tank', 'gun', 'launcher', 'launcher', 'laser'],
    cruiser: ['helicopter', 'laser', 'gun'],
  },
  {
    id: 'armor',
    name: 'Armor',
    description: 'As many tank guns as the money buys. It is strongest in the open.',
    needs: ['tank'],
    types: ['tank', 'tank', 'mtt', 'tank', 'raider'],
    helltank: ['force', 'tank', 'tank', 'tank', 'tank', 'flak'],
    cruiser: ['helicopter', 'helicopter', 'helicopter'],
  },
  {
    id: 'light',
    name: 'Fast and light',
    description: 'Many cheap, quick units, to race for a goal or to swarm a town.',
    needs: ['raider', 'hover'],
    types: ['raider', 'hover', 'ifv', 'hawk', 'raider', 'tank'],
    helltank: ['tank', 'tank', 'tank', 'gun', 'flak', 'laser'],
    cruiser: ['helicopter', 'helicopter', 'laser'],
  },
  {
    id: 'artillery',
    name: 'Artillery',
    description: 'Launchers and guns that strike from afar, behind a thin screen.',
    needs: ['launcher', 'gun'],
    types: ['launcher', 'tank', 'gun', 'ifv', 'adp'],
    helltank: ['launcher', 'launcher', 'launcher', 'launcher', 'tank', 'laser'],
    cruiser: ['gun', 'gun', 'gun'],
  },
  {
    id: 'air',
    name: 'Air assault',
    description: 'Aircraft that dart in, fire over any obstacle and dart out, with tanks to hold ground.',
    needs: ['helicopter', 'cruiser'],
    types: ['helicopter', 'tank', 'cruiser', 'helicopter', 'ifv'],
    helltank: ['tank', 'tank', 'gun', 'gun', 'launcher', 'laser'],
    cruiser: ['helicopter', 'helicopter', 'gun'],
  },
  {
    id: 'helltank',
    name: 'Helltank and escort',
    description: 'One monster with a Force Cannon, if the period has it, and what the change buys.',
    needs: ['helltank'],
    types: ['helltank', 'tank', 'raider', 'adp', 'ifv'],
    helltank: ['force', 'tank', 'launcher', 'launcher', 'launcher', 'launcher'],
    cruiser: ['helicopter', 'helicopter', 'gun'],
  },
];

/** What money that is left over goes on. */
export const STAPLES: readonly UnitType[] = ['tank', 'raider', 'ifv', 'hover', 'hawk', 'adp', 'gun'];

/** The order comes from games between computer players. */
function meritsFor({ victory, recon, sides }: Scenario, side: Side): readonly Recipe['id'][] {
  const runs = victory.kind === 'breakthrough' ? victory.side === side : sides[side].escape !== null;
  if (runs) return ['artillery', 'helltank', 'combined', 'air', 'armor', 'light'];
  if (recon) return ['artillery', 'combined', 'armor', 'air', 'light', 'helltank'];
  const defends = victory.kind === 'hold' ? victory.side === side : victory.kind === 'breakthrough';
  if (defends) return ['light', 'armor', 'combined', 'air', 'artillery', 'helltank'];
  return sides[enemyOf(side)].escape
    ? ['helltank', 'combined', 'light', 'armor', 'air', 'artillery']
    : ['helltank', 'air', 'combined', 'artillery', 'light', 'armor'];
}

/** Those that a side can follow, the best for its task first. */
export function recipesFor(scenario: Scenario, side: Side): Recipe[] {
  return meritsFor(scenario, side).flatMap((id) =>
    RECIPES.filter(
      (recipe) => recipe.id === id && recipe.needs.some((type) => mostOf(scenario, side, type) > 0),
    ),
  );
}
