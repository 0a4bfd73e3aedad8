import { best } from '../../../../core/best.ts';
import { randomAt } from '../../../../core/dice.ts';
import { known } from '../../../../core/known.ts';
import { unexecuted } from '../../rules/execution.ts';
import type { Order } from '../../rules/orders.ts';
import { fighterOf, type Fighter, type Placed } from '../judge/fighter.ts';
import type { Outlook } from '../judge/outlook.ts';
import { hexesOf } from '../judge/routes.ts';
import { threatOf } from '../judge/threat.ts';
import { Planner, type Plan } from './execution.ts';

/** Only so many units are weighed for the next execution, which bounds the work however large a force is. */
const MOST_WEIGHED = 16;

export interface Execution {
  readonly planner: Planner;
  readonly plan: Plan | null;
  /** As far as the next roll or pause. */
  readonly orders: Order[];
}

/** Whether a unit could fire on a foe, or be fired on, in this turn. */
function isEngaged({ chart, foes, friends }: Outlook, fighter: Fighter): boolean {
  if (!fighter.cell) return false;
  const index = friends.indexOf(fighter as Placed);
  return (
    foes.some(({ piece, gains }) => !piece.executed && (gains[index] ?? 0) > 0) ||
    fighter.arms.some((arm) => {
      const threat = arm.ready > 0 ? threatOf(chart, fighter as Placed, arm) : [];
      return foes.some(({ cell }) => (threat[cell.index] ?? -1) >= 0);
    })
  );
}

/**
 * What a unit would lose by letting others execute first: a target that may move off, or the chance to get out of harm's way.
 * One that is going into harm's way gains by waiting until the enemy has executed.
 */
function urgencyOf(outlook: Outlook, fighter: Fighter): number {
  const { style, chart, foes } = outlook;
  const { cell, piece, worth } = fighter;
  if (style.order === 'any') return randomAt(outlook.salt, -1 - outlook.friends.indexOf(fighter as Placed));
  // Those that are farthest from the fight go first, which passes the turn at no cost.
  if (!cell || !isEngaged(outlook, fighter))
    return cell ? Math.min(30, ...foes.map((foe) => chart.range(cell, foe.cell))) * 1e-3 : 0;
  const planner = new Planner(outlook, fighter);
  const plan = planner.standing(1);
  if (!plan) return 0;
  const shot = plan.volley?.value ?? 0;
  const here = planner.exposure.pending(cell, piece.evading ? 'evading' : piece.fired ? 'fired' : 'ready');
  const there = plan.exit ? 0 : planner.exposure.pending(plan.end, plan.stance, plan.volley?.alive);
  const fleeting = plan.volley?.first.foe?.piece.executed === false ? 0.7 : 0.1;
  return shot * fleeting + (here - there - plan.route.risk * 0.3) * worth;
}

function ordersFor({ piece, cell }: Fighter, plan: Plan | null): Order[] {
  const unit = piece.id;
  if (!plan) return [{ type: 'done', unit }];
  const start: Order[] = plan.stance === 'evading' && !piece.evading ? [{ type: 'evade', unit }] : [];
  const path = hexesOf(plan.route).slice(cell ? 1 : 0);
  if (path.length > 0) return [...start, { type: 'move', unit, path }];
  if (!plan.volley)
    return [...start, plan.exit ? { type: 'exit', unit, edge: plan.exit } : { type: 'done', unit }];
  const { arm, cell: aim, foe, round } = plan.volley.first;
  const weapon =
    1 + piece.weapons.findIndex(({ kind, used, disabled }) => kind === arm.kind && !used && !disabled);
  const at = arm.area || !foe ? { hex: aim.hex, ...(round && { round }) } : { target: foe.piece.id };
  return [{ type: 'fire', unit, weapon, ...at }];
}

/** Picks a unit, unless one is executing, and plans for it. */
export function chooseExecution(outlook: Outlook): Execution {
  const { view, chart, side, friends, style } = outlook;
  const waiting = unexecuted(view, side)
    .filter(({ id }) => id === (view.executing ?? id))
    .slice(0, MOST_WEIGHED)
    .map((piece) => friends.find((friend) => friend.piece === piece) ?? fighterOf(view, chart, piece));
  const fighter = waiting.length > 1 ? best(waiting, (each) => urgencyOf(outlook, each)) : waiting[0];
  const planner = new Planner(outlook, known(fighter, 'unit to execute'));
  const plan = planner.best(style.withdrawals);
  return { planner, plan, orders: ordersFor(planner.fighter, plan) };
}
