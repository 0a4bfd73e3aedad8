import { best } from '../../../../core/best.ts';
import { isRefusal } from '../../../../core/result.ts';
import { sum } from '../../../../core/sum.ts';
import { isolated } from '../../../../core/text.ts';
import { distance } from '../../../../hex/coords.ts';
import { checkOrder } from '../../rules/act.ts';
import { whyNoShot } from '../../rules/combat/aim.ts';
import { rangeOf, weaponsOf, whyNoAttack } from '../../rules/combat/arms.ts';
import { planSquad } from '../../rules/combat/attack-orders.ts';
import { shotOf } from '../../rules/combat/fire.ts';
import { partsOf, targetOf, type Target } from '../../rules/combat/targets.ts';
import { crewSkill } from '../../rules/crew.ts';
import { findStructure, isTrooper, modelsOf, nameOf } from '../../rules/lookup.ts';
import type { OrderOf } from '../../rules/orders.ts';
import { forecast, type AttackOrder } from '../../rules/preview.ts';
import { pieceOf, rosterOf } from '../../rules/roster.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import { foesOf, gainOf, MOST_WEIGHED, tollOf } from '../judge/worth.ts';
import { luckFor, percent, type Choice, type Outlook } from '../outlook.ts';

interface Option {
  readonly order: OrderOf<'fire' | 'fight'>;
  readonly target: Target;
  readonly gain: number;
}

/** A thing that is thrown is gone, so it is kept for a throw that is worth this share of its cost. */
const WORTH_A_THROW = 0.3;

function targetsOf({ view, style }: Outlook, model: Model): Target[] {
  return foesOf(view, model)
    .flatMap((enemy) => {
      const whole = { target: enemy.id };
      if (findStructure(view, enemy.id)) return [whole, { ...whole, hex: enemy.hex }];
      const parts = style.cunning && !isTrooper(view, enemy) ? partsOf(view, enemy.id) : [];
      return [whole, ...parts.filter(({ part }) => part === 'weapon').map((part) => ({ ...whole, ...part }))];
    })
    .map((aim) => targetOf(view, model, aim))
    .filter((target): target is Target => !isRefusal(target));
}

/** A structure needs its hex named, and a model must not have one. */
function aimAt(view: KnownState, { hex, ...aim }: Target): Omit<OrderOf<'fire'>, 'type' | 'model'> {
  return findStructure(view, aim.target) ? { ...aim, hex } : aim;
}

/** A model's best attack. Each weapon picks its own target, and those that agree are fired together. */
function optionFor(outlook: Outlook, model: Model): Option | undefined {
  const { view, style } = outlook;
  const skill = crewSkill(view, model);
  const luck = luckFor(outlook, model);
  if (!skill || whyNoAttack(view, model) || luck() < style.daydreams) return undefined;
  // Whoever has fired cannot also fight.
  const unused = weaponsOf(view, model).filter(
    (arm) => !model.used.includes(arm.weapon) && (model.used.length === 0 || rangeOf(arm, skill) > 0),
  );
  const targets = unused.length > 0 ? targetsOf(outlook, model) : [];
  const shots = unused.flatMap((weapon) => {
    const range = rangeOf(weapon, skill);
    const gains = targets
      .filter(
        (target) =>
          distance(model.hex, target.hex) <= range && !whyNoShot(view, model, weapon, target, skill),
      )
      .map((target) => ({
        weapon: weapon.weapon,
        target,
        gain: gainOf(view, shotOf(view, model, weapon, target, skill)),
      }))
      .filter(({ gain }) => gain > (weapon.thrown ? weapon.cost * WORTH_A_THROW : 0));
    return best(gains, ({ gain }) => (style.whim > 0 ? luck() : gain)) ?? [];
  });
  const volleys = shots.flatMap(({ target }): Option[] => {
    const agreed = shots.filter((shot) => shot.target === target);
    const fire = { type: 'fire', model: model.id, ...aimAt(view, target) } as const;
    // A building may have fewer gunners than guns.
    return [agreed, agreed.slice(0, 1)].map((some) => ({
      order: { ...fire, weapons: some.map(({ weapon }) => weapon) },
      target,
      gain: sum(some, ({ gain }) => gain),
    }));
  });
  const fights = targets
    .filter(({ hex, part }) => !part && distance(model.hex, hex) <= 1)
    .flatMap((target): Option[] => {
      const order = { type: 'fight', model: model.id, ...aimAt(view, target) } as const;
      const odds = forecast(view, order);
      if (!odds.ok) return [];
      const { attacks, counters, harm } = odds.value;
      const gain =
        sum(attacks, (blow) => tollOf(view, blow)) - (1 - harm) * sum(counters, (blow) => tollOf(view, blow));
      return gain > 0 ? [{ order, target, gain }] : [];
    });
  return best([...volleys, ...fights], ({ order, gain }) => (checkOrder(view, order) ? -Infinity : gain));
}

/** One order for a whole squad, if it would have each member do just what that member wants. */
function asSquad(view: KnownState, { order, target }: Option, options: readonly Option[]): AttackOrder {
  const { squad } = pieceOf(view, order.model);
  if (squad === null) return order;
  const whole = { type: 'fireSquad', squad, ...aimAt(view, target) } as const;
  const plan = planSquad(view, whole);
  if (isRefusal(plan) || plan.length < 2) return order;
  const isWanted = plan.every(({ type, model, weapons }) => {
    const own = options.find((option) => option.order.model === model.id)?.order;
    const numbers = weapons.map(({ weapon }) => weapon).join();
    return (
      own?.type === type &&
      own.target === target.target &&
      own.part === target.part &&
      (own.weapons?.join() ?? numbers) === numbers
    );
  });
  return isWanted && plan.some(({ model }) => model.id === order.model) ? whole : order;
}

/** The attack that is worth most now, or nothing if none is worth making. */
export function chooseAttack(outlook: Outlook): Choice | undefined {
  const { view } = outlook;
  const options: Option[] = [];
  for (const model of modelsOf(view, view.side)) {
    const found = options.length < MOST_WEIGHED && optionFor(outlook, model);
    if (found) options.push(found);
  }
  const option = best(options, ({ gain }) => gain);
  if (!option) return undefined;
  const { target } = option;
  const order = asSquad(view, option, options);
  const odds = forecast(view, order);
  const { attacks = [], harm = 0 } = odds.ok ? odds.value : {};
  const who =
    order.type === 'fireSquad'
      ? isolated(rosterOf(view.scenario).squads.get(order.squad)?.name ?? '')
      : nameOf(view, order.model);
  const charge = target.part && `the ${pieceOf(view, target.target).arms[target.index ?? 0]?.name} on `;
  const blast = attacks.some(({ weapon }) => weapon.explosive) ? ', with a blast besides' : '';
  return {
    orders: [order],
    reason: `Attack ${charge ?? ''}${nameOf(view, target.target)} with ${who}: the chance of harm is ${percent(harm)}${blast}.`,
    hexes: [...new Set(attacks.map(({ model }) => model.hex)), target.hex],
  };
}
