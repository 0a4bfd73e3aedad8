import { count } from '../../../../core/text.ts';
import { costOf, mostPayable } from '../../rules/factory/costs.ts';
import type { Salvage, Work } from '../../rules/pieces.ts';
import { STANDARD_RULESET } from '../standard-ruleset.ts';
import { COBALT_BCPC, lesson, RUST_BCPC, step, type SalvageLesson } from './lesson.ts';
import { END_TURN, goOnTo, happened, homeIn, moveTo, startJob, type Task } from './tasks.ts';

const { units, chitBp, complexes } = STANDARD_RULESET;

/** Pays all that it can into the job of a kind, and with none open, opens one. */
const workOn =
  (kind: Work['kind'], open: Task['order']): Task['order'] =>
  (view) => {
    const home = homeIn(view);
    const job = home.jobs.find(({ work }) => work.kind === kind);
    if (!job) return open(view);
    return { type: 'payJob', complex: home.id, job: job.id, bp: mostPayable(STANDARD_RULESET, home, job) };
  };

const process = (kind: Salvage['kind']): Task['order'] =>
  workOn(
    'process',
    startJob(({ bay }) => {
      const item = bay.find((other) => other.kind === kind);
      return item && { kind: 'process', item: item.id };
    }),
  );

const buildJb = workOn(
  'build',
  startJob(() => ({ kind: 'build', type: 'JB' })),
);

/** Every BP is spent, and this job is under way. */
const allInto =
  (kind: Work['kind']): Task['done'] =>
  (view) =>
    homeIn(view).bp === 0 && homeIn(view).jobs.some(({ work }) => work.kind === kind);

const jb = costOf(STANDARD_RULESET, { kind: 'build', type: 'JB' });

export const FACTORY: SalvageLesson = lesson({
  id: 'factory',
  title: 'The factory',
  summary: 'Melt scrap down, and build a new robot out of it.',
  emblem: 'BCPC',
  centre: '2028',
  dice: [2],
  position: {
    turn: 10,
    phase: 'factory',
    complexes: [{ ...RUST_BCPC, bay: [{ type: 'BB', side: 'cobalt' }, { grade: 'A' }] }, COBALT_BCPC],
    units: [{ side: 'rust', type: 'SB', hex: '2130' }],
  },
  steps: [
    step(
      '5.2',
      `Once production has begun, your BCPC gets ${count(complexes.inferior.ratings[0]?.buildPoints ?? 0, 'BP')} of work each turn. Building also takes RPs, and you have none. Make some from the wreck, for ${count(units.BB.strength, 'BP')}.`,
      { order: process('wreck'), done: happened('Processed') },
    ),
    step(
      '5.3',
      `A die decided the yield, and you have RPs in stock. A JB takes ${count(jb.bp, 'BP')} and ${count(jb.rp, 'RP')}. You are short of BPs, but a job can be paid over several turns.`,
      { order: buildJb, done: allInto('build') },
    ),
    step(
      '5.1',
      'That was your last BP. Any left unspent would have been lost. End your turn to get more.',
      END_TURN,
    ),
    step('5.4', 'The BPs are back, and the half-built JB is waiting under Jobs. Finish it.', {
      order: buildJb,
      done: happened('Built'),
    }),
    step(
      '5.2',
      `Never let the factory idle. A chit takes ${count(chitBp, 'BP')} to process, so make a start on yours with what is left.`,
      { order: process('chit'), done: allInto('process') },
    ),
    step('4.1', 'The factory has done all it can this turn. Go on to the Move phase.', goOnTo('move')),
    step(
      '2.3',
      'The new JB is inside, where it can neither fight nor be hit. It can roll out at once.',
      moveTo('JB', '2027'),
    ),
  ],
  closing:
    'That is the whole economy: salvage becomes RPs, and RPs become BOPPERs. Your BCPC’s control rating limits how many you can have.',
});
