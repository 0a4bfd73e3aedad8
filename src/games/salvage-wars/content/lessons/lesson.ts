import { seedRolling } from '../../../../core/dice.ts';
import { frozen } from '../../../../core/frozen.ts';
import type { Lesson, LessonScript, LessonStep } from '../../../../match/lesson.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import type { UnitType } from '../../rules/pieces.ts';
import type { PreparedPosition } from '../../rules/prepared/format.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { NO_SCRAPYARDS } from '../../rules/scrapyards.ts';
import { STANDARD_SCENARIOS } from '../scenarios.ts';
import { END_PHASE, type Task } from './tasks.ts';

export interface SalvageLesson extends Lesson<SalvageTypes> {
  /** The piece that stands for it in the list. */
  readonly emblem: UnitType | 'BCPC';
}

const PASS: LessonScript<SalvageTypes> = { order: () => END_PHASE, onlyPasses: true };

interface LessonPlan extends Omit<SalvageLesson, 'scenario' | 'seed' | 'script' | 'mostOrdersInAStep'> {
  readonly position: Omit<PreparedPosition, 'first' | 'side'>;
  /** Only the lesson that teaches them shows them. */
  readonly hasScrapyards?: boolean;
  /** The first rolls, which the texts take for granted. */
  readonly dice: readonly number[];
}

export function lesson({ position, dice, hasScrapyards, ...plan }: LessonPlan): SalvageLesson {
  const scenario: Scenario = frozen({
    ...STANDARD_SCENARIOS.basic,
    id: `lesson-${plan.id}`,
    name: plan.title,
    briefing: plan.summary,
    lastTurn: null,
    ...(!hasScrapyards && { scrapyards: NO_SCRAPYARDS }),
    position: { ...position, first: 'rust', side: 'rust' },
  });
  return { ...plan, scenario, seed: seedRolling(dice), script: PASS, mostOrdersInAStep: 8 };
}

export const step = (rule: string, text: string, task: Task): LessonStep<SalvageTypes> => ({
  rule,
  text,
  ...task,
});

export const RUST_BCPC = { side: 'rust', grade: 'inferior', hex: '2029' } as const;
export const COBALT_BCPC = { side: 'cobalt', grade: 'inferior', hex: '1911' } as const;
