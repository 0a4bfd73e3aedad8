import { best, ranked } from '../../../../core/best.ts';
import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { checkInPlace, isInAttackRange } from '../../rules/combat/attack.ts';
import { columnFor, strengthOf } from '../../rules/combat/odds.ts';
import { flies, specOf } from '../../rules/lookup.ts';
import { reachOf, type Leg } from '../../rules/movement/reach.ts';
import { checkStop } from '../../rules/movement/stacking.ts';
import type { OrderOf } from '../../rules/orders.ts';
import type { Complex, Unit } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';

/** A hex from which a unit could attack. The path is empty for the hex that it is in. */
export interface Post {
  readonly unit: Unit;
  readonly hex: Hex;
  readonly path: readonly Hex[];
  readonly strength: number;
}

/** A unit that could attack a target this turn, with its posts in order of preference. */
export interface Volunteer {
  readonly unit: Unit;
  readonly posts: readonly Post[];
}

/** An attack that is still to be made. Its moves are valid in the order of `posts`. */
export interface Assault {
  readonly target: Unit | Complex;
  readonly posts: readonly Post[];
  readonly attack: number;
  /** An index into the combat columns; -1 where the odds are too poor for an attack. */
  readonly column: number;
}

/** Finds who could attack each target, programs aside, and searches each unit's moves only once. */
export function volunteerFinder(
  state: PublicState,
  mayMove: (unit: Unit) => boolean,
): (units: readonly Unit[], target: Unit | Complex) => Volunteer[] {
  const legs = new Map<Unit, Leg[]>();
  function postsOf(unit: Unit, target: Unit | Complex): Post[] {
    // Rule 7.2 can add one hex to a move.
    const farthest = specOf(state, unit.type).move + 1 + state.scenario.ruleset.combat.range;
    if (distance(unit.hex, target.hex) > farthest) return [];
    if (mayMove(unit) && !legs.has(unit)) legs.set(unit, reachOf(state, unit));
    return [{ hex: unit.hex, path: [] }, ...(legs.get(unit) ?? [])]
      .filter(
        ({ hex }) =>
          isInAttackRange(state, hex, target.hex) && !checkInPlace(state, { ...unit, hex }, target),
      )
      .map(({ hex, path }) => ({ unit, hex, path, strength: strengthOf(state, { ...unit, hex }).value }))
      .sort((one, other) => one.path.length - other.path.length);
  }
  return (units, target) =>
    units.map((unit) => ({ unit, posts: postsOf(unit, target) })).filter(({ posts }) => posts.length > 0);
}

/** The strongest choose first. Between equal posts each stays put, or else takes the one that fewest others want. */
export function assaultBy(
  state: PublicState,
  target: Unit | Complex,
  volunteers: readonly Volunteer[],
): Assault {
  const ground = { ...state };
  const queue = ranked(
    volunteers,
    ({ posts }) => Math.max(...posts.map(({ strength }) => strength)) - posts.length / 1e3,
  );
  const posts = queue.flatMap(({ unit, posts: open }, n) => {
    const later = flies(state, unit.type)
      ? []
      : queue.slice(n + 1).filter((other) => !flies(state, other.unit.type));
    const post = best(open, ({ hex, path, strength }) => {
      if (path.length === 0) return strength;
      const wanted = sum(later, (other) =>
        other.posts.some((one) => one.hex === hex) ? 1 / other.posts.length : 0,
      );
      return checkStop(ground, unit, hex) ? -Infinity : strength - (1 + wanted) / 1e3;
    });
    if (post)
      ground.units = ground.units.map((other) =>
        other.id === unit.id ? { ...other, hex: post.hex } : other,
      );
    return post ?? [];
  });
  const attack = sum(posts, ({ strength }) => strength);
  const column =
    posts.length > 0 ? columnFor(state.scenario.ruleset, attack, strengthOf(state, target).value) : -1;
  return { target, posts, attack, column };
}

/** The best odds with no unit to spare. Fliers are let off first, since an attack leaves them spent. */
export function leanAssault(
  state: PublicState,
  target: Unit | Complex,
  volunteers: readonly Volunteer[],
): Assault {
  let assault = assaultBy(state, target, volunteers);
  if (assault.column < 0) return assault;
  let kept = volunteers;
  const spareFirst = ({ unit, posts }: Volunteer): number =>
    (flies(state, unit.type) ? 1e3 : 0) + (posts[0]?.path.length ?? 0);
  for (const volunteer of ranked(volunteers, spareFirst)) {
    const fewer = kept.filter((other) => other !== volunteer);
    const tried = assaultBy(state, target, fewer);
    if (tried.column >= assault.column) [kept, assault] = [fewer, tried];
  }
  return assault;
}

export const movesOf = ({ posts }: Assault): OrderOf<'move'>[] =>
  posts
    .filter(({ path }) => path.length > 0)
    .map(({ unit, path }) => ({ type: 'move', unit: unit.id, path }));

export const attackOf = ({ target, posts }: Assault): OrderOf<'attack'> => ({
  type: 'attack',
  attackers: posts.map(({ unit }) => unit.id),
  target: target.id,
});
