import { ranked } from '../../../../core/best.ts';
import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { lineBetween } from '../../../../hex/line.ts';
import { oddsOf, pierceOf, type Attack } from '../../rules/combat/aim.ts';
import { blastAt, caughtIn } from '../../rules/combat/explosions.ts';
import { armorOf, isTargetAloft, type Target } from '../../rules/combat/targets.ts';
import { meanOf, type Dice } from '../../rules/dice.ts';
import { enemiesOf, findModel } from '../../rules/lookup.ts';
import { pieceOf } from '../../rules/roster.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import { canEverAct } from '../../rules/victory.ts';

/** The points that the other side gains by destroying a model. A hulk has none left to give. */
export function worthOf(view: KnownState, model: Model): number {
  const { kind, cost } = pieceOf(view, model.id).stats;
  return kind === 'building' || model.damage.length === 0 || canEverAct(view, model) ? Math.max(1, cost) : 0;
}

/** No more than this many models are weighed at once, so that a very large battle stays quick. */
export const MOST_WEIGHED = 20;

/** The enemies that a model should think about: the nearest of those that still count. */
export function foesOf(view: KnownState, { side, hex }: Model): Model[] {
  const foes = enemiesOf(view, side).filter((enemy) => worthOf(view, enemy) > 0);
  if (foes.length <= MOST_WEIGHED) return foes;
  return ranked(foes, (enemy) => -distance(hex, enemy.hex)).slice(0, MOST_WEIGHED);
}

/** The points lost when Damage beats a target's Armor. A wider margin reaches worse lines of the Ker-Pow table. */
function stakeOf(view: KnownState, target: Target, damage: Dice, armor: Dice): number {
  const model = findModel(view, target.target);
  if (!model) return 0;
  const { kind } = pieceOf(view, model.id).stats;
  const worth = worthOf(view, model);
  if (kind === 'trooper') return worth;
  // A building falls only with its centre, and the hexes round it are in the way.
  if (kind === 'building') return worth * (target.hex === model.hex ? 1 : 0.3);
  return worth * Math.min(0.9, 0.5 + 0.03 * Math.max(0, meanOf(damage) - meanOf(armor)));
}

/** The points that a target can expect to lose to some Damage that reaches it. */
export const lossTo = (view: KnownState, target: Target, damage: Dice, armor: Dice): number =>
  pierceOf(damage, armor) * stakeOf(view, target, damage, armor);

/** The points that an attack can be expected to take from its target alone. */
export const tollOf = (view: KnownState, attack: Attack): number =>
  oddsOf(attack).harm * stakeOf(view, attack.target, attack.damage, attack.armor);

/** Losing a friend to one's own blast is worse than it costs. */
const FRIEND = 2;

/** What a blast takes from the enemy, less what it takes from the side to act. `but` is counted elsewhere. */
export function blastGain(view: KnownState, hex: Hex, damage: Dice, inAir: boolean, but?: string): number {
  return sum(caughtIn(view, { hex, damage, inAir }), (target) => {
    const model = target.target === but ? undefined : findModel(view, target.target);
    const left = model && blastAt(view, damage, distance(hex, target.hex));
    if (!model || !left) return 0;
    return lossTo(view, target, left, armorOf(view, target, hex)) * (model.side === view.side ? -FRIEND : 1);
  });
}

/** About this share of the machines that are harmed blow up. */
const BLOWS_UP = 0.3;

/** All that an attack of the side to act is worth: its toll, and each blast that it may cause. */
export function gainOf(view: KnownState, attack: Attack): number {
  const { model, weapon, target, damage, kind } = attack;
  const { hit, harm } = oddsOf(attack);
  if (hit === 0) return 0;
  const aloft = isTargetAloft(view, target);
  const victim = findModel(view, target.target) && pieceOf(view, target.target);
  const charge = target.part === 'weapon' ? victim?.arms[target.index ?? 0] : undefined;
  if (charge) return harm * (charge.cost / 2 + blastGain(view, target.hex, charge.damage, aloft));
  let gain = tollOf(view, attack);
  if (weapon.explosive) gain += hit * blastGain(view, target.hex, damage, aloft, target.target);
  if (weapon.explosive && kind === 'throw') {
    const short = lineBetween(target.hex, model.hex)[2] ?? model.hex;
    gain += (1 - hit) * Math.min(0, blastGain(view, short, damage, false));
  }
  if (harm > 0.01 && (victim?.stats.kind === 'robot' || victim?.stats.kind === 'vehicle'))
    gain += harm * BLOWS_UP * blastGain(view, target.hex, victim.stats.armor, aloft, target.target);
  return gain;
}
