import { best, ranked } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { complexAt, flies, specOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { scrapyardsOf } from '../../rules/scrapyards.ts';
import { chaseRisk, type Peril } from '../judge/danger.ts';
import { worthOf, type Outlook } from '../judge/outlook.ts';
import { strengthAt } from '../judge/range.ts';
import { attacksOpen } from '../plan/attacks-open.ts';
import { nearestComplex } from '../plan/duties.ts';
import type { Mover, Option } from '../plan/placing.ts';
import { mayHunt, type Target } from '../plan/targets.ts';
import { turnsBetween } from '../travel.ts';

/** One thing that a unit could do with its turn: where it ends its move, and what it attacks from there. */
export interface Post {
  readonly unit: Unit;
  readonly option: Option;
  readonly target: Target | null;
  /** What it is worth whatever the other units do, in RPs. */
  readonly worth: number;
  /** A first guess that also counts the danger there. It only sorts a unit's posts. */
  readonly promise: number;
  /** The unit's strength there. */
  readonly strength: number;
  readonly airborne: boolean;
  readonly inside: boolean;
}

/** The search tries this many of a unit's hexes by each measure, and this many for each attack. */
const SHORTLIST = 6;
const ATTACK_SHORTLIST = 3;

/** About what a point of strength gains in an attack, in RPs. It only sorts posts. */
export const STRENGTH_WORTH = 1 / 6;

/** Makes one unit's posts. `option.worth` must count its duty alone, and no danger. */
export function postMaker(
  outlook: Outlook,
  unit: Unit,
  peril: Peril,
): (option: Option, target: Target | null) => Post {
  const { state, style, theirs, neutralRisk } = outlook;
  const { move, cost, strength: printed } = specOf(state, unit.type);
  const airborne = flies(state, unit.type);
  const stake = style.caution * worthOf(outlook, unit);
  const reach = move + state.scenario.ruleset.combat.range;
  const prey = theirs.filter((foe) => mayHunt(outlook, unit, foe) && !flies(state, foe.type));
  const base = airborne ? nearestComplex(outlook, unit) : null;
  return (option, target) => {
    const { cell } = option;
    const strength = strengthAt(state, unit.type, cell);
    const shelter = complexAt(state, cell.hex);
    let worth = option.worth - stake * chaseRisk(state, unit, cell);
    if (shelter?.grade === 'neutral') worth -= stake * neutralRisk;
    if (base && target)
      worth -= style.sortie * cost * Math.ceil(turnsBetween(state, unit.type, cell, base) - 0.01);
    else if (!unit.spent && prey.some((foe) => distance(foe.hex, cell.hex) <= reach))
      worth += style.menace * printed;
    const promise = worth - stake * peril(cell);
    return { unit, option, target, worth, promise, strength, airborne, inside: shelter !== undefined };
  };
}

/** The posts worth trying for a unit: its boldest and its soundest hexes, the key ones, and a few for each attack. */
export function postsOf(outlook: Outlook, mover: Mover, peril: Peril, targets: readonly Target[]): Post[] {
  const { state, side, home, style } = outlook;
  const { unit } = mover;
  const postAt = postMaker(outlook, unit, peril);
  const options = mover.options.filter(({ cell }) => (complexAt(state, cell.hex) ?? unit).side === side);
  const stake = style.caution * worthOf(outlook, unit);
  const risks = new Map(options.map((option) => [option, stake * peril(option.cell)]));
  const top = (some: readonly Option[], count: number, wariness: number, pull = 0): Option[] =>
    ranked(
      some,
      (option) =>
        option.worth - wariness * (risks.get(option) ?? 0) + pull * strengthAt(state, unit.type, option.cell),
    ).slice(0, count);
  const isKey = ({ hex }: Cell): boolean =>
    hex === unit.hex ||
    complexAt(state, hex) !== undefined ||
    (!flies(state, unit.type) &&
      (distance(hex, home.hex) === 1 || scrapyardsOf(state.scenario).hexes.includes(hex)));
  const quiet = new Set([
    ...top(options, SHORTLIST, 1),
    ...top(options, SHORTLIST / 2, 0),
    ...top(options, SHORTLIST / 2, 10),
    ...options.filter(({ cell }) => isKey(cell)),
  ]);
  const attacks = [...attacksOpen(outlook, targets)({ unit, options })].flatMap(([target, from]) => {
    const strongest = best(from, ({ cell }) => strengthAt(state, unit.type, cell));
    const tried = new Set(top(from, ATTACK_SHORTLIST, 1, STRENGTH_WORTH));
    return from
      .filter((option) => tried.has(option) || quiet.has(option) || option === strongest)
      .map((option) => postAt(option, target));
  });
  return [...[...quiet].map((option) => postAt(option, null)), ...attacks];
}
