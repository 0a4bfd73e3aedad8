import { enemyOf } from '../../../../core/sides.ts';
import { unitsOf } from '../../rules/lookup.ts';
import { PROGRAMMED_TYPES, type ProgrammedType, type UnitType } from '../../rules/pieces.ts';
import { checkReprogram, programmedTypeOf } from '../../rules/programs.ts';
import { AIM_AT, type Aims } from '../judge/aims.ts';
import { FIELD_SORTIES, forecast, rosterOf, type Army, type Roster } from '../judge/forecast.ts';
import type { Outlook } from '../judge/outlook.ts';
import { give } from '../order-plan.ts';

/** The whole enemy force, with what it is building. */
export function enemyArmy({ state, side, theirs, theirAims }: Outlook): Army {
  const building = state.complexes
    .filter((complex) => complex.side === enemyOf(side))
    .flatMap(({ jobs }) => jobs.flatMap(({ work }) => (work.kind === 'build' ? [work] : [])));
  return {
    roster: rosterOf(state, [...theirs, ...building]),
    aims: theirAims,
    sorties: FIELD_SORTIES,
    support: 0,
  };
}

export interface Retarget {
  /** Null if no target beats the present one. */
  readonly target: UnitType | null;
  readonly edge: number;
  readonly gain: number;
}

/** The program that serves one type best, given the programs of the others. */
export function bestTarget(
  outlook: Outlook,
  roster: Roster,
  aims: Aims,
  type: UnitType,
  enemy: Army,
): Retarget {
  const edgeWith = (tried: Aims): number =>
    forecast(outlook.state, { roster, aims: tried, sorties: FIELD_SORTIES, support: 0 }, enemy);
  const present = edgeWith(aims);
  let choice: Retarget = { target: null, edge: present, gain: 0 };
  for (const target of enemy.roster.keys()) {
    if (aims[type] === AIM_AT[target]) continue;
    const edge = edgeWith({ ...aims, [type]: AIM_AT[target] });
    if (edge > choice.edge + 1e-6) choice = { target, edge, gain: edge - present };
  }
  return choice;
}

/** The types of the active side's units that a program binds. */
export const programmedTypesOf = ({ state }: Outlook, roster: Roster): ProgrammedType[] =>
  PROGRAMMED_TYPES.filter((type) => roster.has(type) && programmedTypeOf(state, { type }));

/** Gives each type that is wholly inside its best program. Setting the same one again hides it. */
export function reprogramAll(outlook: Outlook): void {
  const { planned, state, side } = outlook;
  const roster = rosterOf(state, unitsOf(state, side));
  let aims = outlook.ourAims;
  for (const unitType of programmedTypesOf(outlook, roster)) {
    if (checkReprogram(state, side, unitType)) continue;
    const hidden = state.revealed[side][unitType] ? planned.state.programs[side][unitType] : null;
    const target = bestTarget(outlook, roster, aims, unitType, enemyArmy(outlook)).target ?? hidden;
    if (target === null) continue;
    give(planned, { type: 'reprogram', unitType, target });
    aims = { ...aims, [unitType]: AIM_AT[target] };
  }
}
