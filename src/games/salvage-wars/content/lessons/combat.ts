import { findUnit } from '../../rules/lookup.ts';
import { STANDARD_RULESET } from '../standard-ruleset.ts';
import { COBALT_BCPC, lesson, RUST_BCPC, step, type SalvageLesson } from './lesson.ts';
import { attackOn, goOnTo, happened, moveTo } from './tasks.ts';

const { units, missiles } = STANDARD_RULESET;

export const COMBAT: SalvageLesson = lesson({
  id: 'combat',
  title: 'Programs and combat',
  summary: 'Tell your robots whom to hunt, fire a missile, and gang up on a raider.',
  emblem: 'JB',
  centre: '2027',
  dice: [3, 6],
  position: {
    turn: 2,
    phase: 'factory',
    complexes: [RUST_BCPC, COBALT_BCPC],
    units: [
      { id: 'r1', side: 'rust', type: 'JB', hex: '2029' },
      { id: 'r2', side: 'rust', type: 'JB', hex: '2029' },
      { id: 'c1', side: 'cobalt', type: 'RB', hex: '2026' },
      { id: 'c2', side: 'cobalt', type: 'TB', hex: '2229' },
    ],
    programs: { rust: { JB: 'BB' } },
  },
  steps: [
    step(
      '6.2',
      'Most BOPPERs attack only the one type that their program names. A Cobalt RB is coming, and your JBs hunt BBs. Luckily both are inside, so you can reprogram them.',
      {
        order: () => ({ type: 'reprogram', unitType: 'JB', target: 'RB' }),
        done: (view) => view.programs.rust.JB === 'RB',
      },
    ),
    step(
      '6.3',
      'Cobalt will not learn the new program until you use it. Go on to the Move phase.',
      goOnTo('move'),
    ),
    step('8.5', 'To attack a unit, you must stand next to it. Send out a JB.', moveTo('JB', '2027')),
    step(
      '8.2',
      `Strength ${units.JB.strength} against ${units.RB.strength} is a gamble that could cost you the JB. Attackers add their strengths together, so bring up the other one.`,
      moveTo('JB', '1926'),
    ),
    step('4.1', 'Both are in place. Go on to the Attack phase.', goOnTo('attack')),
    step(
      '8.3',
      `Missiles go first. Your BCPC can fire at any enemy within ${missiles.range} hexes, at no risk to itself. Drive off that TB.`,
      {
        order: () => ({ type: 'launch', complex: 'rust-bcpc', target: 'c2' }),
        done: happened('Retreated'),
      },
    ),
    step(
      '8.2',
      'That was a DR: the TB had to retreat. Now for the RB. When you pick it, the panel shows the odds and what each face of the die would do.',
      {
        order: attackOn('c1'),
        done: (view) => !findUnit(view, 'c1'),
      },
    ),
  ],
  closing:
    'A DE: the RB is a wreck, ready for towing. Cobalt now knows what your JBs hunt, and will send something else next time.',
});
