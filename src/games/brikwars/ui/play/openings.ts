import { best, ranked } from '../../../../core/best.ts';
import { known } from '../../../../core/known.ts';
import { isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { hexesOfMap } from '../../../../hex/grid.ts';
import { blastReach, caughtIn } from '../../rules/combat/explosions.ts';
import { isTargetAloft, modelOf } from '../../rules/combat/targets.ts';
import { enemiesOf } from '../../rules/lookup.ts';
import type { Aim } from '../../rules/orders.ts';
import { forecast, type AttackOrder, type Forecast } from '../../rules/preview.ts';
import { pieceOf } from '../../rules/roster.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import type { Tactic } from './selection.ts';
import type { Unit } from './units.ts';

/** An attack that could be made, with its odds. */
export interface Opening {
  readonly order: AttackOrder;
  readonly odds: Forecast;
  /** Where it would fall. */
  readonly hex: Hex;
}

export function openingOf(view: KnownState, order: AttackOrder): Opening | Refusal {
  const odds = forecast(view, order);
  if (!odds.ok) return odds.error;
  const hex = odds.value.attacks[0]?.target.hex;
  return hex
    ? { order, odds: odds.value, hex }
    : refuse('crowded', '4.2', 'No more can gang up on it in this turn.');
}

function ordersFor(view: KnownState, { id, isSquad }: Unit, aim: Aim, tactic: Tactic | null): AttackOrder[] {
  if (isSquad) return [{ type: 'fireSquad', squad: id, ...aim }];
  const [fire, fight] = [
    { type: 'fire', model: id, ...aim } as const,
    { type: 'fight', model: id, ...aim } as const,
  ];
  if (tactic?.kind !== 'weapon') return tactic?.kind === 'fight' ? [fight] : [fire, fight];
  const weapons = [tactic.weapon];
  return [{ ...(pieceOf(view, id).arms[tactic.weapon]?.kind === 'timeBomb' ? fight : fire), weapons }];
}

/** The attack most likely to harm a target, or why there is none. */
export function bestOpening(
  view: KnownState,
  unit: Unit,
  aim: Aim,
  tactic: Tactic | null = null,
): Opening | Refusal {
  const tries = ordersFor(view, unit, aim, tactic).map((order) => openingOf(view, order));
  const refusals = tries.filter(isRefusal);
  return (
    best(tries.filter(isOpening), ({ odds }) => odds.harm) ??
    // One that has no gun, or may not use it, is better told why it cannot fight.
    refusals.find(({ code }) => code !== 'no-weapon' && code !== 'locked') ??
    known(refusals.at(-1), 'refusal')
  );
}

export const isOpening = (tried: Opening | Refusal): tried is Opening => !isRefusal(tried);

/** One for each enemy that a unit can attack, the likeliest first. */
export const openingsOf = (view: KnownState, unit: Unit, tactic: Tactic | null = null): Opening[] =>
  ranked(
    enemiesOf(view, unit.leader.side)
      .map(({ id }) => bestOpening(view, unit, { target: id }, tactic))
      .filter(isOpening),
    ({ odds }) => odds.harm,
  );

export interface Danger {
  /** Where the blast reaches. */
  readonly area: readonly Hex[];
  /** The models in it, apart from the target. */
  readonly caught: readonly Model[];
}

/** The largest explosion among its attacks, were it to fall on the target. */
export function dangerOf(view: KnownState, { odds, hex }: Opening): Danger | null {
  const attack = best(
    odds.attacks.filter(({ weapon }) => weapon.explosive),
    ({ damage }) => blastReach(view, damage),
  );
  if (!attack) return null;
  const { damage, target } = attack;
  const reach = blastReach(view, damage);
  const inAir = attack.kind !== 'bomb' && isTargetAloft(view, target);
  return {
    area: hexesOfMap(view.scenario.map).filter((each) => distance(hex, each) <= reach),
    caught: caughtIn(view, { hex, damage, inAir }).flatMap((each) =>
      each.target === target.target ? [] : (modelOf(view, each) ?? []),
    ),
  };
}
