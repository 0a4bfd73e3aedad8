import { bySide, enemyOf, SIDES, type Side } from '../../../core/sides.ts';
import { unitsOf } from './lookup.ts';
import { disabledCount, type Piece, type Reserve } from './pieces.ts';
import { placeHexes } from './regions.ts';
import { emit, type OrderRule, type Resolution } from './resolution.ts';
import type { Ruleset } from './ruleset.ts';
import type { Group, Scenario } from './scenario.ts';
import { scoreOf } from './score.ts';
import {
  activeSide,
  PHASES,
  VICTORY_LEVELS,
  type Departure,
  type KnownState,
  type Outcome,
} from './state.ts';

type Verdict = Pick<Outcome, 'winner' | 'level'>;

const DRAW: Verdict = { winner: null, level: null };

/** 13.5: any points to none count as the highest level, and none to none is a draw. */
export function verdictOnPoints({ victory }: Ruleset, points: Readonly<Record<Side, number>>): Verdict {
  const winner = points.rust > points.cobalt ? 'rust' : 'cobalt';
  const level = VICTORY_LEVELS.findLast((each) => points[winner] >= points[enemyOf(winner)] * victory[each]);
  return level && points.rust !== points.cobalt ? { winner, level } : DRAW;
}

const escapedHelltank = (state: KnownState, side: Side): Departure | undefined =>
  state.departures.find(({ unit }) => unit.side === side && unit.type === 'helltank');

/** Who would win if the game ended now. */
export function verdictOf(state: KnownState): Verdict {
  const { victory, map, ruleset } = state.scenario;
  if (victory.kind === 'points')
    return verdictOnPoints(
      ruleset,
      bySide((side) => scoreOf(state, side).total),
    );
  const [won, lost] = [
    { winner: victory.side, level: null },
    { winner: enemyOf(victory.side), level: null },
  ];
  if (victory.kind === 'hold')
    return unitsOf(state, victory.side).some(({ hex }) => placeHexes(map, victory.place).includes(hex))
      ? won
      : lost;
  const { unit, edge } = escapedHelltank(state, victory.side) ?? {};
  if (!unit || edge !== victory.edge) return lost;
  return unit.weapons.length - disabledCount(unit) >= victory.weapons && unit.damage <= victory.damage
    ? won
    : DRAW;
}

export function endGame(
  resolution: Resolution,
  reason: Outcome['reason'],
  verdict: Verdict = verdictOf(resolution.state),
): void {
  emit(resolution, {
    type: 'GameEnded',
    outcome: { ...verdict, reason, scores: bySide((side) => scoreOf(resolution.state, side)) },
  });
}

const comesInTime = ({ scenario }: KnownState, { arrival }: Reserve): boolean =>
  arrival.turn <= (scenario.lastTurn ?? Infinity);

/** A side of a prepared position that never had a unit has not been wiped out. */
function isWipedOut(state: KnownState, side: Side): boolean {
  const own = (piece: { readonly side: Side }): boolean => piece.side === side;
  const hadUnits =
    state.losses.some(own) || state.departures.some(({ unit }) => own(unit)) || state.reserves.some(own);
  return (
    hadUnits &&
    !state.units.some(own) &&
    !state.reserves.some((reserve) => own(reserve) && comesInTime(state, reserve))
  );
}

/** 13.7 */
function reconCanScore(state: KnownState): boolean {
  const { recon, lastTurn } = state.scenario;
  if (!recon) return false;
  const timeForNew = state.turn + recon.turnsAway < (lastTurn ?? Infinity);
  return (
    state.units.some(({ scouted }) => scouted || timeForNew) ||
    state.reserves.some((reserve) => comesInTime(state, reserve))
  );
}

/** 13.6: a game goes on until the reinforcements that are rolled for have entered. */
const awaitsReinforcements = (state: KnownState): boolean =>
  SIDES.some(
    (side) =>
      rollsForReinforcements(state.scenario, side) &&
      (!state.reinforced[side] ||
        state.reserves.some((reserve) => reserve.side === side && reserve.arrival.early)),
  );

export const rollsForReinforcements = ({ sides }: Scenario, side: Side): Group | undefined =>
  sides[side].groups.find(({ earlyOn }) => earlyOn !== null);

/** Why the game ends now, before its last turn is out; or null. */
export function earlyEnd(state: KnownState): Outcome['reason'] | null {
  const { victory } = state.scenario;
  if (victory.kind === 'breakthrough') {
    const runs = (piece: Piece): boolean => piece.side === victory.side && piece.type === 'helltank';
    if (escapedHelltank(state, victory.side)?.edge === victory.edge) return 'escaped';
    return state.units.some(runs) || state.reserves.some(runs) ? null : 'stopped';
  }
  if (awaitsReinforcements(state)) return null;
  const nothingLeft =
    state.units.length === 0 && !state.reserves.some((reserve) => comesInTime(state, reserve));
  return nothingLeft || (SIDES.some((side) => isWipedOut(state, side)) && !reconCanScore(state))
    ? 'eliminated'
    : null;
}

export const concede: OrderRule<'concede'> = {
  phases: PHASES,
  check: () => null,
  resolve(resolution, order) {
    const side = order.side ?? activeSide(resolution.state) ?? resolution.state.side;
    endGame(resolution, 'conceded', { winner: enemyOf(side), level: null });
  },
};
