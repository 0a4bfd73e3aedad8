import { hasFormat } from '../../../../storage/draft-entry.ts';
import type { DraftList } from '../../../../storage/drafts.ts';
import { PATHS } from '../../../../ui/paths.ts';
import { LADDER, ROOKIE } from '../../content/arena/ladder.ts';
import { ARMIES } from '../../content/armies.ts';
import { DESIGNS } from '../../content/designs.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import { FAMILY } from '../../files/family.ts';
import { entryOf, entryProblemsOf } from '../../rules/design/arena-entry.ts';
import type { Army } from '../../rules/design/army.ts';
import type { Design } from '../../rules/design/design.ts';

/** An army or a single design that can be chosen for either side. */
export interface Fighter {
  /** A draft's key, or the id of something ready-made. The address holds it. */
  readonly id: string;
  readonly content: Army | Design;
  readonly isOwn: boolean;
}

/** The limit of a fight against a single design, which has none of its own. */
const USUAL_LIMIT = 200;

export const limitOf = ({ content }: Fighter): number => ('limit' in content ? content.limit : USUAL_LIMIT);

export const armyOf = (content: Fighter['content'], limit: number): Army =>
  entryOf(content, limit, STANDARD_RULESET);

export const addressOf = (entrant: string, opponent: string, seed?: number): string =>
  seed === undefined
    ? PATHS.arena(FAMILY.id, entrant, opponent)
    : `${PATHS.arena(FAMILY.id, entrant, opponent, String(seed))}?play`;

export const mayEnter = (fighter: Fighter, limit: number = limitOf(fighter)): boolean =>
  entryProblemsOf(armyOf(fighter.content, limit), STANDARD_RULESET).every(
    ({ severity }) => severity !== 'error',
  );

export const CHAMPIONS: readonly Fighter[] = LADDER.map(({ id, army }) => ({
  id,
  content: army,
  isOwn: false,
}));

export const READY_MADE: readonly Fighter[] = Object.entries({ rookie: ROOKIE, ...DESIGNS, ...ARMIES })
  .map(([id, content]) => ({ id, content, isOwn: false }))
  .filter((fighter) => mayEnter(fighter));

/** All the player's armies and designs, since one that may not enter can be told why. */
export const ownFighters = ({ drafts }: DraftList): Fighter[] =>
  drafts.flatMap(({ key, content }) =>
    hasFormat<Army>(content, 'brikwars/army') || hasFormat<Design>(content, 'brikwars/design')
      ? [{ id: key, content, isOwn: true }]
      : [],
  );
