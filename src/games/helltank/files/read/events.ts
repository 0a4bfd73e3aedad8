import { SIDES, type Side } from '../../../../core/sides.ts';
import {
  code,
  each,
  list,
  nullable,
  optional,
  struct,
  union,
  type Fields,
  type Schema,
} from '../../../../files/schema.ts';
import { amount, flag, hex, name as id, number, roll, seed, side } from '../../../../files/values.ts';
import { MODIFIER_CAUSES, type GameEvent, type Modifier } from '../../rules/events.ts';
import type { Arrival, Mine, Piece, Reserve, Unit, UnitRef, Weapon } from '../../rules/pieces.ts';
import { COMBAT_ROWS, ROUNDS } from '../../rules/ruleset.ts';
import {
  OUTCOME_REASONS,
  VICTORY_LEVELS,
  type DepotTank,
  type Firer,
  type Loss,
  type Outcome,
  type Pause,
  type Score,
} from '../../rules/state.ts';
import { edge, mineRound, region, unitType, weaponKind } from './values.ts';

const hexes = list(hex);
const rolls = list(roll);
const ref = struct<UnitRef>({ id, side, type: nullable(unitType) });

// A record holds every secret, so a unit's type and its weapons' kinds are never null here.
const piece: Fields<Piece> = {
  id,
  side,
  type: (value) => unitType(value),
  faceDown: flag,
  weapons: list(
    struct<Weapon>({ kind: (value) => weaponKind(value), ...each(['revealed', 'used', 'disabled'], flag) }),
  ),
  ...each(['executed', 'evading', 'fired'], flag),
  ...each(['ticks', 'damage'], amount),
  wear: nullable(
    struct<NonNullable<Piece['wear']>>({ damage: amount, disabled: amount, allowance: nullable(amount) }),
  ),
  scouted: flag,
};
const unit = struct<Unit>({ ...piece, hex });
const arrival = struct<Arrival>({
  turn: amount,
  early: flag,
  edge: nullable(edge),
  region,
  near: nullable(struct<NonNullable<Arrival['near']>>({ hexes, radius: amount })),
});
const firer = struct<Firer>({ side, type: nullable(unitType), hex, row: code(COMBAT_ROWS) });
const score = struct<Score>(
  each(['destroyed', 'damage', 'objectives', 'canal', 'recon', 'escapes', 'total'], amount),
);

export const event: Schema<GameEvent> = union<GameEvent, 'type'>('type', {
  DepotRolled: {
    side,
    tanks: list(struct<DepotTank>({ rolls, ...each(['disabled', 'damage', 'allowance'], amount) })),
  },
  ForceBought: { side, units: list(struct<Reserve>({ ...piece, arrival })), draws: amount },
  PhaseBegan: { phase: code(['purchase', 'deploy']), side },
  Deployed: { unit },
  DeploymentDone: { side, units: list(unit) },
  MineLaid: {
    side,
    round: mineRound,
    mine: struct<Mine>({ side, round: mineRound, hex, triggers: nullable(list(unitType)) }),
  },
  MineLifted: { side, hex },

  TurnBegan: { turn: amount },
  ReinforcementsRolled: { side, roll: nullable(roll), bonus: amount, called: flag },
  InitiativeRolled: { rolls: list(struct<Readonly<Record<Side, number>>>(each(SIDES, roll))), winner: side },
  PlayPassed: { side },
  ExecutionBegan: { side, id },
  ExecutionEnded: { side, id },
  Evaded: { unit: ref, hex: nullable(hex) },

  Entered: { unit, edge, final: flag },
  Moved: { unit: ref, from: hex, path: hexes, ticks: amount, final: flag },
  TurnedUp: { unit },
  ObjectiveTaken: { side, hex, points: amount },
  CanalCrossed: { side, hex },
  Exited: { unit: ref, hex, edge, recon: flag, back: nullable(arrival) },
  Paused: {
    side,
    pause: union<Pause, 'kind'>('kind', {
      opFire: { rest: hexes },
      evade: { side, firer, targets: list(id) },
    }),
  },
  Resumed: { side },

  Fired: {
    unit: ref,
    from: hex,
    weapon: amount,
    kind: weaponKind,
    round: nullable(code(ROUNDS)),
    hex: nullable(hex),
    mode: code(['fire', 'opFire', 'bonus']),
    reveals: flag,
  },
  MineFired: { side, round: mineRound, from: hex, hex },
  ShotResolved: {
    firer,
    target: ref,
    hex,
    needs: nullable(number),
    modifiers: list(struct<Modifier>({ cause: code(MODIFIER_CAUSES), value: number })),
    roll: nullable(roll),
    hit: flag,
  },
  Damaged: { unit: ref, hex, points: amount, rolls, disabled: rolls, critical: nullable(rolls) },
  Destroyed: {
    loss: struct<Loss>({ id, side, type: unitType, cause: code(['enemy', 'friend', 'exit']) }),
    hex,
  },

  GameEnded: {
    outcome: struct<Outcome>({
      winner: nullable(side),
      level: nullable(code(VICTORY_LEVELS)),
      reason: code(OUTCOME_REASONS),
      scores: struct<Outcome['scores']>(each(SIDES, score)),
    }),
  },
  Reseeded: { seed, dice: optional(rolls) },
});
