import { forRoll, nextRoll } from '../../../../core/dice.ts';
import { allowed, fail, isRefusal, ok, refuse, type Checked, type Refusal } from '../../../../core/result.ts';
import { SIDE_NAMES } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { capital } from '../../../../core/text.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { cellAt, linkTo } from '../../../../hex/grid.ts';
import { findPiece, flies, isInside, specOf, unitRef } from '../lookup.ts';
import { isComplex, type Complex, type Unit } from '../pieces.ts';
import { checkProgram, revealProgram } from '../programs.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import type { KnownState, PublicState } from '../state.ts';
import { nameOf } from '../wording.ts';
import { effectOf, type Effect } from './effect.ts';
import { combatantOf, destroy, retreat } from './losses.ts';
import { oddsFor, strengthOf, type Odds } from './odds.ts';
import { strike } from './strike.ts';

export interface Battle extends Odds {
  /** Oldest first. */
  readonly attackers: readonly (Unit | Complex)[];
  readonly target: Unit | Complex;
}

export const isInAttackRange = (state: PublicState, from: Hex, to: Hex): boolean =>
  distance(from, to) <= state.scenario.ruleset.combat.range;

function checkBopperInPlace(state: PublicState, unit: Unit, target: Unit | Complex): Refusal | null {
  const name = nameOf(unit);
  const { map } = state.scenario;
  if (specOf(state, unit.type).attacks === 'never')
    return refuse('unarmed', '6.1', `${unit.type}s never attack.`);
  if (isInside(state, unit)) return refuse('inside', '2.3', `${name} cannot attack from inside a complex.`);
  if (unit.attacked) return refuse('has-attacked', '8.5', `${name} has already attacked this turn.`);
  if (unit.spent) return refuse('spent', '8.6', `${name} is spent until it starts a turn inside.`);
  if (target.defended) {
    return refuse(
      'was-attacked',
      '8.5',
      `${capital(nameOf(target))} has already been attacked by BOPPERs this turn.`,
    );
  }
  if (!isComplex(target) && flies(state, target.type)) return null;
  if (flies(state, unit.type)) {
    const hidden = !isComplex(target) && cellAt(map, target.hex).terrain === 'woods';
    return hidden ? refuse('woods', '8.6', `Woods hide a ground unit from a ${unit.type}.`) : null;
  }
  const cliff = linkTo(cellAt(map, unit.hex), target.hex)?.cliff;
  return cliff ? refuse('cliff', '8.5', `${name} cannot attack across a cliff.`) : null;
}

/** 8.5, 8.6: all that decides whether a piece may attack a target, but for its program. These facts are public. */
export function checkInPlace(
  state: PublicState,
  attacker: Unit | Complex,
  target: Unit | Complex,
): Refusal | null {
  const name = capital(nameOf(attacker));
  if (attacker.side === target.side) return refuse('friendly', '8.5', `${name} cannot attack its own side.`);
  if (!isComplex(target) && isInside(state, target)) {
    return refuse('inside', '2.3', `${nameOf(target)} cannot be attacked inside a complex.`);
  }
  if (!isInAttackRange(state, attacker.hex, target.hex)) {
    return refuse('out-of-range', '8.5', `${name} is too far from ${nameOf(target)} to attack it.`);
  }
  if (!isComplex(attacker)) return checkBopperInPlace(state, attacker, target);
  if (isComplex(target)) return refuse('not-a-bopper', '8.5', 'A complex attacks only BOPPERs.');
  return attacker.mayAttack ? null : refuse('has-attacked', '8.5', `${name} has no attack left this turn.`);
}

export function checkAttacker(
  state: KnownState,
  attacker: Unit | Complex,
  target: Unit | Complex,
): Refusal | null {
  const refusal = checkInPlace(state, attacker, target);
  return refusal || isComplex(attacker) || isComplex(target)
    ? refusal
    : checkProgram(state, attacker, target.type);
}

/** The active side's BOPPERs that stand in range of a target. */
export const boppersBeside = (state: PublicState, target: Unit | Complex): Unit[] =>
  state.units.filter((unit) => unit.side === state.side && isInAttackRange(state, unit.hex, target.hex));

/** The active side's BOPPERs that may join an attack on a target. */
export const attackersOf = (state: KnownState, target: Unit | Complex): Unit[] =>
  boppersBeside(state, target).filter((unit) => !checkAttacker(state, unit, target));

/** Every piece that the active side does not hold. */
export const enemyPieces = (state: PublicState): (Unit | Complex)[] =>
  [...state.units, ...state.complexes].filter((piece) => piece.side !== state.side);

function battleOf(state: KnownState, attackerIds: readonly string[], targetId: string): Battle | Refusal {
  const missing = [...attackerIds, targetId].find((id) => !findPiece(state, id));
  const target = findPiece(state, targetId);
  if (!target || missing !== undefined) return refuse('no-unit', '8.5', `There is no ${missing} on the map.`);
  const attackers = [...state.units, ...state.complexes].filter(({ id }) => attackerIds.includes(id));
  if (attackers.length === 0) return refuse('no-attackers', '8.5', 'An attack needs at least one attacker.');
  if (attackers.length < attackerIds.length)
    return refuse('has-attacked', '8.5', 'Each attacker counts only once.');
  if (attackers.length > 1 && attackers.some(isComplex))
    return refuse('alone', '8.5', 'A complex attacks alone.');
  for (const attacker of attackers) {
    if (attacker.side !== attackers[0]?.side)
      return refuse('not-yours', '8.5', 'All attackers must be of one side.');
    const refusal = checkAttacker(state, attacker, target);
    if (refusal) return refusal;
  }
  const attack = sum(attackers, (attacker) => strengthOf(state, attacker).value);
  const odds = oddsFor(state.scenario.ruleset, attack, strengthOf(state, target).value);
  return isRefusal(odds) ? odds : { ...odds, attackers, target };
}

/** The odds of an attack from where the pieces now stand, in any phase. */
export function attackOdds(
  state: KnownState,
  attackerIds: readonly string[],
  targetId: string,
): Checked<Battle> {
  const battle = battleOf(state, attackerIds, targetId);
  return isRefusal(battle) ? fail(battle) : ok(battle);
}

/** The first of those that measure least: the oldest, on a tie. */
const least = <T>(items: readonly T[], measure: (item: T) => number): T =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

function strikeAttackers(
  resolution: Resolution,
  boppers: readonly Unit[],
  target: Unit | Complex,
  { kind }: Effect,
): void {
  if (kind === 'attackerDestroyed')
    destroy(
      resolution,
      least(boppers, (unit) => specOf(resolution.state, unit.type).cost),
      'combat',
    );
  if (kind === 'attackersRetreat') for (const unit of boppers) retreat(resolution, unit, target.hex);
}

export const attack: OrderRule<'attack'> = {
  phases: ['attack'],
  rule: '4.1',
  check(state, order) {
    // Before anything else, so that no refusal can depend on the other side's programs.
    const foreign = order.attackers
      .map((id) => findPiece(state, id))
      .find((piece) => piece && piece.side !== state.side);
    if (foreign)
      return refuse(
        'not-yours',
        '4.1',
        `${capital(nameOf(foreign))} is not ${SIDE_NAMES[state.side]}’s to command.`,
      );
    const battle = battleOf(state, order.attackers, order.target);
    return isRefusal(battle) ? battle : null;
  },
  resolve(resolution, order) {
    const { state } = resolution;
    const { attackers, target, results, ...odds } = allowed(battleOf(state, order.attackers, order.target));
    const boppers = attackers.filter((piece): piece is Unit => !isComplex(piece));
    const threat = least(attackers, (piece) => -strengthOf(state, piece).value).hex;
    const roll = nextRoll(state);
    const result = forRoll(results, roll);
    if (!isComplex(target)) for (const unit of boppers) revealProgram(resolution, unit, target.type);
    emit(resolution, {
      type: 'Attacked',
      side: state.side,
      by: boppers.length > 0 ? 'boppers' : 'complex',
      attackers: attackers.map(combatantOf),
      target: combatantOf(target),
      ...odds,
      roll,
      result,
    });
    for (const unit of boppers)
      if (flies(state, unit.type)) emit(resolution, { type: 'Spent', unit: unitRef(unit) });
    const effect = effectOf(result, boppers.length > 0, combatantOf(target), state.scenario.ruleset);
    strikeAttackers(resolution, boppers, target, effect);
    strike(resolution, target, effect, threat);
  },
};
