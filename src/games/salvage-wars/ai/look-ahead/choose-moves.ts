import { best, ranked } from '../../../../core/best.ts';
import { randomAt } from '../../../../core/dice.ts';
import { sum } from '../../../../core/sum.ts';
import { getUnit } from '../../rules/lookup.ts';
import type { View } from '../../rules/view.ts';
import { outlookOf, type Outlook } from '../judge/outlook.ts';
import { chooseCampaign } from '../plan/campaign.ts';
import { progressOf } from '../plan/manoeuvre.ts';
import { planMoves, type MovePlan } from '../plan/moves.ts';
import type { Style } from '../style.ts';
import { cellOf } from '../travel.ts';
import { rollOut } from './rollout.ts';

/** One way to play the move phase. Its orders are the outlook's planned ones. */
export interface Candidate {
  readonly outlook: Outlook;
  readonly plan: MovePlan;
}

/** The style's own plan is given up only for one that looks this many RPs better. */
const HABIT = 0.3;

/** Rollouts are too short to see a march pay off, so ground gained counts for this share of its usual worth. */
const GROUND = 0.5;

/** With more BOPPERs than this on the map, it imagines fewer games, so that a turn takes about as long. */
const FULL_MAP = 40;

/** The same player in other moods: bolder, warier, out from its walls, after BOPPERs, after the BCPC. */
const moodsOf = (style: Style): Style[] => [
  style,
  { ...style, caution: style.caution / 4 },
  { ...style, caution: style.caution * 2.5 },
  { ...style, wall: style.wall / 10 },
  { ...style, drive: style.drive / 2, damageWorth: style.damageWorth / 3, airMargin: Infinity },
  { ...style, drive: style.drive * 2, damageWorth: style.damageWorth * 2 },
];

function candidatesFor(view: View, style: Style, seed: number): Candidate[] {
  const campaign = chooseCampaign(outlookOf(view, style));
  const seen = new Set<string>();
  return moodsOf(style).flatMap((mood) => {
    const outlook = outlookOf(view, mood);
    const plan = planMoves(outlook, campaign, seed);
    const places = outlook.state.units.map(({ hex }) => hex).join();
    if (seen.has(places)) return [];
    seen.add(places);
    return [{ outlook, plan }];
  });
}

/** How far along the usual plan's duties a candidate leaves the units. */
const groundGained = (usual: Candidate, { outlook: { state } }: Candidate): number =>
  sum([...usual.plan.duties], ([unit, duty]) =>
    progressOf(state, unit, duty)(cellOf(state, getUnit(state, unit.id))),
  );

/** Plans the move phase in several moods, and tries each plan in the same imagined games, dropping the worst as it goes. */
export function chooseMoves(view: View, style: Style, seed: number): Candidate | undefined {
  const candidates = candidatesFor(view, style, seed);
  const [usual] = candidates;
  if (!usual || usual.outlook.planned.orders.at(-1)?.type !== 'endPhase') return usual;
  const dice = Math.floor(randomAt(seed, view.turn) * 2 ** 31);
  const samples = Math.floor(style.samples * Math.min(1, FULL_MAP / view.units.length));
  let trials = candidates.map((candidate) => ({
    candidate,
    bias: GROUND * groundGained(usual, candidate) + (candidate === usual ? HABIT : 0),
    total: 0,
  }));
  for (let sample = 0; sample < samples && trials.length > 1; sample++) {
    for (const trial of trials)
      trial.total +=
        trial.bias + rollOut(view, usual.outlook, trial.candidate.outlook.planned.orders, sample, dice);
    if (sample % 2 === 1)
      trials = ranked(trials, ({ total }) => total).slice(0, Math.ceil(trials.length / 2));
  }
  return best(trials, ({ total }) => total)?.candidate ?? usual;
}
