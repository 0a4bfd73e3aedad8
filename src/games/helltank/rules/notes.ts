import type { Force } from './setup/force.ts';

/** What a unit does without its player being asked. */
export interface Replies {
  /** OpFire when the highest face that hits is at least this number. */
  readonly opFire: 'ask' | 'never' | number;
  /** `helps` evades whenever that lowers the chance of being hit. */
  readonly evade: 'ask' | 'never' | 'helps';
  /** It does nothing by itself, once only such units are left to execute. */
  readonly idle: boolean;
}

/** One side's private standing replies. They are saved with the game, and no rule reads them. */
export interface Notes {
  readonly all: Replies;
  /** What differs for one unit, by its id. */
  readonly units: Readonly<Record<string, Partial<Replies>>>;
  /** The purchase that is being put together, so that it survives a reload. */
  readonly basket?: Force;
}

export const NO_NOTES: Notes = { all: { opFire: 'ask', evade: 'ask', idle: false }, units: {} };

export const repliesFor = ({ all, units }: Notes, id: string): Replies => ({
  ...all,
  ...(Object.hasOwn(units, id) && units[id]),
});
