import type { Dice } from '../dice.ts';
import type { Cause, Roll } from '../events.ts';
import { battleRules, findStructure, getModel, isTrooper, modelAt } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import { emit, isAllOnes, roll, type Resolution } from '../resolution.ts';
import { limbKerPow } from './limb-ker-pow.ts';
import { shieldOf, type Target } from './targets.ts';
import { vehicleKerPow } from './vehicle-ker-pow.ts';
import { destroy, killDriver, setOff } from './wrecks.ts';

export interface Hurt {
  /** Dice to roll, or a total that was rolled already. */
  readonly damage: Dice;
  readonly armor: Dice;
  readonly cause: Cause;
  /** The model that is to blame. */
  readonly by: string | null;
}

/** 8.3: the hex becomes ruins, and whoever is in it dies. */
function breach(resolution: Resolution, { target, hex }: Target): void {
  const inside = modelAt(resolution.state, hex);
  if (inside && !isAirborne(resolution.state, inside)) destroy(resolution, inside.id, 'buried');
  emit(resolution, { type: 'Breached', structure: target, hex });
}

function pierce(resolution: Resolution, target: Target, margin: number, by: string | null): void {
  const { state } = resolution;
  const { target: id, part, index = 0 } = target;
  if (part === 'door') return emit(resolution, { type: 'DoorOpened', structure: id });
  if (part === 'weapon') {
    emit(resolution, { type: 'WeaponLost', model: id, weapon: index, cause: 'destroyed' });
    return setOff(resolution, getModel(state, id), index, by);
  }
  if (findStructure(state, id)) return breach(resolution, target);
  const model = getModel(state, id);
  if (part === 'limb') limbKerPow(resolution, model, index, margin, by);
  else if (part === 'driver') killDriver(resolution, model);
  else if (isTrooper(state, model)) destroy(resolution, id, 'killed');
  else vehicleKerPow(resolution, model, margin, by);
}

/** 4.1: Damage must beat Armor, and all ones never do. */
export function hurt(resolution: Resolution, target: Target, blow: Hurt): { harmed: boolean; damage: Roll } {
  const { state } = resolution;
  const [damage, armor] = [roll(resolution, blow.damage), roll(resolution, blow.armor)];
  const harmed = damage.total > armor.total && !isAllOnes(damage);
  emit(resolution, { type: 'DamageRolled', ...target, cause: blow.cause, damage, armor, harmed });
  if (harmed) pierce(resolution, target, damage.total - armor.total, blow.by);
  else if (!target.part && !findStructure(state, target.target)) {
    const held = shieldOf(state, getModel(state, target.target));
    if (held && damage.total >= held.armor * battleRules(state).shieldBreaks)
      emit(resolution, { type: 'ShieldBroke', model: target.target, shield: held.shield });
  }
  return { harmed, damage };
}
