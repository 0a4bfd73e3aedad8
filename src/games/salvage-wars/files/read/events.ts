import { SIDES, type Side } from '../../../../core/sides.ts';
import {
  code,
  each,
  list,
  nullable,
  optional,
  struct,
  union,
  type Schema,
} from '../../../../files/schema.ts';
import { amount, flag, hex, name as id, number, roll, seed, side } from '../../../../files/values.ts';
import type { Combatant, GameEvent } from '../../rules/events.ts';
import {
  COMPLEX_GRADES,
  MISSILE_KINDS,
  UNIT_TYPES,
  type Chit,
  type Missile,
  type Salvage,
  type UnitRef,
  type Work,
  type Wreck,
} from '../../rules/pieces.ts';
import { COMBAT_RESULTS } from '../../rules/ruleset.ts';
import { SETUP_PHASES, TURN_PHASES, type Force, type Outcome, type Score } from '../../rules/state.ts';
import {
  complexId as complex,
  grade,
  missileSupply as missiles,
  programmedType,
  programs,
  unitType,
} from './values.ts';

const path = list(hex);
const unit = struct<UnitRef>({ id, side, type: unitType });
const wreckFields = { id, type: unitType, side: nullable(side) };
const wreck = struct<Wreck>({ kind: code(['wreck']), ...wreckFields });
const chit = struct<Chit>({ kind: code(['chit']), id, grade });
const item = union<Salvage, 'kind'>('kind', { wreck: wreckFields, chit: { id, grade } });
const work = union<Work, 'kind'>('kind', {
  build: { type: unitType },
  process: { item },
  missiles: { missiles },
});
const force = struct<Force>({ units: list(unitType), missiles: optional(missiles) });
const missile = struct<Missile>({ id, side, kind: code(MISSILE_KINDS), from: complex, target: id, hex });
const fighter = struct<Combatant>({
  id,
  side: nullable(side),
  type: code([...UNIT_TYPES, 'complex', ...MISSILE_KINDS]),
  hex,
});
const score = struct<Score>(
  each(['boppers', 'rp', 'damage', 'neutral', 'starting', 'objectives', 'salvage', 'total'], number),
);
const outcome = struct<Outcome>({
  winner: nullable(side),
  reason: code(['destroyed', 'time', 'exhausted', 'conceded']),
  scores: struct<Outcome['scores']>(each(SIDES, score)),
});
const grant = struct<Extract<GameEvent, { type: 'TurnBegan' }>['complexes'][number]>({
  id: complex,
  bp: amount,
  launches: amount,
});
const atJob = { side, complex, job: id };
const spot = { hex, bay: nullable(complex) };
const program = { side, unitType: programmedType, target: unitType };

export const event: Schema<GameEvent> = union<GameEvent, 'type'>('type', {
  RolledOff: {
    purpose: code(['chits', 'first']),
    rolls: list(struct<Record<Side, number>>(each(SIDES, roll))),
    winner: side,
  },
  ChitDrawn: { side, grade },
  ChitPlaced: { side, hex, grade },
  EdgeChosen: { side, north: side },
  ForceBought: { side, force, programs },
  ForcesRevealed: { forces: struct<Record<Side, Force>>(each(SIDES, force)), units: list(unit) },
  BcpcPlaced: { side, grade: code(COMPLEX_GRADES), hex, rp: amount, missiles },
  NeutralPlaced: { hex },
  Deployed: { unit, hex },
  PlayPassed: { side },
  PhaseBegan: { phase: code([...SETUP_PHASES, ...TURN_PHASES, 'over']) },
  TurnBegan: { turn: amount, side, complexes: list(grant) },
  ScrapyardsPaid: { side, complex, hexes: list(hex), rp: amount },
  Rearmed: { unit, hex },
  JobOpened: { ...atJob, work },
  JobPaid: { ...atJob, work, bp: amount, rp: amount },
  JobCancelled: { ...atJob, work, rp: amount },
  Built: { ...atJob, unit, hex },
  MissilesMade: { ...atJob, missiles },
  Processed: { ...atJob, item, roll, rp: amount },
  Reprogrammed: program,
  ProgramRevealed: program,
  Moved: { unit, from: hex, path, mpSpent: amount, roadOnly: flag, halted: flag },
  PickedUp: { unit, hex, chit, loose: flag },
  SiteDepleted: { side, hex, roll, from: grade, to: nullable(grade) },
  Towed: { unit, hex, wreck },
  PutDown: { unit, item, ...spot },
  RpLoaded: { unit, complex, rp: amount },
  RpUnloaded: { unit, complex, rp: amount },
  MissileLaunched: { missile, target: fighter, built: flag },
  MissileFlew: { missile, path },
  MissileLost: { missile, reason: code(['gone', 'inside', 'range', 'odds']) },
  Attacked: {
    side,
    by: code(['boppers', 'complex', 'missile']),
    attackers: list(fighter),
    target: fighter,
    attack: number,
    defence: number,
    column: amount,
    roll,
    result: code(COMBAT_RESULTS),
  },
  Spent: { unit },
  Retreated: { unit, from: hex, to: hex },
  Destroyed: {
    unit,
    ...spot,
    cause: code(['combat', 'cornered', 'scrapped', 'captured']),
    wreck,
    rp: amount,
  },
  Damaged: { side, complex, hex, damage: amount },
  DamageRecorded: { side, complex, damage: amount },
  Captured: { side, complex, hex, from: nullable(side) },
  GameEnded: { outcome },
  Reseeded: { seed },
});
