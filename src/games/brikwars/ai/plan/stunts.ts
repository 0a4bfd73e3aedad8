import { best, ranked } from '../../../../core/best.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { lineBetween } from '../../../../hex/line.ts';
import { checkOrder } from '../../rules/act.ts';
import { weaponsOf, whyNoAttack, type Weapon } from '../../rules/combat/arms.ts';
import { passChance } from '../../rules/combat/aim.ts';
import { collisionOf } from '../../rules/combat/collisions.ts';
import { armorOf, wholeOf } from '../../rules/combat/targets.ts';
import { programsOf } from '../../rules/crew.ts';
import type { Dice } from '../../rules/dice.ts';
import { enemiesOf, isNear, nameOf } from '../../rules/lookup.ts';
import { isAirborne, mainGait } from '../../rules/movement/gaits.ts';
import { chargeAt } from '../../rules/movement/ram.ts';
import { pathOf } from '../../rules/movement/steps.ts';
import type { Order } from '../../rules/orders.ts';
import { carries, pieceOf } from '../../rules/roster.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import type { Prospect, Prospects } from '../judge/prospects.ts';
import { blastGain, lossTo } from '../judge/worth.ts';
import type { Choice } from '../outlook.ts';

const MOST_CHARGES = 3;

/** A charge that scores more than `rival`, counting what the crash does to both. */
export function ramming(
  view: KnownState,
  model: Model,
  prospects: Prospects,
  rival: number,
): Choice | undefined {
  const gait = mainGait(view, model);
  if (!gait || gait.medium === 'air') return undefined;
  const loss = (victim: Model, damage: Dice | null): number =>
    damage ? lossTo(view, wholeOf(victim), damage, armorOf(view, wholeOf(victim), model.hex)) : 0;
  const near = enemiesOf(view, model.side).filter(
    (enemy) => isNear(model, enemy, Math.min(gait.inches, gait.hexes)) && !isAirborne(view, enemy),
  );
  const charges = ranked(near, ({ hex }) => -distance(model.hex, hex))
    .slice(0, MOST_CHARGES)
    .flatMap((enemy) => {
      const last = chargeAt(view, model, enemy.hex);
      if (!last?.before) return [];
      const { dealt, taken, lance } = collisionOf(view, last.before, enemy.hex);
      const gain = loss(enemy, dealt) - loss(model, taken) * (lance ? 1 - passChance(lance.test) : 1);
      const order: Order = { type: 'ram', model: model.id, path: pathOf(last) };
      const score = gain + prospects.judge(last.before.cell.hex, [last.heading]).score;
      return gain > 0 && score > rival && !checkOrder(view, order) ? [{ enemy, order, score }] : [];
    });
  const charge = best(charges, ({ score }) => score);
  return (
    charge && {
      orders: [charge.order],
      reason: `Ram ${nameOf(view, charge.enemy.id)} with ${nameOf(view, model.id)}, which should have the better of the crash.`,
      hexes: [model.hex, charge.enemy.hex],
    }
  );
}

/** A bomb is kept until it would take at least this share of its own cost. */
const WORTH_A_BOMB = 0.4;

function bombTarget(
  view: KnownState,
  model: Model,
  isWithin: (hex: Hex) => boolean,
): { bomb: Weapon; enemy: Model; gain: number } | undefined {
  const bomb = weaponsOf(view, model).find(({ kind }) => kind === 'bomb');
  if (!bomb || !isAirborne(view, model) || whyNoAttack(view, model)) return undefined;
  const targets = enemiesOf(view, model.side)
    .filter(({ hex }) => isWithin(hex))
    .map((enemy) => ({ bomb, enemy, gain: blastGain(view, enemy.hex, bomb.damage, false) }));
  return best(targets, ({ gain }) => (gain >= bomb.cost * WORTH_A_BOMB ? gain : -Infinity));
}

/** A flight over the best target for a bomb, and on to the best hex that is left within reach. */
export function bombingRun(
  view: KnownState,
  model: Model,
  ends: readonly Prospect[],
  rival: number,
): Choice | undefined {
  const inches = mainGait(view, model)?.inches ?? 0;
  const found = bombTarget(view, model, (hex) => distance(model.hex, hex) < inches);
  if (!found) return undefined;
  const over = found.enemy.hex;
  for (const { hex, facing, score } of ranked(ends, (end) => end.score)) {
    if (score + found.gain <= rival) break;
    if (distance(model.hex, over) + distance(over, hex) > inches) continue;
    const path = [...lineBetween(model.hex, over).slice(1), ...lineBetween(over, hex).slice(1)];
    const order: Order = { type: 'move', model: model.id, path, facing };
    if (checkOrder(view, order)) continue;
    const reason = `Fly ${nameOf(view, model.id)} over ${nameOf(view, found.enemy.id)} to ${hex}, and then drop its bomb.`;
    return { orders: [order], reason, hexes: [model.hex, over, hex] };
  }
  return undefined;
}

/** A bomb, on a hex that it has flown over. */
export function bombing(view: KnownState, model: Model): Choice | undefined {
  const found = bombTarget(view, model, (hex) => model.trail.includes(hex));
  if (!found) return undefined;
  const { bomb, enemy } = found;
  return {
    orders: [{ type: 'bomb', model: model.id, weapon: bomb.weapon, hex: enemy.hex }],
    reason: `Drop the ${bomb.name} of ${nameOf(view, model.id)} on ${nameOf(view, enemy.id)}.`,
    hexes: [enemy.hex],
  };
}

/** A RoboHack Tool wipes the Brains of a robot in the next hex, and then wins it over. */
export function hacking(view: KnownState, model: Model): Choice | undefined {
  if (!carries(pieceOf(view, model.id), 'RoboHack Tool')) return undefined;
  for (const robot of enemiesOf(view, model.side).filter((enemy) => isNear(model, enemy, 1))) {
    const programs = programsOf(view, robot);
    const brain = programs.findIndex((program) => program.length > 0);
    const who = { model: model.id, robot: robot.id };
    const lines = [...(programs[brain] ?? []).keys()];
    const order: Order =
      brain < 0 ? { type: 'winOver', ...who } : { type: 'eraseLines', ...who, brain, lines };
    if (checkOrder(view, order)) continue;
    const deed = brain < 0 ? 'win over' : 'erase the program of';
    const reason = `Have ${nameOf(view, model.id)} ${deed} ${nameOf(view, robot.id)} with its RoboHack Tool.`;
    return { orders: [order], reason, hexes: [model.hex, robot.hex] };
  }
  return undefined;
}
