import { best } from '../../../../core/best.ts';
import { pilotOf } from '../crew.ts';
import { has, type DamageKind } from '../damage.ts';
import type { SystemStats } from '../design/stat-types.ts';
import { groundAt } from '../field.ts';
import { battleRules, ridersOf } from '../lookup.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';
import { legsOf } from './legs.ts';

export type Medium = 'foot' | 'ground' | 'water' | 'air';

/** One way in which a model can get about, as it is now. */
export interface Gait {
  readonly medium: Medium;
  /** What it may spend. */
  readonly inches: number;
  /** The most hexes, which is all that a robot's acceleration limits. */
  readonly hexes: number;
  /** The hexes between 60° turns, or 0 if it turns freely. */
  readonly turnEvery: number;
  readonly reverse: boolean;
  /** Its place in a robot's `systems`. */
  readonly system: number | null;
}

/** The `turnEvery` of a vehicle with no controls. */
export const NEVER = 1_000_000;

/** Trains need track, which is left to the real table. */
const MEDIA: Readonly<Record<SystemStats['kind'], Medium | null>> = {
  ground: 'ground',
  treaded: 'ground',
  legs: 'ground',
  boat: 'water',
  submarine: 'water',
  train: null,
  flyer: 'air',
  hover: 'air',
};

/** It ignores damage to the parts that drive it. */
function builtGaits(state: KnownState, model: Model): Gait[] {
  const { stats, design } = pieceOf(state, model.id);
  const plain = { hexes: NEVER, turnEvery: 0, reverse: false, system: null };
  if (stats.kind === 'trooper') return [{ ...plain, medium: 'foot', inches: stats.move }];
  if (stats.kind === 'vehicle' && design.kind === 'vehicle') {
    const { ridersPerPenalty, riderPenalty } = state.scenario.ruleset.vehicle;
    const riders = Math.max(0, ridersOf(state, model.id).length - (pilotOf(state, model) ? 0 : 1));
    const inches = Math.max(0, stats.emptyMove - Math.ceil(riders / ridersPerPenalty) * riderPenalty);
    const medium = design.chassis === 'ground' ? 'ground' : 'air';
    return [{ ...plain, medium, inches, turnEvery: design.noControls ? NEVER : 0 }];
  }
  if (stats.kind !== 'robot') return [];
  return stats.systems.flatMap(({ kind, move, acceleration, turnsInPlace, class: classNumber }, system) => {
    const medium = MEDIA[kind];
    const inches = kind === 'legs' ? legsOf(state, model).inches : move;
    if (!medium || inches <= 0) return [];
    const turnEvery = turnsInPlace ? 0 : classNumber;
    return [{ medium, inches, hexes: model.lastRun + acceleration, turnEvery, reverse: false, system }];
  });
}

function asDamaged(state: KnownState, model: Model, gait: Gait): Gait[] {
  const suffers = (kind: DamageKind): boolean =>
    model.damage.some((each) => each.kind === kind && (each.system ?? gait.system) === gait.system);
  const flies = gait.medium === 'air';
  if (flies && has(model, 'stalled') && !has(model, 'grounded'))
    return [{ ...gait, inches: Math.floor(gait.inches / 2) }];
  if (has(model, 'noEngine') || suffers('noMotive')) return [];
  const taxis = flies && (has(model, 'grounded') || suffers('reversing'));
  const speed = taxis ? Math.min(gait.inches, battleRules(state).taxi) : gait.inches;
  const reverse = suffers('reversing');
  const inches = Math.floor(speed / (reverse ? 2 : 1) / (suffers('halfSpeed') ? 2 : 1));
  return [{ ...gait, medium: taxis ? 'ground' : gait.medium, inches, reverse }];
}

const remembered = new WeakMap<Model, readonly Gait[]>();

/** Its working ways of moving, whoever drives it. A machine that can fly stays in the air. */
export function gaitsOf(state: KnownState, model: Model): readonly Gait[] {
  let gaits = remembered.get(model);
  if (gaits) return gaits;
  const built = builtGaits(state, model);
  gaits = model.damage.length === 0 ? built : built.flatMap((gait) => asDamaged(state, model, gait));
  if (gaits.some(({ medium }) => medium === 'air')) gaits = gaits.filter(({ medium }) => medium === 'air');
  // A vehicle's speed also depends on its riders, who are other models.
  if (pieceOf(state, model.id).stats.kind !== 'vehicle') remembered.set(model, gaits);
  return gaits;
}

/** The one that it would use at top speed, and that a Ker-Pow roll strikes. */
export const mainGait = (state: KnownState, model: Model): Gait | undefined =>
  best(gaitsOf(state, model), ({ inches }) => inches);

/** A flyer whose driver has stepped out is on the ground, if it found a clear hex. */
export function isAirborne(state: KnownState, model: Model): boolean {
  if (gaitsOf(state, model)[0]?.medium !== 'air') return false;
  return !(has(model, 'natureCalls') && groundAt(state, model.hex) === 'clear');
}
