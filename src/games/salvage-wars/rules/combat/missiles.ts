import { forRoll, nextRoll } from '../../../../core/dice.ts';
import { isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { capital } from '../../../../core/text.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { findUnit, flies, getComplex, getUnit, isInside, nextId, ownComplex } from '../lookup.ts';
import type { Missile, MissileKind, Unit } from '../pieces.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import type { PublicState } from '../state.ts';
import { nameOf } from '../wording.ts';
import { effectOf } from './effect.ts';
import { combatantOf } from './losses.ts';
import { oddsFor, strengthOf, type Odds } from './odds.ts';
import { strike } from './strike.ts';

export const missileKindFor = (state: PublicState, target: Unit): MissileKind =>
  flies(state, target.type) ? 'air' : 'ground';

/** A missile's odds against a BOPPER where it now stands. */
export function missileOdds(state: PublicState, target: Unit): Odds | Refusal {
  const { ruleset } = state.scenario;
  return oddsFor(
    ruleset,
    ruleset.missiles.strength[missileKindFor(state, target)],
    strengthOf(state, target).value,
  );
}

export const isInMissileRange = (state: PublicState, from: Hex, to: Hex): boolean =>
  distance(from, to) <= state.scenario.ruleset.missiles.range;

export const isInStrikingRange = (state: PublicState, from: Hex, target: Unit): boolean =>
  distance(from, target.hex) <= state.scenario.ruleset.missiles.speed;

function flightPath(state: PublicState, from: Hex, to: Hex): Hex[] {
  const path: Hex[] = [];
  let cell = cellAt(state.scenario.map, from);
  while (path.length < state.scenario.ruleset.missiles.speed) {
    // The links come lowest number first, which settles ties.
    const neighbours = cell.links.map((link) => link.to);
    cell = neighbours.reduce(
      (best, next) => (distance(next.hex, to) < distance(best.hex, to) ? next : best),
      neighbours[0] ?? cell,
    );
    path.push(cell.hex);
  }
  return path;
}

function missileStrikes(resolution: Resolution, missile: Missile): void {
  const { state } = resolution;
  const lose = (reason: 'gone' | 'inside' | 'range' | 'odds'): void =>
    emit(resolution, { type: 'MissileLost', missile, reason });
  const target = findUnit(state, missile.target);
  if (!target) return lose('gone');
  if (isInside(state, target)) return lose('inside');
  if (!isInStrikingRange(state, missile.hex, target)) return lose('range');
  const odds = missileOdds(state, target);
  if (isRefusal(odds)) return lose('odds');
  const { results, ...strengths } = odds;
  const { id, side, kind, hex } = missile;
  const roll = nextRoll(state);
  const result = forRoll(results, roll);
  const attackers = [{ id, side, type: kind, hex }];
  emit(resolution, {
    type: 'Attacked',
    side,
    by: 'missile',
    attackers,
    target: combatantOf(target),
    ...strengths,
    roll,
    result,
  });
  const effect = effectOf(result, false, target, state.scenario.ruleset);
  strike(resolution, target, effect, getComplex(state, missile.from).hex);
}

/** Step 2 of a player's turn. */
export function missilesStrike(resolution: Resolution): void {
  for (const missile of resolution.state.missiles)
    if (missile.side === resolution.state.side) missileStrikes(resolution, missile);
}

/** 8.3, 8.4 */
export const launch: OrderRule<'launch'> = {
  phases: ['attack'],
  rule: '4.1',
  check(state, order) {
    const complex = ownComplex(state, order.complex);
    if (isRefusal(complex)) return complex;
    const { builtMissiles, ruleset } = state.scenario;
    const name = capital(nameOf(complex));
    const target = findUnit(state, order.target);
    if (!target || target.side === state.side)
      return refuse('not-a-bopper', '8.3', 'A missile is launched only at an enemy BOPPER.');
    if (!isInMissileRange(state, complex.hex, target.hex)) {
      return refuse(
        'out-of-range',
        '8.3',
        `${nameOf(target)} is beyond the missile range of ${ruleset.missiles.range} hexes.`,
      );
    }
    if (state.combatBegun)
      return refuse('combat-begun', '4.1', 'Missiles must be launched before any other attack.');
    if (complex.launches < 1) return refuse('no-launcher', '8.3', `${name} has no launcher left this turn.`);
    if (isInside(state, target))
      return refuse('inside', '2.3', `${nameOf(target)} cannot be attacked inside a complex.`);
    const kind = missileKindFor(state, target);
    if (builtMissiles && complex.missiles[kind] < 1)
      return refuse('no-missile', '8.4', `${name} has no ${kind} missile left.`);
    const odds = missileOdds(state, target);
    return isRefusal(odds) ? odds : null;
  },
  resolve(resolution, order) {
    const { state } = resolution;
    const { id: from, hex } = getComplex(state, order.complex);
    const target = getUnit(state, order.target);
    const kind = missileKindFor(state, target);
    const missile = { id: nextId(state, 'missile'), side: state.side, kind, from, target: target.id, hex };
    emit(resolution, {
      type: 'MissileLaunched',
      missile,
      target: combatantOf(target),
      built: state.scenario.builtMissiles,
    });
    if (isInStrikingRange(state, hex, target)) missileStrikes(resolution, missile);
    else emit(resolution, { type: 'MissileFlew', missile, path: flightPath(state, hex, target.hex) });
  },
};
