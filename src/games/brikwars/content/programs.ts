import { frozen } from '../../../core/frozen.ts';
import type { Action, Condition, Program, ProgramLine } from '../rules/design/program.ts';

export interface SampleProgram {
  readonly name: string;
  readonly about: string;
  readonly lines: Program;
}

const line = (action: Action, ...when: Condition[]): ProgramLine => ({ when, action });

const nearest = { pick: 'nearest', target: 'any' } as const;
const inRange: Condition = { kind: 'enemyInRange', target: 'any' };
const within = (distance: number): Condition => ({ kind: 'enemyWithin', target: 'any', distance });
const fire = line({ kind: 'fire', ...nearest }, inRange);

const SAMPLES = {
  hunter: {
    name: 'Hunter',
    about: 'Closes on the nearest enemy, and shoots it.',
    lines: [line({ kind: 'approach', ...nearest }), fire],
  },
  kamikaze: {
    name: 'Kamikaze',
    about: 'The supplement’s example. It never looks for friends in its line of fire.',
    lines: [
      line({ kind: 'approach', ...nearest }, within(40)),
      fire,
      line({ kind: 'follow', distance: 5 }, { ...within(40), not: true }, { kind: 'friendPresent' }),
      line({ kind: 'returnToBase' }, { ...within(40), not: true }, { kind: 'friendPresent', not: true }),
    ],
  },
  skirmisher: {
    name: 'Skirmisher',
    about: 'Picks at the weak from a distance, minds its friends, and hides when badly hurt.',
    lines: [
      line({ kind: 'takeCover' }, { kind: 'damaged', hits: 2 }),
      line({ kind: 'keepDistance', ...nearest, distance: 18 }),
      line({ kind: 'holdFire' }, { kind: 'friendInLineOfFire' }),
      line({ kind: 'fire', pick: 'weakest', target: 'any' }, inRange),
    ],
  },
  brawler: {
    name: 'Brawler',
    about: 'Walks up to the nearest enemy and hits it, shooting on the way.',
    lines: [line({ kind: 'charge', ...nearest }), line({ kind: 'strike', ...nearest }, within(1)), fire],
  },
  rammer: {
    name: 'Rammer',
    about: 'Runs troopers down, and then rams whatever is left.',
    lines: [
      line({ kind: 'ram', pick: 'nearest', target: 'trooper' }, { kind: 'enemyPresent', target: 'trooper' }),
      line({ kind: 'ram', pick: 'weakest', target: 'any' }),
    ],
  },
  sentry: {
    name: 'Sentry',
    about: 'Guards the place where it was set up, and fires at the costliest enemy in range.',
    lines: [
      line({ kind: 'approach', ...nearest }, { kind: 'turnReached', turn: 6 }, { ...inRange, not: true }),
      line({ kind: 'guard', distance: 2 }),
      line({ kind: 'fire', pick: 'costliest', target: 'any' }, inRange),
    ],
  },
  gunner: {
    name: 'Gunner',
    about: 'For a Brain that does not drive: flyers first, and then whatever is nearest.',
    lines: [
      line({ kind: 'fire', pick: 'nearest', target: 'flyer' }, { kind: 'enemyInRange', target: 'flyer' }),
      fire,
    ],
  },
} satisfies Record<string, SampleProgram>;

/** Programs to start from. */
export const PROGRAMS: Readonly<Record<keyof typeof SAMPLES, SampleProgram>> = frozen(SAMPLES);
