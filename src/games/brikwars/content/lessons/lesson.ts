import { frozen } from '../../../../core/frozen.ts';
import { bySide, type Side } from '../../../../core/sides.ts';
import type { Lesson } from '../../../../match/lesson.ts';
import { checkOrder } from '../../rules/act.ts';
import type { BrikWarsTypes } from '../../rules/contract.ts';
import type { Army } from '../../rules/design/army.ts';
import type { Design } from '../../rules/design/design.ts';
import type { Order } from '../../rules/orders.ts';
import type { PlacedModel } from '../../rules/scenario.ts';
import { PLAIN_SCENARIO } from '../scenarios.ts';
import { drawTable } from '../table-drawing.ts';

export interface BrikWarsLesson extends Lesson<BrikWarsTypes> {
  /** The design that stands for it in the list. */
  readonly emblem: Design;
}

// prettier-ignore
const DRILL_YARD = drawTable('drill-yard', 'The Drill Yard', [
  '. . . . . . . . . . . .',
  ' S S . . . . . . . . . .',
  '. . . . . . . . . . . .',
  ' . . . . . . w w w . . .',
  '. . . . . . . . . . . .',
  ' - - . . . . . . . . . .',
]);

interface LessonPlan extends Omit<BrikWarsLesson, 'scenario' | 'script' | 'centre' | 'mostOrdersInAStep'> {
  readonly armies: Readonly<Record<Side, Partial<Pick<Army, 'squads' | 'machines'>>>>;
  readonly models: readonly PlacedModel[];
  /** Cobalt gives the first of these that it can, and otherwise ends its phase. */
  readonly enemy: readonly Order[];
}

/** A step is done only once the dice have told its story. If the rules come to roll others, the lessons' test finds a new `seed`. */
export function lesson({ armies, models, enemy, ...plan }: LessonPlan): BrikWarsLesson {
  const { id, title: name, summary: briefing } = plan;
  const army = { format: 'brikwars/army', version: 1, limit: 100, squads: [], machines: [] } as const;
  return {
    ...plan,
    centre: '0814',
    scenario: frozen({
      ...PLAIN_SCENARIO,
      ...DRILL_YARD,
      id: `lesson-${id}`,
      name,
      briefing,
      armies: bySide((side) => ({
        ...army,
        name: side === 'rust' ? 'The Recruits' : 'The Targets',
        ...armies[side],
      })),
      // A lesson's squad may be under strength.
      allowBroken: true,
      position: { turn: 1, side: 'rust', phase: 'move', first: 'rust', models },
    }),
    script: {
      order: (view) => enemy.find((order) => !checkOrder(view, order)) ?? { type: 'endPhase' },
      onlyPasses: false,
    },
    mostOrdersInAStep: 5,
  };
}
