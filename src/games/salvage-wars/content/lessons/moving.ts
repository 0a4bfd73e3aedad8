import { count } from '../../../../core/text.ts';
import { STANDARD_RULESET } from '../standard-ruleset.ts';
import { COBALT_BCPC, lesson, RUST_BCPC, step, type SalvageLesson } from './lesson.ts';
import { END_TURN, moveTo } from './tasks.ts';

const { units, movement, combat } = STANDARD_RULESET;

export const MOVING: SalvageLesson = lesson({
  id: 'moving',
  title: 'Move and terrain',
  summary: 'Drive your robots through ruins, along roads, up a hill and into the canal.',
  emblem: 'RB',
  centre: '1920',
  dice: [],
  position: {
    turn: 1,
    phase: 'move',
    complexes: [RUST_BCPC, COBALT_BCPC],
    units: [
      { side: 'rust', type: 'RB', hex: '1917' },
      { side: 'rust', type: 'BB', hex: '2223' },
      { side: 'rust', type: 'TB', hex: '1921' },
      { side: 'rust', type: 'JB', hex: '1722' },
      { side: 'rust', type: 'LB', hex: '1623' },
    ],
  },
  steps: [
    step(
      '7.1',
      `You are Rust, and the orange counters are your robots, the BOPPERs. Each shows its strength, then its Move. The RB has ${count(units.RB.move, 'MP')} a turn, and a clear hex costs ${movement.clear}.`,
      moveTo('RB', '1919'),
    ),
    step(
      '8.1',
      `It has MPs left, so it can go on. Ruins cost ${movement.ruins}, but they are worth it: a ground unit there fights at ${combat.ruinsFactor} times its strength.`,
      moveTo('RB', '1819'),
    ),
    step(
      '7.2',
      `The BB is strong but slow, with a Move of ${units.BB.move}. Keep to a road all the way, though, and you get one more hex free.`,
      moveTo('BB', '1920'),
    ),
    step(
      '7.2',
      `Climbing this hill costs ${count(movement.hill + movement.upSlope, 'MP')}, and the TB has ${units.TB.move}. No matter: a unit can always go one hex.`,
      moveTo('TB', '1922'),
    ),
    step(
      '7.1',
      'The JB cannot climb the cliff beside it. It can wade into the canal, but open water ends its move and weakens it. Try it.',
      moveTo('JB', '1621'),
    ),
    step(
      '7.1',
      'Only the LB swims, and for it the canal is a highway. Like any unit, it can pass through its friends.',
      moveTo('LB', '1619'),
    ),
    step(
      '4.1',
      'After moving comes the Attack phase. There is no enemy near, so end both phases to finish your turn.',
      END_TURN,
    ),
  ],
  closing:
    'A new turn, and everyone can move again. If you ever pick a hex that is out of reach, the game says why, and Undo takes a move back.',
});
