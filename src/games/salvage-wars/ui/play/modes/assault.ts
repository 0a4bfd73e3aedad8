import { MARK_COLOURS, type Marks } from '../../../../../ui/play/intent.ts';
import {
  assaultBy,
  leanAssault,
  movesOf,
  volunteerFinder,
  type Assault,
  type Volunteer,
} from '../../../ai/standing/assault.ts';
import { enemyPieces } from '../../../rules/combat/attack.ts';
import { columnName } from '../../../rules/combat/odds.ts';
import { possibleAttackers } from '../../../rules/combat/targets.ts';
import { complexAt, findUnit, unitsOf } from '../../../rules/lookup.ts';
import { isComplex, type Complex, type Unit } from '../../../rules/pieces.ts';
import { programAllows } from '../../../rules/programs.ts';
import type { View } from '../../../rules/view.ts';
import type { ActingScope } from '../scope.ts';
import { giveAndDeselect, noteRun, select, type SalvageSession } from '../selection.ts';

/** Who could attack one enemy this turn. */
export interface Opening {
  readonly volunteers: readonly Volunteer[];
  /** These could reach it too, but the View does not show their programs. */
  readonly doubtful: readonly Volunteer[];
  /** The best odds of the volunteers, with none to spare. */
  readonly assault: Assault;
}

const openings = new WeakMap<View, Opening[]>();

/** One for each enemy piece. In the attack phase no unit can move any more. */
export function openingsOn(view: View): Opening[] {
  const known = openings.get(view);
  if (known) return known;
  const find = volunteerFinder(view, () => view.phase === 'move');
  const units = unitsOf(view, view.side);
  const placed = enemyPieces(view).flatMap((target) => possibleAttackers(view, target));
  // A unit that has been moved up to one enemy is not drawn off to another unless the player ticks it.
  const undrawn = ({ unit, posts }: Volunteer): Volunteer[] => {
    const left =
      unit.steps > 0 && placed.includes(unit) ? posts.filter(({ path }) => path.length === 0) : posts;
    return left.length > 0 ? [{ unit, posts: left }] : [];
  };
  const found = enemyPieces(view).map((target) => {
    const those = (allowed: boolean | null): Volunteer[] =>
      find(
        units.filter((unit) => (isComplex(target) || programAllows(view, unit, target.type)) === allowed),
        target,
      );
    const volunteers = those(true);
    return {
      volunteers,
      doubtful: those(null),
      assault: leanAssault(view, target, volunteers.flatMap(undrawn)),
    };
  });
  openings.set(view, found);
  return found;
}

export function oddsText({ scenario }: View, { column }: Pick<Assault, 'column'>): string {
  const { columns } = scenario.ruleset.combat;
  return column < 0 ? `below ${columnName(columns[0])}` : columnName(columns[column]);
}

/** The plan against the enemy that is picked in the move phase, with the units that the player has chosen. */
export function planInHand({ view, actingView, selection }: ActingScope): Opening | null {
  const { units, hex, counting, sending } = selection;
  const picked = units.length > 0 ? findUnit(view, units[0] ?? '') : complexAt(view, hex ?? '');
  if (view.phase !== 'move' || !picked || picked.side === view.side) return null;
  const opening = openingsOn(counting ? actingView : view).find(
    ({ assault }) => assault.target.id === picked.id,
  );
  if (!opening || !sending) return opening ?? null;
  const chosen = opening.volunteers.filter(({ unit }) => sending.includes(unit.id));
  return { ...opening, assault: assaultBy(view, picked, chosen) };
}

export const pickEnemy = (session: SalvageSession, target: Unit | Complex): void =>
  select(session, isComplex(target) ? { hex: target.hex } : { units: [target.id] });

export const canSend = (assault: Assault): boolean => movesOf(assault).length > 0;

export function send(session: SalvageSession, assault: Assault): void {
  if (!canSend(assault)) return;
  noteRun(session, { sentAgainst: [...session.selection.sentAgainst, assault.target.id] });
  giveAndDeselect(session, movesOf(assault));
}

export function assaultMarks(view: View, { assault }: Opening): Marks {
  const { target, posts } = assault;
  return {
    zones: [
      { hexes: posts.map(({ hex }) => hex), colour: MARK_COLOURS.path, pattern: 'outline' },
      { hexes: [target.hex], colour: MARK_COLOURS.danger, pattern: 'crosshair' },
    ],
    routes: posts
      .filter(({ path }) => path.length > 0)
      .map(({ unit, path }) => ({ hexes: [unit.hex, ...path], colour: MARK_COLOURS.path, arrow: true })),
    labels: posts.length > 0 ? [{ hex: target.hex, text: oddsText(view, assault) }] : [],
  };
}
