import { attackersOf } from '../../rules/combat/attack.ts';
import { homeOf } from '../../rules/lookup.ts';
import { scrapyardRule, scrapyardsOf } from '../../rules/scrapyards.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';
import { STANDARD_RULESET } from '../standard-ruleset.ts';
import { COBALT_BCPC, lesson, RUST_BCPC, step, type SalvageLesson } from './lesson.ts';
import { attackOn, END_PHASE, END_TURN, goOnTo, happened, moveTo, type Task } from './tasks.ts';

const { strength, destroyedAt } = STANDARD_RULESET.complexes.inferior;
const { DR, DE } = STANDARD_RULESET.combat.damage;
const damage = (destroyedAt ?? 0) - DR - DE;

const CLOSE_IN: Task = {
  order: moveTo('BB', '1912').order,
  done: (view) => attackersOf(view, homeOf(view, 'cobalt')).filter(({ type }) => type === 'BB').length === 2,
};

const STRIKE: Task = { order: attackOn('cobalt-bcpc'), done: happened('Damaged') };

export const STORMING: SalvageLesson = lesson({
  id: 'storming',
  title: 'Storming a BCPC',
  summary: 'Mass your heavy robots, call in a dive bomber, and win the game.',
  emblem: 'DB',
  centre: '1913',
  hasScrapyards: true,
  dice: [3, 6],
  position: {
    // Before production, so that the scrapyard’s RP opens no factory phase.
    turn: 3,
    phase: 'move',
    complexes: [RUST_BCPC, { ...COBALT_BCPC, damage }],
    units: [
      { side: 'rust', type: 'BB', hex: '2012' },
      { side: 'rust', type: 'BB', hex: '1914' },
      { side: 'rust', type: 'DB', hex: '1814' },
      { side: 'rust', type: 'LB', hex: '1714' },
    ],
  },
  steps: [
    step(
      '6.1',
      `Destroy Cobalt’s BCPC and you win. It has strength ${strength}, and has taken ${damage} of the ${destroyedAt} damage that would finish it. Any armed BOPPER can attack it, whatever its program. Close in.`,
      CLOSE_IN,
    ),
    step(
      '7.5',
      'The DB flies over woods, ruins and enemies alike, and hits harder than anything else. Add it to the attack.',
      moveTo('DB', '1811'),
    ),
    step(
      '9.6',
      `The gold hexes are scrapyards, and they pay for an army like this. ${scrapyardRule(scrapyardsOf(STANDARD_SCENARIOS.basic))} Send the LB to hold one.`,
      moveTo('LB', '1514'),
    ),
    step('4.1', 'Three BOPPERs stand next to the BCPC. Go on to the Attack phase.', goOnTo('attack')),
    step(
      '8.2',
      `BOPPERs get only one attack on it a turn, so use them all together. A DR does ${DR} damage, and a DE does ${DE}.`,
      STRIKE,
    ),
    step(
      '9.1',
      'A hit! Damage counts only once both sides have played. A real Cobalt would now answer with missiles and its BCPC’s own attack, but this one just passes. End your turn.',
      END_TURN,
    ),
    step(
      '8.6',
      'The scrapyard has paid. The DB is spent, and would have to fly home to rearm. The BBs can finish the job from where they stand, so go on to the Attack phase.',
      goOnTo('attack'),
    ),
    step('8.5', `${DE} more damage will do it. Attack again.`, STRIKE),
    step('9.1', 'That is the last blow. Cobalt still gets its half of the turn, and then the BCPC falls.', {
      order: () => END_PHASE,
      done: (view) => view.outcome?.winner === 'rust',
    }),
  ],
  closing:
    'You have won! Had both BCPCs lasted to the final turn, the score would have decided it, and the side that held the scrapyards would likely have led. In a real game, leave a unit on each with Guard…, pick an enemy as you move to plan an attack on it, and let End turn carry out your standing orders.',
});
