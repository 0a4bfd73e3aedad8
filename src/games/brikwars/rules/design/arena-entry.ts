import { count, quoted } from '../../../../core/text.ts';
import type { DesignRules } from '../ruleset.ts';
import { armyProblemsOf, armyStatsOf } from './army-stats.ts';
import type { Army } from './army.ts';
import { troopersIn } from './crew.ts';
import type { Design } from './design.ts';
import { broken, errorsFirst, type DesignProblem, type Problems } from './problem.ts';
import { statsOf } from './stats.ts';

/** The arena's zones hold no more with room to move, and a hundred fights must not take all day. */
export const MOST_IN_ARENA = 60;

/** An army as it enters under a points limit. A single design enters with as many copies as fit, and at least one. */
export function entryOf(entrant: Army | Design, limit: number, rules: DesignRules): Army {
  if (entrant.format === 'brikwars/army') return { ...entrant, limit };
  const fit = Math.floor(limit / Math.max(1, statsOf(entrant, rules).cost));
  const copies = Math.max(1, Math.min(MOST_IN_ARENA, fit));
  const { version, name } = entrant;
  const army = { format: 'brikwars/army', version, name, limit, squads: [], machines: [] } as const;
  return entrant.kind === 'trooper'
    ? { ...army, squads: [{ name, members: [{ count: 1, design: entrant }] }] }
    : { ...army, machines: [{ count: copies, design: entrant }] };
}

function* check(army: Army, rules: DesignRules): Problems {
  const { cost, left, models } = armyStatsOf(army, rules);
  if (models === 0) yield broken('2', [], 'The army is empty.', 'Add a robot that has a Brain.');
  if (army.squads.length > 0)
    yield broken(
      'RV.4.1',
      ['squads'],
      'It has troopers, and the arena is for Brains.',
      'Field only robots and buildings that have a Brain.',
    );
  for (const [n, { design }] of army.machines.entries()) {
    const [name, path] = [quoted(design.name), ['machines', n, 'design']];
    if (design.kind === 'vehicle')
      yield broken(
        'RV.4.1',
        path,
        `${name} is an ordinary vehicle, which cannot have a Brain.`,
        'Build it as a robot.',
      );
    else if (!design.brains?.length)
      yield broken(
        'RV.4.1',
        [...path, 'brains'],
        `${name} has no Brain.`,
        'Add a Brain, and write its program.',
      );
    if (design.kind !== 'vehicle' && troopersIn(design).length > 0)
      yield broken(
        'RV.4.1',
        path,
        `${name} has a crew, and no one may be at the controls.`,
        'Take its pilot and gunners out.',
      );
  }
  if (left < 0)
    yield broken(
      '2',
      [],
      `It costs ${cost} points, and this fight allows ${army.limit}.`,
      `Cut ${count(-left, 'point')}, or choose an opponent with a higher limit.`,
    );
  if (models > MOST_IN_ARENA)
    yield broken(
      '2',
      [],
      `It has ${models} models, and the arena holds ${MOST_IN_ARENA} a side.`,
      `Leave out ${models - MOST_IN_ARENA}.`,
    );
}

/** Why an army may not enter the arena, and then any advice. Each says what would mend it. */
export function entryProblemsOf(army: Army, rules: DesignRules): DesignProblem[] {
  // The arena has its own words for all but the designs.
  const usual = armyProblemsOf(army, rules).filter(({ path: [first] }) => first === 'machines');
  const own = [...check(army, rules)];
  return own.length > 0
    ? [...own, ...usual.filter(({ severity }) => severity === 'error')]
    : errorsFirst(usual);
}
