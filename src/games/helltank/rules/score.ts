import { enemyOf, type Side } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import type { Hex } from '../../../hex/coords.ts';
import { cellAt } from '../../../hex/grid.ts';
import type { EventOf } from './events.ts';
import { specOf } from './lookup.ts';
import { disabledCount, typeOf, type Piece, type Unit } from './pieces.ts';
import { isInRegion } from './regions.ts';
import { costOf, type Ruleset } from './ruleset.ts';
import type { Scenario } from './scenario.ts';
import type { KnownState, Score } from './state.ts';

/** What a unit would gain for its side by entering the hex that it is shown in (13.6). */
export function gainsAt(state: KnownState, unit: Unit): EventOf<'ObjectiveTaken' | 'CanalCrossed'>[] {
  const { map, sides } = state.scenario;
  const { side, hex } = unit;
  const { mobility } = specOf(state, typeOf(unit));
  const points = objectiveAt(state.scenario, side, hex);
  const scores = points !== 0 && (mobility === 'T' || mobility === 'H') && !state.taken[side].includes(hex);
  const crosses =
    sides[enemyOf(side)].canalPoints !== 0 && !state.crossed[side] && isInRegion(map, 'northeast', hex);
  return [
    ...(crosses ? [{ type: 'CanalCrossed', side, hex } as const] : []),
    ...(scores ? [{ type: 'ObjectiveTaken', side, hex, points } as const] : []),
  ];
}

/** The VPs that a hex is worth to a side. */
export function objectiveAt({ map, sides }: Scenario, side: Side, hex: Hex): number {
  const { place } = cellAt(map, hex);
  const { objectives } = sides[side];
  return (place !== null && Object.hasOwn(objectives, place) && objectives[place]) || 0;
}

/** 13.5: only what was done in play counts. A unit that is face down has not been hit. */
function damagePoints({ victory }: Ruleset, piece: Piece): number {
  if (piece.faceDown) return 0;
  const { damage = 0, disabled = 0 } = piece.wear ?? {};
  return (
    Math.ceil((piece.damage - damage) / victory.damagePerPoint) +
    (disabledCount(piece) - disabled) * victory.disabledWeapon
  );
}

/** 13.5: a side's VPs if the game ended now. They follow from public facts. */
export function scoreOf(state: KnownState, side: Side): Score {
  const { scenario } = state;
  const { ruleset, period } = scenario;
  const { canalPoints, escape } = scenario.sides[side];
  const enemy = enemyOf(side);
  const survivors = [...state.units, ...state.reserves, ...state.departures.map(({ unit }) => unit)];
  const departed = state.departures.filter(({ unit }) => unit.side === side);
  const parts = {
    destroyed: sum(state.losses, (loss) => (loss.side === enemy ? costOf(ruleset, period, loss.type) : 0)),
    damage: sum(survivors, (piece) => (piece.side === enemy ? damagePoints(ruleset, piece) : 0)),
    objectives: sum(state.taken[side], (hex) => objectiveAt(scenario, side, hex)),
    canal: state.crossed[enemy] ? 0 : canalPoints,
    recon: sum(departed, ({ recon }) => (recon ? (scenario.recon?.points ?? 0) : 0)),
    escapes: sum(departed, ({ unit, edge }) =>
      unit.type === 'helltank' && edge === escape?.edge ? escape.points : 0,
    ),
  };
  return { ...parts, total: sum(Object.values(parts), (points) => points) };
}
