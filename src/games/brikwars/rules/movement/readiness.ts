import { refuse, type Refusal } from '../../../../core/result.ts';
import { drivingBrain, hasDriver } from '../crew.ts';
import { has } from '../damage.ts';
import { battleRules, findModel, getModel, isNear, nameOf } from '../lookup.ts';
import { carries, pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';
import { gaitsOf, isAirborne, type Gait } from './gaits.ts';
import { legsOf } from './legs.ts';
import { startOf, type Stride } from './steps.ts';

/** 3.2: its squad has no CB left, and no friend with one is near. */
export function isConfused(state: KnownState, model: Model): boolean {
  const { squad } = pieceOf(state, model.id);
  if (squad === null) return false;
  return !state.models.some((other) => {
    const piece = pieceOf(state, other.id);
    if (other.side !== model.side || !carries(piece, 'CB')) return false;
    return piece.squad === squad || isNear(model, other, battleRules(state).coherency);
  });
}

/** The enemy that it has sworn to destroy, while that one lives. */
export function vendettaOf(state: KnownState, model: Model): Model | undefined {
  const { against } = model.damage.findLast(({ kind }) => kind === 'vendetta') ?? {};
  const target = against === undefined ? undefined : findModel(state, against);
  if (!target || target.side === model.side) return undefined;
  return target.aboard === null ? target : getModel(state, target.aboard);
}

export const isDriven = (state: KnownState, model: Model): boolean =>
  hasDriver(state, model) || drivingBrain(state, model) !== undefined;

/** 7.3: it goes straight on at top speed when its Move phase ends. */
export function isRunaway(state: KnownState, model: Model): boolean {
  if (model.damage.length === 0 || has(model, 'stalled') || has(model, 'flipped')) return false;
  if (!isDriven(state, model)) return isAirborne(state, model);
  return (
    (has(model, 'ranting') || has(model, 'noSteering')) && !has(model, 'lost') && !has(model, 'natureCalls')
  );
}

/** How far and how high it can jump now, in inches. Without all its legs it has only its jets. */
export function leapOf(state: KnownState, model: Model): { distance: number; height: number } | null {
  const { stats } = pieceOf(state, model.id);
  if (stats.kind !== 'robot' || !stats.jump || model.prone || isAirborne(state, model)) return null;
  if (has(model, 'noEngine') || has(model, 'natureCalls') || isRunaway(state, model)) return null;
  // Line 15 of 7.3 names no system when only the jets were left for it to strike.
  if (model.damage.some(({ kind, system }) => kind === 'noMotive' && system === undefined)) return null;
  const legs = stats.systems.findIndex(({ kind }) => kind === 'legs');
  const whole = legsOf(state, model).whole && !model.damage.some(({ system }) => system === legs);
  const leap = whole ? stats.jump : { distance: stats.jetAcceleration, height: stats.jetAcceleration / 2 };
  return leap.distance >= 1 ? leap : null;
}

function whyStayAboard(state: KnownState, model: Model, carrier: Model): string | null {
  if (carrier.trail.length > 0) return 'cannot get out of a vehicle that has moved in this turn';
  const { design } = pieceOf(state, carrier.id);
  const hovers =
    design.kind === 'vehicle'
      ? design.chassis === 'hover'
      : design.kind === 'robot' && design.propulsion?.some(({ kind }) => kind === 'hover');
  return isAirborne(state, carrier) && !hovers && !carries(pieceOf(state, model.id), 'Magnetic Parachute')
    ? 'needs a Magnetic Parachute to leave a flyer'
    : null;
}

/** Why it cannot move now, whoever gives the order. */
export function whyStill(state: KnownState, model: Model): Refusal | null {
  const no = (code: string, rule: string, words: string): Refusal =>
    refuse(code, rule, `${nameOf(state, model.id)} ${words}.`);
  const { kind } = pieceOf(state, model.id).stats;
  if (kind === 'building') return no('immobile', '8.1', 'is a building');
  if (model.moved) return no('moved', '5.2', 'has had its move for this turn');
  if (has(model, 'flipped')) return no('flipped', '7.3', 'is upside down');
  if (has(model, 'lost')) return no('lost', '7.3', 'is asking directions, and loses this turn');
  if (gaitsOf(state, model).length === 0 && !leapOf(state, model))
    return no('immobile', '7.3', 'has nothing left to move it');
  if (kind !== 'trooper') return null;
  if (model.lastRun > 0 && isConfused(state, model))
    return no('confused', '3.2', 'has no CB in its squad, so it moves only every other turn');
  const aboard = model.aboard && whyStayAboard(state, model, getModel(state, model.aboard));
  return aboard ? no('aboard', '7.1.2', aboard) : null;
}

/** Why its player cannot move it now. */
export function whyNoMove(state: KnownState, model: Model): Refusal | null {
  const still = whyStill(state, model);
  if (still || pieceOf(state, model.id).stats.kind === 'trooper') return still;
  const name = nameOf(state, model.id);
  if (!hasDriver(state, model)) {
    return drivingBrain(state, model) === undefined
      ? refuse('no-driver', '7.1.1', `${name} has no driver. A trooper can board it and take the controls.`)
      : refuse('brain', 'RV.4.1', `${name} is driven by its Brain, which follows its program.`);
  }
  if (isRunaway(state, model) && !isOwnersSteer(state, model))
    return refuse('runaway', '7.3', `${name} is out of control, and will go straight on at top speed.`);
  if (vendettaOf(state, model) && !isRunaway(state, model))
    return refuse('vendetta', '7.3', `${name} has sworn a vendetta, and goes after its enemy by itself.`);
  return null;
}

/** 7.3, line 11: the players take turns to point it, and its owner has the odd-numbered turns. */
export const isOwnersSteer = (state: KnownState, model: Model): boolean =>
  has(model, 'noSteering') && !has(model, 'ranting') && state.turn % 2 === 1;

/** A robot that drags itself has no legs to stand on. */
export const canStand = (state: KnownState, model: Model): boolean => legsOf(state, model).stance !== 'drags';

function inchesLeft(state: KnownState, model: Model, { inches, medium }: Gait): number {
  const { action, treeDistance } = battleRules(state);
  if (medium === 'foot') return inches - (model.prone ? action : 0) - (model.aboard === null ? 0 : action);
  if (has(model, 'natureCalls')) return medium === 'air' ? 0 : Math.min(inches, treeDistance);
  return model.prone && canStand(state, model) ? Math.floor(inches / 2) : inches;
}

/** The start of its move in each gait, once it has stood up or got out. */
export const startsOf = (state: KnownState, model: Model): Stride[] =>
  gaitsOf(state, model).map((gait) =>
    startOf(state, model, { ...gait, inches: inchesLeft(state, model, gait) }),
  );

/** 7.3, line 9: such a driver moves only to reach a tree. */
export const servesNature = ({ mover, cell, steps }: Stride): boolean =>
  !has(mover.model, 'natureCalls') || (steps > 0 && cell.links.some(({ to }) => to.terrain === 'woods'));
