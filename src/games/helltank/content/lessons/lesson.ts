import { seedRolling } from '../../../../core/dice.ts';
import { frozen } from '../../../../core/frozen.ts';
import type { Lesson } from '../../../../match/lesson.ts';
import { checkOrder } from '../../rules/act.ts';
import { dodgers } from '../../rules/combat/fire.ts';
import { opFireShots } from '../../rules/combat/op-fire.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import { unexecuted } from '../../rules/execution.ts';
import type { Order, OrderOf } from '../../rules/orders.ts';
import type { PreparedPosition } from '../../rules/prepared/format.ts';
import type { Period, UnitType } from '../../rules/ruleset.ts';
import type { View } from '../../rules/view.ts';
import { PLAIN_SCENARIO } from '../scenarios.ts';

export interface HelltankLesson extends Lesson<HelltankTypes> {
  /** The unit that stands for it in the list. */
  readonly emblem: UnitType;
}

/** What Cobalt does. Its units execute in the position's order, and otherwise do nothing. */
interface Enemy {
  readonly orders: readonly OrderOf<'move' | 'fire'>[];
  /** The units that OpFire, and those that evade, whenever they can. */
  readonly watching?: readonly string[];
  readonly evading?: readonly string[];
}

function enemyOrder(view: View, { orders, watching = [], evading = [] }: Enemy): Order {
  if (view.phase === 'opFire')
    return { type: 'opFire', shots: opFireShots(view).filter(({ unit }) => watching.includes(unit)) };
  if (view.phase === 'evade')
    return { type: 'dodge', units: evading.filter((id) => dodgers(view).some((unit) => unit.id === id)) };
  const unit = view.executing ?? unexecuted(view, view.side)[0]?.id ?? '';
  const planned =
    view.executing === null && orders.find((order) => order.unit === unit && !checkOrder(view, order));
  return planned || { type: 'done', unit };
}

interface LessonPlan extends Omit<HelltankLesson, 'scenario' | 'seed' | 'script' | 'mostOrdersInAStep'> {
  readonly period: Period;
  readonly position: Pick<PreparedPosition, 'side' | 'units'>;
  readonly enemy: Enemy;
  /** The first rolls, which the texts take for granted. */
  readonly dice: readonly number[];
}

export function lesson({ period, position, enemy, dice, ...plan }: LessonPlan): HelltankLesson {
  const { id, title: name, summary: briefing } = plan;
  return {
    ...plan,
    scenario: frozen({
      ...PLAIN_SCENARIO,
      id: `lesson-${id}`,
      name,
      briefing,
      period,
      position: { turn: 1, ...position },
    }),
    seed: seedRolling(dice),
    script: { order: (view) => enemyOrder(view, enemy), onlyPasses: false },
    mostOrdersInAStep: 6,
  };
}
