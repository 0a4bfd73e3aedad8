import { best, ranked } from '../../../../core/best.ts';
import { isRefusal } from '../../../../core/result.ts';
import { distance } from '../../../../hex/coords.ts';
import { whyIdle } from '../../rules/combat/arms.ts';
import { groundAt, isInCover } from '../../rules/field.ts';
import { getModel, isTrooper, nameOf } from '../../rules/lookup.ts';
import { isAirborne } from '../../rules/movement/gaits.ts';
import { moveOrder, reachable, type Destination } from '../../rules/movement/reach.ts';
import { whyNoMove } from '../../rules/movement/readiness.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import { prospectsOf, type Prospect, type Prospects } from '../judge/prospects.ts';
import { luckFor, type Choice, type Outlook } from '../outlook.ts';
import { bombingRun, ramming } from './stunts.ts';

/** Lines of sight are dear, so only so many hexes get a guess, and fewer a close look. */
const [MOST_GUESSED, MOST_JUDGED] = [100, 32];

const spread = <T>(items: readonly T[], most: number): T[] =>
  items.filter((_, n) => n % Math.ceil(items.length / most) === 0);

/** The most promising hexes, and a spread of the rest, where a wall may hide it or a gap give it a shot. */
function shortlist(view: KnownState, model: Model, prospects: Prospects): Destination[] {
  const all = reachable(view, model.id).filter(({ boards }) => boards === null);
  const guessed = ranked(spread(all, MOST_GUESSED), ({ hex }) => prospects.guess(hex));
  const here = all.filter(({ hex }) => hex === model.hex);
  return [
    ...new Set([
      ...here,
      ...guessed.slice(0, MOST_JUDGED / 2),
      ...spread(guessed.slice(MOST_JUDGED / 2), MOST_JUDGED),
    ]),
  ];
}

function reasonFor(
  view: KnownState,
  model: Model,
  quarry: Model | undefined,
  to: Prospect,
  now: Prospect,
): string {
  const { hex, target } = to;
  const name = nameOf(view, model.id);
  const enemy = target ?? quarry;
  const isSheltered =
    !isAirborne(view, model) &&
    (groundAt(view, hex) === 'room' || (enemy && isInCover(view, hex, enemy.hex)));
  const going =
    hex !== model.hex
      ? `Move ${name} to ${hex}${isSheltered ? ', into cover' : ''}`
      : `${model.prone ? 'Stand' : 'Turn'} ${name} ${model.prone ? 'up' : 'where it stands'}`;
  if (target) return `${going}: from there it can attack ${nameOf(view, target.id)}.`;
  if (!quarry || (to.danger < now.danger && distance(hex, quarry.hex) >= distance(model.hex, quarry.hex)))
    return `${going}: less of the enemy’s fire can reach it there.`;
  return `${going}, to close in on ${nameOf(view, quarry.id)}.`;
}

/** A rider is safe, so it stays while it can shoot from its seat, or while its carrier has ground to cover. */
function staysAboard(view: KnownState, model: Model, now: Prospect): boolean {
  if (model.aboard === null || whyNoMove(view, getModel(view, model.aboard))) return false;
  return now.target === undefined || whyIdle(view, model) === null;
}

/** A model's move, or nothing if it is best where it is. */
export function chooseMove(outlook: Outlook, model: Model): Choice | undefined {
  const { view, style } = outlook;
  // Leaving a close combat would give each foe a free blow.
  if (whyNoMove(view, model) || (model.foes.length > 0 && !model.prone)) return undefined;
  const prospects = prospectsOf(outlook, model);
  const now = prospects.judge(model.hex, [model.facing]);
  if (staysAboard(view, model, now)) return undefined;
  const luck = luckFor(outlook, model);
  const options = shortlist(view, model, prospects).map((end) => ({
    end,
    ...prospects.judge(end.hex, end.facings),
  }));
  const chosen = best(options, ({ score }) => score + style.whim * prospects.punch * luck());
  if (!chosen) return undefined;
  const stunt =
    style.cunning && !isTrooper(view, model)
      ? (bombingRun(view, model, options, chosen.score) ?? ramming(view, model, prospects, chosen.score))
      : undefined;
  if (stunt) return stunt;
  const { hex, facing, end, target } = chosen;
  const turns = !isTrooper(view, model);
  if (hex === model.hex && !model.prone && (!turns || facing === model.facing)) return undefined;
  const order =
    turns || end.jump
      ? moveOrder(view, model.id, hex, facing)
      : ({ type: 'move', model: model.id, path: end.path } as const);
  if (isRefusal(order)) return undefined;
  return {
    orders: [order],
    reason: reasonFor(view, model, prospects.quarry, chosen, now),
    hexes: [model.hex, hex, ...(target ? [target.hex] : [])],
  };
}
