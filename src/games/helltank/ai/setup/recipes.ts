import type { UnitType, WeaponKind } from '../../rules/ruleset.ts';

/** A kind of force. What the period or the scenario does not allow is passed over. */
export interface Recipe {
  readonly name: string;
  readonly description: string;
  /** It is offered only where one of these can be bought. */
  readonly needs: readonly UnitType[];
  /** Bought in this order, round and round. */
  readonly types: readonly UnitType[];
  readonly helltank: readonly WeaponKind[];
  readonly cruiser: readonly WeaponKind[];
}

const ARMS = {
  helltank: ['tank', 'tank', 'launcher', 'launcher', 'launcher', 'laser'],
  cruiser: ['helicopter', 'helicopter', 'gun'],
} as const;

export const RECIPES: readonly Recipe[] = [
  {
    ...ARMS,
    name: 'Combined arms',
    description: 'Tanks in front, with artillery, infantry and an answer to aircraft.',
    needs: ['tank'],
    types: ['tank', 'gun', 'ifv', 'tank', 'helicopter', 'adp', 'raider', 'hawk'],
  },
  {
    ...ARMS,
    name: 'Armor',
    description: 'As many tank guns as the money buys. It is strongest in the open.',
    needs: ['tank'],
    types: ['tank', 'tank', 'mtt', 'tank', 'raider'],
  },
  {
    ...ARMS,
    name: 'Fast and light',
    description: 'Many cheap, quick units, to race for a goal or to swarm a town.',
    needs: ['raider', 'hover'],
    types: ['raider', 'hover', 'ifv', 'hawk', 'raider', 'tank'],
  },
  {
    ...ARMS,
    name: 'Artillery',
    description: 'Launchers and guns that strike from afar, behind a thin screen.',
    needs: ['launcher', 'gun'],
    types: ['launcher', 'tank', 'gun', 'ifv', 'adp'],
  },
  {
    ...ARMS,
    name: 'Air assault',
    description: 'Aircraft that dart in, fire over any obstacle and dart out, with tanks to hold ground.',
    needs: ['helicopter', 'cruiser'],
    types: ['helicopter', 'tank', 'cruiser', 'helicopter', 'ifv'],
  },
  {
    ...ARMS,
    name: 'Helltank and escort',
    description: 'One monster with a Force Cannon, if the period has it, and what the change buys.',
    needs: ['helltank'],
    types: ['helltank', 'tank', 'raider', 'adp', 'ifv'],
    helltank: ['force', 'tank', 'tank', 'launcher', 'launcher', 'laser'],
  },
];

/** What money that is left over goes on. */
export const STAPLES: readonly UnitType[] = ['tank', 'raider', 'ifv', 'hover', 'hawk', 'adp', 'gun'];
