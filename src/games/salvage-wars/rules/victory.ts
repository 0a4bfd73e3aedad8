import { bySide, enemyOf, SIDES, type Side } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import { complexesOf, findComplex, homeOf, specOf, unitsOf } from './lookup.ts';
import { homeId } from './pieces.ts';
import { emit, type OrderRule, type Resolution } from './resolution.ts';
import { occupierOf } from './scrapyards.ts';
import { SETUP_PHASES, TURN_PHASES, type Outcome, type PublicState, type Score } from './state.ts';

/** A side's RPs in stocks, bins and open jobs. */
export const rpOf = (state: PublicState, side: Side): number =>
  sum(complexesOf(state, side), (complex) => complex.rp + sum(complex.jobs, (job) => job.rpPaid)) +
  sum(unitsOf(state, side), (unit) => unit.rp);

/** 9.3, 9.4: the score as it would stand if the game ended now. */
export function scoreOf(state: PublicState, side: Side): Score {
  const { ruleset, sides } = state.scenario;
  const units = unitsOf(state, side);
  const occupies = (hex: string): boolean => occupierOf(state, hex) === side;
  const parts = {
    boppers: sum(units, (unit) => specOf(state, unit.type).cost),
    rp: rpOf(state, side),
    damage: (findComplex(state, homeId(enemyOf(side)))?.damage ?? 0) * ruleset.score.damage,
    neutral: findComplex(state, 'neutral')?.side === side ? ruleset.score.neutral : 0,
    starting: sides[side].startingScore,
    objectives: sum(Object.entries(sides[side].objectives), ([hex, points]) => (occupies(hex) ? points : 0)),
    salvage: state.salvaged[side] * sides[side].scorePerRp,
  };
  return { ...parts, total: sum(Object.values(parts), (points) => points) };
}

function endGame(resolution: Resolution, reason: Outcome['reason'], winner: Side | null): void {
  emit(resolution, {
    type: 'GameEnded',
    outcome: { winner, reason, scores: bySide((side) => scoreOf(resolution.state, side)) },
  });
}

function leader(state: PublicState): Side | null {
  const lead = scoreOf(state, 'rust').total - scoreOf(state, 'cobalt').total;
  if (lead === 0) return null;
  return lead > 0 ? 'rust' : 'cobalt';
}

function isDestroyed(state: PublicState, side: Side): boolean {
  const { grade, damage } = homeOf(state, side);
  return damage >= (state.scenario.ruleset.complexes[grade].destroyedAt ?? Infinity);
}

const isExhausted = (state: PublicState, side: Side): boolean =>
  unitsOf(state, side).length === 0 &&
  complexesOf(state, side).every(({ rp, jobs, bay }) => rp === 0 && jobs.length === 0 && bay.length === 0);

/** 9.1, 9.3: records the damage, and ends the game if it is over. */
export function endGameTurn(resolution: Resolution): void {
  const { state } = resolution;
  const { lastTurn, timeWinner } = state.scenario;
  for (const side of SIDES) {
    const { id, damage, pendingDamage } = homeOf(state, side);
    if (pendingDamage > 0)
      emit(resolution, { type: 'DamageRecorded', side, complex: id, damage: damage + pendingDamage });
  }
  const standing = SIDES.filter((side) => !isDestroyed(state, side));
  if (standing.length < SIDES.length) endGame(resolution, 'destroyed', standing[0] ?? null);
  else if (lastTurn !== null && state.turn >= lastTurn)
    endGame(resolution, 'time', timeWinner ?? leader(state));
  else if (SIDES.every((side) => isExhausted(state, side))) endGame(resolution, 'exhausted', leader(state));
}

export const concede: OrderRule<'concede'> = {
  phases: [...SETUP_PHASES, ...TURN_PHASES],
  rule: '9.5',
  check: () => null,
  resolve: (resolution, { side }) => endGame(resolution, 'conceded', enemyOf(side ?? resolution.state.side)),
};
