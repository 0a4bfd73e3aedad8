import { best } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import { checkOrder } from '../../rules/act.ts';
import { missileKindFor } from '../../rules/combat/missiles.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { complexesOf, flies, unitsOf } from '../../rules/lookup.ts';
import type { Order, OrderOf } from '../../rules/orders.ts';
import { isComplex, type Complex, type Unit } from '../../rules/pieces.ts';
import { chancesOf } from '../judge/chances.ts';
import type { Outlook } from '../judge/outlook.ts';
import { cellOf } from '../travel.ts';
import { Placing } from './placing.ts';
import { planStrikes, type Strike } from './strikes.ts';
import { allTargets, type Target } from './targets.ts';

/** The chance that a missile which needs a second turn still finds a ground unit, and a DB. */
const CATCHES = { ground: 0.6, air: 0.1 };

/** A missile that had to be built is kept unless it can expect this many RPs. */
const MISSILE_WORTH = 0.2;

/** The attacks that some units can make from where they stand, the best first. */
export function strikesInPlace(
  outlook: Outlook,
  units: readonly Unit[],
  targets: readonly Target[],
  safeOnly = false,
): Strike[] {
  const { state } = outlook;
  const movers = units.map((unit) => ({
    unit,
    options: [{ cell: cellOf(state, unit), path: [], worth: 0 }],
  }));
  return planStrikes(outlook, new Placing(state, movers), movers, targets, safeOnly);
}

export const attackOrder = ({ target, strikers }: Strike): OrderOf<'attack'> => ({
  type: 'attack',
  attackers: strikers.map(({ unit }) => unit.id),
  target: target.piece.id,
});

interface Shot {
  readonly order: Order;
  readonly gain: number;
}

function bestShot({ planned }: Outlook, shots: readonly Shot[], least: number): Order | undefined {
  return best(shots, ({ order, gain }) =>
    gain > least && !checkOrder(planned.state, order) ? gain : -Infinity,
  )?.order;
}

function missileShots(
  { state }: Outlook,
  complex: Complex,
  targets: readonly Target[],
  strikes: readonly Strike[],
): Shot[] {
  const { ruleset } = state.scenario;
  return targets.flatMap((target): Shot[] => {
    const { piece } = target;
    const away = distance(complex.hex, piece.hex);
    if (complex.launches === 0 || isComplex(piece) || away > ruleset.missiles.range) return [];
    const kind = missileKindFor(state, piece);
    const { DE, DR } = chancesOf(ruleset, ruleset.missiles.strength[kind], target.defence);
    const hit = DE * target.DE + DR * target.DR;
    // A hit now would take the target away from the BOPPERs that have closed in on it.
    const planned = strikes.find((strike) => strike.target === target)?.gain ?? 0;
    const spoiled = planned * (DE + (flies(state, piece.type) ? 0 : DR / 2));
    const gain = away <= ruleset.missiles.speed ? hit - spoiled : hit * CATCHES[kind];
    return [{ order: { type: 'launch', complex: complex.id, target: piece.id }, gain }];
  });
}

function gunShots({ state }: Outlook, complex: Complex, targets: readonly Target[]): Shot[] {
  const { ruleset } = state.scenario;
  return targets
    .filter(({ piece }) => complex.mayAttack && distance(complex.hex, piece.hex) <= ruleset.combat.range)
    .map((target) => {
      const { DE, DR } = chancesOf(ruleset, strengthOf(state, complex).value, target.defence);
      const order = { type: 'attack', attackers: [complex.id], target: target.piece.id } as const;
      return { order, gain: DE * target.DE + DR * target.DR };
    });
}

/**
 * The next orders of the attack phase: missiles, then BOPPERs, then the complexes at whatever is left.
 * The BOPPERs' attacks share no unit, so no roll can spoil another and they go in one run.
 */
export function nextAttacks(outlook: Outlook): Order[] {
  const { state, side } = outlook;
  const targets = allTargets(outlook);
  const strikes = strikesInPlace(outlook, unitsOf(state, side), targets);
  const complexes = complexesOf(state, side);
  const missiles = state.combatBegun
    ? []
    : complexes.flatMap((complex) => missileShots(outlook, complex, targets, strikes));
  const launch = bestShot(outlook, missiles, state.scenario.builtMissiles ? MISSILE_WORTH : 0);
  if (launch) return [launch];
  if (strikes.length > 0) return strikes.map(attackOrder);
  const guns = complexes.flatMap((complex) => gunShots(outlook, complex, targets));
  return [bestShot(outlook, guns, 0) ?? { type: 'endPhase' }];
}
