import { randomAt } from '../../../../core/dice.ts';
import { unitsOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { surveyDanger } from '../judge/danger.ts';
import type { Outlook } from '../judge/outlook.ts';
import { give } from '../order-plan.ts';
import type { Run } from '../salvage/run.ts';
import { searchManoeuvre } from '../search/search.ts';
import type { Campaign } from './campaign.ts';
import { assignDuties, type Duty } from './duties.ts';
import { dutiful, march, planManoeuvre, wary, type Manoeuvre } from './manoeuvre.ts';
import { planSalvagers } from './salvagers.ts';
import { allTargets } from './targets.ts';
import { manWall } from './wall.ts';

/** The reasons behind a move phase's orders. */
export interface MovePlan extends Manoeuvre {
  readonly duties: ReadonlyMap<Unit, Duty>;
  readonly runs: ReadonlyMap<Unit, Run>;
}

/** Drafts the move phase. Where two SBs dig in one hex it stops after the first, whose roll may play the site out. */
export function planMoves(outlook: Outlook, campaign: Campaign, seed: number): MovePlan {
  const { planned, state, side, style } = outlook;
  const perilOf = surveyDanger(outlook);
  const duties = assignDuties(outlook, campaign, perilOf);
  const salvagers = unitsOf(state, side).filter((unit) => unit.type === 'SB' && !duties.has(unit));
  const runs = planSalvagers(outlook, salvagers, perilOf);
  const digs = [...runs].flatMap(([{ hex }, { pickUp }]) => (pickUp ? [{ hex, pickUp }] : []));
  const shared = digs.find((dig) => digs.some((other) => other !== dig && other.hex === dig.hex));
  if (shared && give(planned, shared.pickUp)) return { strikes: [], places: new Map(), duties, runs };
  const movers = [...duties]
    .filter((_entry, n) => randomAt(seed, state.turn * 1000 + n) >= style.lapses)
    .map(([unit, duty]) => dutiful(state, unit, duty));
  const targets = allTargets(outlook);
  let manoeuvre = planManoeuvre(
    outlook,
    manWall(
      outlook,
      movers.map((mover) => wary(outlook, mover, perilOf(mover.unit))),
    ),
    targets,
  );
  if (style.effort > 0) manoeuvre = searchManoeuvre(outlook, movers, targets, perilOf, manoeuvre);
  march(planned, manoeuvre.places);
  for (const { pickUp } of digs) give(planned, pickUp);
  give(planned, { type: 'endPhase' });
  return { ...manoeuvre, duties, runs };
}
