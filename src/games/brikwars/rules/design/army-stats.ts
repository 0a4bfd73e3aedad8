import { sum } from '../../../../core/sum.ts';
import { count, quoted } from '../../../../core/text.ts';
import type { DesignRules } from '../ruleset.ts';
import { entriesOf, type Army, type Entry, type Squad } from './army.ts';
import { troopersIn } from './crew.ts';
import { broken, errorsFirst, under, type DesignProblem, type Problems } from './problem.ts';
import { problemsOf } from './problems.ts';
import { readinessOf } from './readiness.ts';
import { statsOf } from './stats.ts';

export interface ArmyStats {
  readonly cost: number;
  /** Below 0 when it is over its limit. */
  readonly left: number;
  /** With the crews. */
  readonly models: number;
  /** The cost of each squad, and of each entry of machines. */
  readonly squads: readonly number[];
  readonly machines: readonly number[];
}

export const squadSize = (squad: Squad): number => sum(squad.members, (entry) => entry.count);

export const modelsIn = (army: Army): number =>
  sum(entriesOf(army), ({ entry: { count: copies, design } }) =>
    design.kind === 'trooper' ? copies : copies * (1 + troopersIn(design).length),
  );

export function armyStatsOf(army: Army, rules: DesignRules): ArmyStats {
  const costOf = (entry: Entry): number => entry.count * statsOf(entry.design, rules).cost;
  const squads = army.squads.map((squad) => sum(squad.members, costOf));
  const machines = army.machines.map(costOf);
  const cost = sum([...squads, ...machines], (points) => points);
  return { cost, left: army.limit - cost, models: modelsIn(army), squads, machines };
}

function* checkSquad(squad: Squad, n: number, rules: DesignRules): Problems {
  const { least, most } = rules.squad;
  const size = squadSize(squad);
  const name = quoted(squad.name);
  if (size < least || size > most) {
    const mend = size < least ? `Add ${least - size}.` : `Move ${size - most} to another squad.`;
    yield broken(
      '2',
      ['squads', n],
      `${name} has ${count(size, 'trooper')}, and a squad has ${least} to ${most}.`,
      mend,
    );
  }
  if (size > 0 && !squad.members.some(({ design }) => design.equipment?.includes('CB'))) {
    yield broken('3.2', ['squads', n], `${name} has no CB.`, 'Give one of its troopers a CB, which is free.');
  }
}

function* check(army: Army, rules: DesignRules): Problems {
  const { cost, left, models } = armyStatsOf(army, rules);
  if (models === 0) yield broken('2', [], 'The army is empty.', 'Add a squad or a machine.');
  if (left < 0) {
    const mend = `Cut ${count(-left, 'point')}, or raise the limit.`;
    yield broken('2', ['limit'], `It costs ${cost} points, over its limit of ${army.limit}.`, mend);
  }
  for (const [n, squad] of army.squads.entries()) yield* checkSquad(squad, n, rules);
  for (const {
    entry: { design },
    path,
  } of entriesOf(army)) {
    yield* under([...path, 'design'], quoted(design.name), [
      ...problemsOf(design, rules),
      ...readinessOf(design, rules),
    ]);
  }
}

/** Its own problems and those of its designs, errors first. A design's have `design` in their path. */
export const armyProblemsOf = (army: Army, rules: DesignRules): DesignProblem[] =>
  errorsFirst([...check(army, rules)]);
