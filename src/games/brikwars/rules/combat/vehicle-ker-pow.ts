import { best } from '../../../../core/best.ts';
import { stepFrom } from '../../../../hex/coords.ts';
import { cabinOf } from '../crew.ts';
import { has, type Damage, type DamageKind } from '../damage.ts';
import { diceOf } from '../dice.ts';
import {
  kerPowLine,
  VEHICLE_KER_POW,
  type KerPowTable,
  type LimbResult,
  type VehicleResult,
} from '../ker-pow.ts';
import { battleRules, findModel, getModel, ridersOf } from '../lookup.ts';
import { isAirborne, mainGait } from '../movement/gaits.ts';
import { setDown } from '../movement/landing.ts';
import { emit, isAllOnes, roll, type Resolution } from '../resolution.ts';
import { pieceOf } from '../roster.ts';
import { nextTurnOf, type Model } from '../state.ts';
import { blowUp, destroy, killDriver, setOff, throwClear } from './wrecks.ts';

export const afflict = (resolution: Resolution, { id }: Model, damage: Damage): void =>
  emit(resolution, { type: 'Damaged', model: id, damage });

export function rollKerPow<Id extends VehicleResult | LimbResult>(
  resolution: Resolution,
  table: KerPowTable<Id>,
  about: { model: string; margin: number; limb?: number },
): Id {
  const die = roll(resolution, { faces: [table.die], plus: 0 });
  const result = kerPowLine(table, die.total, about.margin).id;
  emit(resolution, { type: 'KerPow', ...about, roll: die, result });
  return result;
}

/** The weapons that can fall off it, or off one limb, with their numbers. */
export const fittedTo = (
  { state }: Resolution,
  model: Model,
  limb?: number,
): { weapon: number; cost: number }[] =>
  pieceOf(state, model.id).arms.flatMap((arm, weapon) =>
    arm.natural || model.lost.includes(weapon) || (limb !== undefined && arm.limb !== limb)
      ? []
      : [{ weapon, cost: arm.cost }],
  );

/** The defender gives up his cheapest weapon, and the attacker takes the dearest. */
function dropWeapon(resolution: Resolution, model: Model, dearest: boolean, by: string | null): void {
  const { state } = resolution;
  const { weapon } = best(fittedTo(resolution, model), ({ cost }) => (dearest ? cost : -cost)) ?? {};
  if (weapon === undefined) return;
  emit(resolution, { type: 'WeaponLost', model: model.id, weapon, cause: 'fellOff' });
  if (!pieceOf(state, model.id).arms[weapon]?.explosive) return;
  const fuse = roll(resolution, diceOf(battleRules(state).fallenFuse));
  emit(resolution, { type: 'Tested', model: model.id, test: 'fuse', roll: fuse, passed: !isAllOnes(fuse) });
  if (isAllOnes(fuse)) setOff(resolution, model, weapon, by);
}

/** Lines 12, 13, 15 and 16. A robot loses only the system that it is using, and a flyer that loses its last one stalls. */
function cripple(resolution: Resolution, model: Model, kind: DamageKind): void {
  const { state } = resolution;
  const system = kind === 'noEngine' ? null : (mainGait(state, model)?.system ?? null);
  const wasAloft = isAirborne(state, model);
  afflict(resolution, model, { kind, ...(system !== null && { system }) });
  if (wasAloft && !isAirborne(state, getModel(state, model.id)))
    afflict(resolution, model, { kind: 'stalled', until: nextTurnOf(state, model.side) });
}

function flip(resolution: Resolution, model: Model, by: string | null): void {
  const { state } = resolution;
  if (isAirborne(state, model)) return blowUp(resolution, model.id, 'crashed', by);
  const speed = mainGait(state, model)?.inches ?? 0;
  let aim = model.hex;
  for (let n = 0; n < speed; n++) aim = stepFrom(aim, model.facing) ?? aim;
  killDriver(resolution, model);
  const isOpen = cabinOf(pieceOf(state, model.id)) === 'open';
  for (const rider of ridersOf(state, model.id)) {
    if (isOpen) throwClear(resolution, rider, aim);
    else destroy(resolution, rider.id, 'killed');
  }
  afflict(resolution, model, { kind: 'crewDead' });
  if (!has(model, 'flipped')) afflict(resolution, model, { kind: 'flipped' });
}

type Effect = (resolution: Resolution, model: Model, by: string | null) => void;

const lasting =
  (kind: DamageKind): Effect =>
  (resolution, model) => {
    if (kind === 'bruised' || !has(model, kind)) afflict(resolution, model, { kind });
  };

const forOneTurn =
  (kind: DamageKind): Effect =>
  (resolution, model) =>
    afflict(resolution, model, { kind, until: nextTurnOf(resolution.state, model.side) });

export const VEHICLE_EFFECTS: Readonly<Record<VehicleResult, Effect>> = {
  hero: lasting('hero'),
  smoke: lasting('smoking'),
  rant: forOneTurn('ranting'),
  bruise: lasting('bruised'),
  lost: forOneTurn('lost'),
  defenderLosesWeapon: (resolution, model, by) => dropWeapon(resolution, model, false, by),
  attackerTakesWeapon: (resolution, model, by) => dropWeapon(resolution, model, true, by),
  pitStop(resolution, model, by) {
    if (isAirborne(resolution.state, model)) setDown(resolution, model.id);
    forOneTurn('natureCalls')(resolution, model, by);
  },
  vendetta(resolution, model, by) {
    const culprit = by === null ? undefined : findModel(resolution.state, by);
    if (culprit && culprit.side !== model.side)
      afflict(resolution, model, { kind: 'vendetta', against: culprit.id });
  },
  steering: lasting('noSteering'),
  halfSpeed: (resolution, model) => cripple(resolution, model, 'halfSpeed'),
  reverse: (resolution, model) => cripple(resolution, model, 'reversing'),
  drink: lasting('drunk'),
  immobile: (resolution, model) => cripple(resolution, model, 'noMotive'),
  engineOut: (resolution, model) => cripple(resolution, model, 'noEngine'),
  disarmed(resolution, model) {
    for (const { weapon } of fittedTo(resolution, model))
      emit(resolution, { type: 'WeaponLost', model: model.id, weapon, cause: 'destroyed' });
  },
  crewKilled(resolution, model, by) {
    for (const rider of ridersOf(resolution.state, model.id)) destroy(resolution, rider.id, 'killed');
    lasting('crewDead')(resolution, model, by);
  },
  flipped: flip,
  explodes: (resolution, model, by) => blowUp(resolution, model.id, 'exploded', by),
};

/** 7.3, for a vehicle or a robot's torso. */
export function vehicleKerPow(
  resolution: Resolution,
  { id }: Model,
  margin: number,
  by: string | null,
): void {
  const result = rollKerPow(resolution, VEHICLE_KER_POW, { model: id, margin });
  VEHICLE_EFFECTS[result](resolution, getModel(resolution.state, id), by);
}
