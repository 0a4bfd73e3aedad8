import { best } from '../../../core/best.ts';
import { has } from './damage.ts';
import type { Cabin } from './design/design.ts';
import type { Program } from './design/program.ts';
import type { TrooperStats } from './design/stat-types.ts';
import { meanOf, type Dice } from './dice.ts';
import { findStructure, ridersOf } from './lookup.ts';
import { pieceOf, type Piece } from './roster.ts';
import type { KnownState, Model } from './state.ts';

/** The pilot that it was bought with, while he lives. */
export function pilotOf(state: KnownState, model: Model): TrooperStats | null {
  const { stats } = pieceOf(state, model.id);
  return stats.kind === 'trooper' || has(model, 'driverDead') || has(model, 'crewDead') ? null : stats.pilot;
}

/** Everyone who can work a machine: its pilot and gunners, and then its riders or the troopers in its rooms. */
export function crewOf(state: KnownState, model: Model): TrooperStats[] {
  const { stats } = pieceOf(state, model.id);
  if (stats.kind === 'trooper') return [stats];
  const rooms = stats.kind === 'building' ? findStructure(state, model.id)?.rooms : undefined;
  const others = rooms
    ? state.models.filter(({ side, hex }) => side === model.side && rooms.includes(hex))
    : ridersOf(state, model.id);
  return [
    pilotOf(state, model),
    ...(has(model, 'crewDead') ? [] : stats.gunners),
    ...others.map(({ id }) => pieceOf(state, id).stats),
  ].filter((each) => each?.kind === 'trooper');
}

/** A rider takes an empty driver's seat. Gunners stay at their guns. */
export const hasDriver = (state: KnownState, model: Model): boolean =>
  pilotOf(state, model) !== null || state.models.some(({ aboard }) => aboard === model.id);

export const crewSkill = (state: KnownState, model: Model): Dice | undefined =>
  best(crewOf(state, model), ({ skill }) => meanOf(skill))?.skill;

/** The places of its working Brains in the design's list. What kills a crew or a driver does the same to a Brain. */
export function brainsOf(state: KnownState, model: Model): number[] {
  const { brains, stats } = pieceOf(state, model.id);
  if (brains.length === 0 || has(model, 'crewDead')) return [];
  const lostDriver = has(model, 'driverDead') && stats.kind !== 'trooper' && !stats.pilot;
  const dead = lostDriver ? brains.findIndex(({ drives }) => drives) : -1;
  return [...brains.keys()].filter((brain) => brain !== dead);
}

export const drivingBrain = (state: KnownState, model: Model): number | undefined =>
  brainsOf(state, model).find((brain) => pieceOf(state, model.id).brains[brain]?.drives);

/** The Skill of whoever steers it: its crew's best, or else its driving Brain's. */
export const driverSkill = (state: KnownState, model: Model): Dice | undefined =>
  crewSkill(state, model) ?? pieceOf(state, model.id).brains[drivingBrain(state, model) ?? -1]?.skill;

/** The program in force for each Brain in the design's list. */
export const programsOf = (state: KnownState, model: Model): readonly Program[] =>
  model.programs ?? pieceOf(state, model.id).brains.map(({ program = [] }) => program);

export const cabinOf = ({ design }: Piece): Cabin =>
  design.kind === 'vehicle' || design.kind === 'robot' ? (design.cabin ?? 'closed') : 'closed';

/** How many more troopers it can take, counting an empty driver's seat. */
export function freePlaces(state: KnownState, model: Model): number {
  const { design } = pieceOf(state, model.id);
  if ((design.kind !== 'vehicle' && design.kind !== 'robot') || has(model, 'flipped')) return 0;
  const seats = (design.kind === 'vehicle' ? (design.riders ?? 0) : 0) + (pilotOf(state, model) ? 0 : 1);
  return seats - ridersOf(state, model.id).length;
}
