import { best, ranked } from '../../../../core/best.ts';
import { known } from '../../../../core/known.ts';
import { unitsOf } from '../../rules/lookup.ts';
import { UNIT_TYPES, type Unit } from '../../rules/pieces.ts';
import type { Peril } from '../judge/danger.ts';
import type { Outlook } from '../judge/outlook.ts';
import type { Manoeuvre } from '../plan/manoeuvre.ts';
import type { Mover } from '../plan/placing.ts';
import type { Target } from '../plan/targets.ts';
import { cellOf } from '../travel.ts';
import { Lineup } from './lineup.ts';
import { postMaker, postsOf, STRENGTH_WORTH, type Post } from './posts.ts';

/** A change must gain this many RPs, so that rounding cannot keep the search going. */
const LEAST_GAIN = 1e-4;

/** A change for several units at once, which no one of them would make alone. It rates each post; `-Infinity` bars it. */
type Leap = (post: Post) => number;

interface Search {
  readonly lineup: Lineup;
  /** The posts open to each unit, in the lineup's order. */
  readonly choices: readonly (readonly Post[])[];
  readonly effort: number;
}

/** Gives each of some units in turn its best post, given the others, until none can do better. */
function climb({ lineup, choices, effort }: Search, units: readonly number[]): number {
  let top = lineup.worth();
  for (let at = 0, settled = 0; settled < units.length && lineup.work < effort; at++, settled++) {
    const n = units[at % units.length] ?? 0;
    const before = known(lineup.posts[n], 'post');
    let chosen = before;
    for (const post of choices[n] ?? []) {
      if (post === before || !lineup.hasRoom(n, post)) continue;
      lineup.take(n, post);
      const worth = lineup.worth();
      if (worth > top + LEAST_GAIN) [top, chosen, settled] = [worth, post, 0];
      lineup.take(n, chosen);
    }
  }
  return top;
}

/** Makes a leap and tidies up after it, and takes it back unless it has beaten `top`. */
function tryLeap(search: Search, leap: Leap, top: number): number {
  const { lineup, choices } = search;
  const before = [...lineup.posts];
  const moved = choices.flatMap((posts, n) => {
    const post = best(posts, (tried) => (lineup.hasRoom(n, tried) ? leap(tried) : -Infinity));
    if (!post || post === before[n]) return [];
    lineup.take(n, post);
    return [n];
  });
  const worth = moved.length > 0 ? climb(search, moved) : top;
  if (worth > top + LEAST_GAIN) return worth;
  before.forEach((post, n) => lineup.take(n, post));
  return top;
}

/** All fall on one target; one type stands back, or presses on; the whole army stands back. */
function leapsFor(targets: readonly Target[]): Leap[] {
  const wary: Leap = ({ target, worth, promise }) => (target ? -Infinity : 10 * promise - 9 * worth);
  const bold: Leap = ({ target, worth, strength }) => worth + (target ? strength * STRENGTH_WORTH : 0);
  const onlyType = (leap: Leap): Leap[] =>
    UNIT_TYPES.map((type) => (post) => (post.unit.type === type ? leap(post) : -Infinity));
  return [
    ...ranked(targets, ({ DE, defence }) => DE / defence).map(
      (target): Leap =>
        (post) =>
          post.target === target ? post.promise + post.strength * STRENGTH_WORTH : -Infinity,
    ),
    ...onlyType(wary),
    ...onlyType(bold),
    wary,
    bold,
  ];
}

function manoeuvreOf(lineup: Lineup, targets: readonly Target[], movers: number): Manoeuvre {
  const posts = lineup.posts.slice(0, movers);
  const strikes = targets
    .filter((target) => lineup.gainAt(target) > 0)
    .map((target) => ({
      target,
      strikers: posts.filter((post) => post.target === target).map((post) => ({ ...post, cost: 0 })),
      gain: lineup.gainAt(target),
    }));
  return {
    strikes: ranked(strikes, ({ gain }) => gain),
    places: new Map(posts.map(({ unit, option }) => [unit, option])),
  };
}

/**
 * Improves a plan for the move phase by judging the whole army's posts together, against the enemy's best answer.
 * The movers' options must count their duties alone, and no danger.
 */
export function searchManoeuvre(
  outlook: Outlook,
  movers: readonly Mover[],
  targets: readonly Target[],
  perilOf: (unit: Unit) => Peril,
  start: Manoeuvre,
): Manoeuvre {
  const { state, side, style } = outlook;
  const choices = movers.map((mover) => postsOf(outlook, mover, perilOf(mover.unit), targets));
  const others = unitsOf(state, side).filter((unit) => !movers.some((mover) => mover.unit === unit));
  const posts = [...movers, ...others.map((unit): Mover => ({ unit, options: [] }))].map(
    ({ unit, options }) => {
      const cell = start.places.get(unit)?.cell ?? cellOf(state, unit);
      const strike = start.strikes.find(({ strikers }) => strikers.some((striker) => striker.unit === unit));
      const option = options.find((tried) => tried.cell === cell) ?? { cell, path: [], worth: 0 };
      return postMaker(outlook, unit, () => 0)(option, strike?.target ?? null);
    },
  );
  const lineup = new Lineup(outlook, targets, posts);
  const search = { lineup, choices, effort: style.effort };
  const everyone = [...movers.keys()];
  let top = climb(search, everyone);
  for (let before = -Infinity; top > before && lineup.work < style.effort;) {
    before = top;
    for (const leap of leapsFor(targets)) if (lineup.work < style.effort) top = tryLeap(search, leap, top);
    if (top > before) top = climb(search, everyone);
  }
  return manoeuvreOf(lineup, targets, movers.length);
}
