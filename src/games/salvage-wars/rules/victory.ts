import { bySide, enemyOf, SIDES, type Side } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import { complexesOf, findComplex, flies, homeOf, specOf, unitsOf } from './lookup.ts';
import { homeId } from './pieces.ts';
import { emit, type OrderRule, type Play } from './play.ts';
import { SETUP_PHASES, TURN_PHASES, type Outcome, type Score, type Table } from './state.ts';

/** A side's RPs in stocks, bins and open jobs. */
export const rpOf = (table: Table, side: Side): number =>
  sum(complexesOf(table, side), (complex) => complex.rp + sum(complex.jobs, (job) => job.rpPaid)) +
  sum(unitsOf(table, side), (unit) => unit.rp);

/** 9.3, 9.4: the score as it would stand if the game ended now. */
export function scoreOf(table: Table, side: Side): Score {
  const { ruleset, sides } = table.scenario;
  const units = unitsOf(table, side);
  const occupies = (hex: string): boolean =>
    units.some((unit) => unit.hex === hex && !flies(table, unit.type));
  const parts = {
    boppers: sum(units, (unit) => specOf(table, unit.type).cost),
    rp: rpOf(table, side),
    damage: (findComplex(table, homeId(enemyOf(side)))?.damage ?? 0) * ruleset.score.damage,
    neutral: findComplex(table, 'neutral')?.side === side ? ruleset.score.neutral : 0,
    starting: sides[side].startingScore,
    objectives: sum(Object.entries(sides[side].objectives), ([hex, points]) => (occupies(hex) ? points : 0)),
    salvage: table.salvaged[side] * sides[side].scorePerRp,
  };
  return { ...parts, total: sum(Object.values(parts), (points) => points) };
}

function endGame(play: Play, reason: Outcome['reason'], winner: Side | null): void {
  emit(play, {
    type: 'GameEnded',
    outcome: { winner, reason, scores: bySide((side) => scoreOf(play.state, side)) },
  });
}

function leader(table: Table): Side | null {
  const lead = scoreOf(table, 'rust').total - scoreOf(table, 'cobalt').total;
  if (lead === 0) return null;
  return lead > 0 ? 'rust' : 'cobalt';
}

function isDestroyed(table: Table, side: Side): boolean {
  const { grade, damage } = homeOf(table, side);
  return damage >= (table.scenario.ruleset.complexes[grade].destroyedAt ?? Infinity);
}

const isExhausted = (table: Table, side: Side): boolean =>
  unitsOf(table, side).length === 0 &&
  complexesOf(table, side).every(({ rp, jobs, bay }) => rp === 0 && jobs.length === 0 && bay.length === 0);

/** 9.1, 9.3: records the damage, and ends the game if it is over. */
export function endGameTurn(play: Play): void {
  const { state } = play;
  const { lastTurn, timeWinner } = state.scenario;
  for (const side of SIDES) {
    const { id, damage, pendingDamage } = homeOf(state, side);
    if (pendingDamage > 0)
      emit(play, { type: 'DamageRecorded', side, complex: id, damage: damage + pendingDamage });
  }
  const standing = SIDES.filter((side) => !isDestroyed(state, side));
  if (standing.length < SIDES.length) endGame(play, 'destroyed', standing[0] ?? null);
  else if (lastTurn !== null && state.turn >= lastTurn) endGame(play, 'time', timeWinner ?? leader(state));
  else if (SIDES.every((side) => isExhausted(state, side))) endGame(play, 'exhausted', leader(state));
}

export const concede: OrderRule<'concede'> = {
  phases: [...SETUP_PHASES, ...TURN_PHASES],
  rule: '9.5',
  check: () => null,
  resolve: (play) => endGame(play, 'conceded', enemyOf(play.state.side)),
};
