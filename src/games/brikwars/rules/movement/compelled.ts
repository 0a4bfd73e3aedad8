import { best } from '../../../../core/best.ts';
import { DIRECTIONS, turned } from '../../../../hex/coords.ts';
import type { Link } from '../../../../hex/grid.ts';
import { collide, obstacleOf } from '../combat/collisions.ts';
import { destroy } from '../combat/wrecks.ts';
import { has } from '../damage.ts';
import { modelAt } from '../lookup.ts';
import type { Resolution } from '../resolution.ts';
import type { KnownState, Model } from '../state.ts';
import { mainGait } from './gaits.ts';
import { isDriven, isOwnersSteer } from './readiness.ts';
import { canStop, startOf, step, stepAt, type Stride } from './steps.ts';
import { travel } from './travel.ts';

interface Run {
  readonly end: Stride;
  readonly hits: Link | null;
  readonly offTable: boolean;
}

/** Straight on at top speed, until something is in the way. */
function runOf(state: KnownState, model: Model, facing: number): Run | null {
  const gait = mainGait(state, model);
  if (!gait) return null;
  const start = startOf(state, { ...model, facing }, gait);
  let end = start;
  for (let at = start; ;) {
    const link = at.cell.links.find(({ direction }) => direction === start.heading);
    if (!link) return { end, hits: null, offTable: at.steps < Math.min(gait.inches, gait.hexes) };
    const isBlocked = gait.medium !== 'air' && obstacleOf(state, at, link) !== null;
    const next = isBlocked ? stepAt(at, link, 1) : step(at, link);
    if (typeof next === 'string') return { end, hits: null, offTable: false };
    if (isBlocked) return { end, hits: at === end ? link : null, offTable: false };
    at = next;
    if (canStop(at)) end = at;
  }
}

/** The enemy points it at a friend if it can, or else at any hard crash, and never at its own models. */
function enemysSteer(state: KnownState, model: Model): number {
  const rate = (facing: number): number => {
    const { end, hits } = runOf(state, model, facing) ?? {};
    if (!end || !hits || end.steps + 1 < end.mover.rules.rammingRun) return 0;
    const victim = modelAt(state, hits.to.hex);
    return victim ? (victim.side === model.side ? 2 : -1) : 1;
  };
  const facings = DIRECTIONS.map((_, n) => turned(model.facing, n));
  return best(facings, rate) ?? model.facing;
}

/** 7.3, lines 4, 11 and 18. A flyer with no one at the controls does not stop at the table's edge. */
export function runAway(resolution: Resolution, model: Model, pointed?: number): void {
  const { state } = resolution;
  const isEnemys = has(model, 'noSteering') && !has(model, 'ranting') && !isOwnersSteer(state, model);
  const run = runOf(state, model, pointed ?? (isEnemys ? enemysSteer(state, model) : model.facing));
  if (!run) return;
  travel(resolution, run.end);
  if (run.hits) collide(resolution, run.end, run.hits.to.hex);
  else if (run.offTable && !isDriven(state, model)) destroy(resolution, model.id, 'flewOff');
}
