import { best } from '../../../../core/best.ts';
import { fights } from '../../rules/notes.ts';
import type { Unit } from '../../rules/pieces.ts';
import { programAllows } from '../../rules/programs.ts';
import { combatTable } from '../judge/chances.ts';
import { worthOf } from '../judge/outlook.ts';
import { assaultBy, leanAssault, volunteerFinder, type Assault, type Volunteer } from './assault.ts';
import { leastColumn } from './least-odds.ts';
import { isFresh, type Ledger } from './ledger.ts';

export const fightersOf = ({ orders }: Ledger): Unit[] =>
  [...orders.keys()].filter((unit) => fights(orders.get(unit)));

export const leastColumnOf = ({ outlook, orders }: Ledger, unit: Unit): number =>
  leastColumn(outlook.state.scenario.ruleset, orders.get(unit));

/** The same ledger with only these enemies in mind. */
export const against = (ledger: Ledger, theirs: readonly Unit[]): Ledger => ({
  ...ledger,
  outlook: { ...ledger.outlook, theirs },
});

/** For each enemy BOPPER, those of these units that could attack it this turn. Only a hunter moves to do so. */
function frontsOf({ outlook, orders }: Ledger, units: readonly Unit[]): [Unit, Volunteer[]][] {
  const { state } = outlook.planned;
  const find = volunteerFinder(
    state,
    (unit) => state.phase === 'move' && orders.get(unit)?.kind === 'hunt' && isFresh(unit),
  );
  return outlook.theirs.map((foe) => [
    foe,
    find(
      units.filter((unit) => programAllows(state, unit, foe.type)),
      foe,
    ),
  ]);
}

/** Those that are content with the odds that they make together. `keen` stays in whatever the odds. */
function willing(
  ledger: Ledger,
  foe: Unit,
  volunteers: readonly Volunteer[],
  keen?: Unit,
): readonly Volunteer[] {
  const { column } = assaultBy(ledger.outlook.state, foe, volunteers);
  const content = volunteers.filter(({ unit }) => unit === keen || leastColumnOf(ledger, unit) <= column);
  return content.length === volunteers.length ? volunteers : willing(ledger, foe, content, keen);
}

/** The attack that promises most, of those that some of these units can make at their least odds or better. */
export function bestHunt(ledger: Ledger, units: readonly Unit[]): Assault | undefined {
  const { outlook } = ledger;
  const { columns } = combatTable(outlook.state.scenario.ruleset);
  const hunts = frontsOf(ledger, units).flatMap(([foe, volunteers]) => {
    const team = willing(ledger, foe, volunteers);
    if (team.length === 0) return [];
    const assault = leanAssault(outlook.state, foe, team);
    return [{ assault, gain: (columns[assault.column]?.DE ?? 0) * worthOf(outlook, foe) }];
  });
  return best(hunts, ({ gain }) => gain)?.assault;
}

/** The best odds that a unit could have this turn, with those of `units` that would join it. */
export function bestChance(ledger: Ledger, unit: Unit, units: readonly Unit[]): Assault | undefined {
  const chances = frontsOf(ledger, units)
    .filter(([, volunteers]) => volunteers.some((volunteer) => volunteer.unit === unit))
    .map(([foe, volunteers]) => assaultBy(ledger.outlook.state, foe, willing(ledger, foe, volunteers, unit)));
  return best(chances, ({ column }) => column);
}

/** Shares hunters and guards out among attacks, the best first, and returns those left over. `commit` may move them. */
export function formHunts(ledger: Ledger, commit: (assault: Assault) => void): Unit[] {
  const { state, theirs } = ledger.outlook;
  let free = fightersOf(ledger).filter((unit) => {
    const order = ledger.orders.get(unit);
    // A guard that is still on its way will not stay to attack.
    return !(state.phase === 'move' && order?.kind === 'guard' && order.hex !== unit.hex && isFresh(unit));
  });
  let foes = theirs;
  for (;;) {
    const hunt = bestHunt(against(ledger, foes), free);
    if (!hunt) return free;
    commit(hunt);
    free = free.filter((unit) => !hunt.posts.some((post) => post.unit === unit));
    foes = foes.filter((foe) => foe !== hunt.target);
  }
}
