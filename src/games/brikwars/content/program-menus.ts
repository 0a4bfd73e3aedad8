import type { Action, Condition } from '../rules/design/program.ts';

/** For each kind, its words in a menu and what choosing it puts in the line. The keys of `fresh` are what else to ask. */
type Menu<T extends { readonly kind: string }> = {
  readonly [K in T['kind']]: { readonly label: string; readonly fresh: Extract<T, { kind: K }> };
};

const target = 'any';
const pick = 'nearest';

export const CONDITION_MENU: Menu<Condition> = {
  enemyWithin: {
    label: 'An enemy is within a distance',
    fresh: { kind: 'enemyWithin', target, distance: 10 },
  },
  enemyInRange: { label: 'An enemy is in range', fresh: { kind: 'enemyInRange', target } },
  enemyInSight: { label: 'An enemy is in sight', fresh: { kind: 'enemyInSight', target } },
  enemyPresent: { label: 'An enemy is on the table', fresh: { kind: 'enemyPresent', target } },
  friendWithin: { label: 'A friend is within a distance', fresh: { kind: 'friendWithin', distance: 5 } },
  friendPresent: { label: 'A friend is on the table', fresh: { kind: 'friendPresent' } },
  friendInLineOfFire: { label: 'A friend is in my line of fire', fresh: { kind: 'friendInLineOfFire' } },
  damaged: { label: 'I am damaged', fresh: { kind: 'damaged', hits: 1 } },
  armed: { label: 'I have a working weapon', fresh: { kind: 'armed' } },
  nearHex: { label: 'I am near a hex', fresh: { kind: 'nearHex', distance: 3 } },
  turnReached: { label: 'A turn has come', fresh: { kind: 'turnReached', turn: 3 } },
};

export const ACTION_MENU: Menu<Action> = {
  approach: { label: 'Move into firing range', fresh: { kind: 'approach', pick, target } },
  charge: { label: 'Move next to an enemy', fresh: { kind: 'charge', pick, target } },
  keepDistance: { label: 'Keep a distance', fresh: { kind: 'keepDistance', pick, target, distance: 15 } },
  flee: { label: 'Run away', fresh: { kind: 'flee', pick, target } },
  ram: { label: 'Ram', fresh: { kind: 'ram', pick, target } },
  bomb: { label: 'Fly over and bomb', fresh: { kind: 'bomb', pick, target } },
  follow: { label: 'Follow a friend', fresh: { kind: 'follow', distance: 5 } },
  guard: { label: 'Guard a hex', fresh: { kind: 'guard', distance: 2 } },
  returnToBase: { label: 'Return to base', fresh: { kind: 'returnToBase' } },
  takeCover: { label: 'Take cover', fresh: { kind: 'takeCover' } },
  stay: { label: 'Stay where I am', fresh: { kind: 'stay' } },
  fire: { label: 'Fire', fresh: { kind: 'fire', pick, target } },
  strike: { label: 'Strike', fresh: { kind: 'strike', pick, target } },
  holdFire: { label: 'Hold my fire', fresh: { kind: 'holdFire' } },
};
