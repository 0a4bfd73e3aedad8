import { forRoll, nextRoll } from '../../../../core/dice.ts';
import { allowed, fail, isRefusal, ok, refuse, type Refusal, type Ruling } from '../../../../core/result.ts';
import { SIDE_NAMES } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { capital } from '../../../../core/text.ts';
import { distance } from '../../../../hex/coords.ts';
import { cellAt, linkTo } from '../../../../hex/grid.ts';
import { findPiece, flies, isInside, recruitOf, specOf } from '../lookup.ts';
import { isComplex, type Complex, type Unit } from '../pieces.ts';
import { emit, type OrderRule, type Play } from '../play.ts';
import { checkProgram, revealProgram } from '../programs.ts';
import type { CombatResult } from '../ruleset.ts';
import type { Position, Table } from '../state.ts';
import { nameOf } from '../wording.ts';
import { strikeComplex } from './complexes.ts';
import { destroy, fighterOf, retreat, strike } from './losses.ts';
import { oddsFor, strengthOf, type Odds } from './odds.ts';

export interface Battle extends Odds {
  /** Oldest first. */
  readonly attackers: readonly (Unit | Complex)[];
  readonly target: Unit | Complex;
}

function checkBopperInPlace(table: Table, unit: Unit, target: Unit | Complex): Refusal | null {
  const name = nameOf(unit);
  const { map } = table.scenario;
  if (specOf(table, unit.type).attacks === 'never')
    return refuse('unarmed', '6.1', `${unit.type}s never attack.`);
  if (isInside(table, unit)) return refuse('inside', '2.3', `${name} cannot attack from inside a complex.`);
  if (unit.attacked) return refuse('has-attacked', '8.5', `${name} has already attacked this turn.`);
  if (unit.spent) return refuse('spent', '8.6', `${name} is spent until it starts a turn inside.`);
  if (target.defended) {
    return refuse(
      'was-attacked',
      '8.5',
      `${capital(nameOf(target))} has already been attacked by BOPPERs this turn.`,
    );
  }
  if (!isComplex(target) && flies(table, target.type)) return null;
  if (flies(table, unit.type)) {
    const hidden = !isComplex(target) && cellAt(map, target.hex).terrain === 'woods';
    return hidden ? refuse('woods', '8.6', `Woods hide a ground unit from a ${unit.type}.`) : null;
  }
  const cliff = linkTo(cellAt(map, unit.hex), target.hex)?.cliff;
  return cliff ? refuse('cliff', '8.5', `${name} cannot attack across a cliff.`) : null;
}

/** 8.5, 8.6: all that decides whether a piece may attack a target, but for its program. These facts are public. */
export function checkInPlace(table: Table, attacker: Unit | Complex, target: Unit | Complex): Refusal | null {
  const name = capital(nameOf(attacker));
  if (attacker.side === target.side) return refuse('friendly', '8.5', `${name} cannot attack its own side.`);
  if (!isComplex(target) && isInside(table, target)) {
    return refuse('inside', '2.3', `${nameOf(target)} cannot be attacked inside a complex.`);
  }
  if (distance(attacker.hex, target.hex) > table.scenario.ruleset.combat.range) {
    return refuse('out-of-range', '8.5', `${name} is too far from ${nameOf(target)} to attack it.`);
  }
  if (!isComplex(attacker)) return checkBopperInPlace(table, attacker, target);
  if (isComplex(target)) return refuse('not-a-bopper', '8.5', 'A complex attacks only BOPPERs.');
  return attacker.mayAttack ? null : refuse('has-attacked', '8.5', `${name} has no attack left this turn.`);
}

export function checkAttacker(
  position: Position,
  attacker: Unit | Complex,
  target: Unit | Complex,
): Refusal | null {
  const refusal = checkInPlace(position, attacker, target);
  return refusal || isComplex(attacker) || isComplex(target)
    ? refusal
    : checkProgram(position, attacker, target.type);
}

/** The active side's BOPPERs that stand in range of a target. */
export const boppersBeside = (table: Table, target: Unit | Complex): Unit[] =>
  table.units.filter(
    (unit) =>
      unit.side === table.side && distance(unit.hex, target.hex) <= table.scenario.ruleset.combat.range,
  );

/** The active side's BOPPERs that may join an attack on a target. */
export const attackersOf = (position: Position, target: Unit | Complex): Unit[] =>
  boppersBeside(position, target).filter((unit) => !checkAttacker(position, unit, target));

/** Every piece that the active side does not hold. */
export const enemyPieces = (table: Table): (Unit | Complex)[] =>
  [...table.units, ...table.complexes].filter((piece) => piece.side !== table.side);

function battleOf(position: Position, attackerIds: readonly string[], targetId: string): Battle | Refusal {
  const missing = [...attackerIds, targetId].find((id) => !findPiece(position, id));
  const target = findPiece(position, targetId);
  if (!target || missing !== undefined) return refuse('no-unit', '8.5', `There is no ${missing} on the map.`);
  const attackers = [...position.units, ...position.complexes].filter(({ id }) => attackerIds.includes(id));
  if (attackers.length === 0) return refuse('no-attackers', '8.5', 'An attack needs at least one attacker.');
  if (attackers.length < attackerIds.length)
    return refuse('has-attacked', '8.5', 'Each attacker counts only once.');
  if (attackers.length > 1 && attackers.some(isComplex))
    return refuse('alone', '8.5', 'A complex attacks alone.');
  for (const attacker of attackers) {
    if (attacker.side !== attackers[0]?.side)
      return refuse('not-yours', '8.5', 'All attackers must be of one side.');
    const refusal = checkAttacker(position, attacker, target);
    if (refusal) return refusal;
  }
  const attack = sum(attackers, (attacker) => strengthOf(position, attacker).value);
  const odds = oddsFor(position.scenario.ruleset, attack, strengthOf(position, target).value);
  return isRefusal(odds) ? odds : { ...odds, attackers, target };
}

/** The odds of an attack from where the pieces now stand, in any phase. */
export function attackOdds(
  position: Position,
  attackerIds: readonly string[],
  targetId: string,
): Ruling<Battle> {
  const battle = battleOf(position, attackerIds, targetId);
  return isRefusal(battle) ? fail(battle) : ok(battle);
}

/** The first of those that measure least: the oldest, on a tie. */
const least = <T>(items: readonly T[], measure: (item: T) => number): T =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

function strikeAttackers(
  play: Play,
  boppers: readonly Unit[],
  target: Unit | Complex,
  result: CombatResult,
): void {
  if (boppers.length === 0) return;
  if (result === 'AE')
    destroy(
      play,
      least(boppers, (unit) => specOf(play.state, unit.type).cost),
      'combat',
    );
  if (result === 'AR') for (const unit of boppers) retreat(play, unit, target.hex);
}

export const attack: OrderRule<'attack'> = {
  phases: ['attack'],
  rule: '4.1',
  check(position, order) {
    // Before anything else, so that no refusal can depend on the other side's programs.
    const foreign = order.attackers
      .map((id) => findPiece(position, id))
      .find((piece) => piece && piece.side !== position.side);
    if (foreign)
      return refuse(
        'not-yours',
        '4.1',
        `${capital(nameOf(foreign))} is not ${SIDE_NAMES[position.side]}’s to command.`,
      );
    const battle = battleOf(position, order.attackers, order.target);
    return isRefusal(battle) ? battle : null;
  },
  resolve(play, order) {
    const { state } = play;
    const { attackers, target, results, ...odds } = allowed(battleOf(state, order.attackers, order.target));
    const boppers = attackers.filter((piece): piece is Unit => !isComplex(piece));
    const threat = least(attackers, (piece) => -strengthOf(state, piece).value).hex;
    const roll = nextRoll(state);
    const result = forRoll(results, roll);
    if (!isComplex(target)) for (const unit of boppers) revealProgram(play, unit, target.type);
    emit(play, {
      type: 'Attacked',
      side: state.side,
      by: boppers.length > 0 ? 'boppers' : 'complex',
      attackers: attackers.map(fighterOf),
      target: fighterOf(target),
      ...odds,
      roll,
      result,
    });
    for (const unit of boppers)
      if (flies(state, unit.type)) emit(play, { type: 'Spent', unit: recruitOf(unit) });
    strikeAttackers(play, boppers, target, result);
    if (isComplex(target)) strikeComplex(play, target, result);
    else strike(play, target, result, threat);
  },
};
