import { best } from '../../../../core/best.ts';
import { known } from '../../../../core/known.ts';
import { refuse, type Refusal } from '../../../../core/result.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { cabinOf, hasDriver, pilotOf } from '../crew.ts';
import { limbHas } from '../damage.ts';
import { addDice, diceOf, flat, timesDice, type Dice } from '../dice.ts';
import { partArmor } from '../duel.ts';
import { isClear, lineOfSight, structureAt } from '../field.ts';
import { battleRules, findModel, findStructure, nameOf, ridersOf } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import type { Aim, Part } from '../orders.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState, Model, Structure } from '../state.ts';

/** What is attacked: a model, one hex of a structure, or a part of either. */
export interface Target extends Aim {
  readonly hex: Hex;
}

export const wholeOf = ({ id, hex }: Model): Target => ({ target: id, hex });

/** An army's building is attacked as masonry, and never as the model that holds its guns. */
export const modelOf = (state: KnownState, { target }: Aim): Model | undefined =>
  findStructure(state, target) ? undefined : findModel(state, target);

export const hexesOf = ({ rooms, walls }: Structure): Hex[] => [...rooms, ...walls];

export function isStanding(state: KnownState, { target, hex, part, index = 0 }: Target): boolean {
  const model = findModel(state, target);
  if (part === 'weapon') return model?.lost.includes(index) === false;
  if (part === 'limb') return model !== undefined && !limbHas(model, index, 'limbLost');
  if (part === 'driver') return model !== undefined && hasDriver(state, model);
  return findStructure(state, target) ? structureAt(state, hex)?.id === target : model !== undefined;
}

/** Whether a model would see a hex from `from`. Flyers see from anywhere, and a building's guns see over it. */
export function sees(state: KnownState, model: Model, hex: Hex, from: Hex = model.hex): boolean {
  const eye = model.aboard === null ? model : findModel(state, model.aboard);
  if (eye && isAirborne(state, eye)) return true;
  const isBuilding = pieceOf(state, model.id).stats.kind === 'building';
  return isBuilding ? lineOfSight(state, from, hex, model.id).clear : isClear(state, from, hex);
}

export function isTargetAloft(state: KnownState, target: Aim): boolean {
  const model = modelOf(state, target);
  return model !== undefined && isAirborne(state, model);
}

export const seesTarget = (state: KnownState, model: Model, target: Target, from?: Hex): boolean =>
  isTargetAloft(state, target) || sees(state, model, target.hex, from);

/** The parts of a model or structure that can be aimed at. */
export function partsOf(state: KnownState, id: string): { part: Part; index?: number }[] {
  const [model, structure] = [findModel(state, id), findStructure(state, id)];
  const door = structure && structure.rooms.length > 0 && !structure.open ? [{ part: 'door' } as const] : [];
  if (!model) return door;
  const piece = pieceOf(state, id);
  const limbs = piece.stats.kind === 'robot' ? [...piece.stats.limbs.keys()] : [];
  return [
    ...door,
    ...limbs
      .filter((index) => !limbHas(model, index, 'limbLost'))
      .map((index) => ({ part: 'limb', index }) as const),
    ...[...piece.arms.entries()]
      .filter(([index, { explosive }]) => (explosive || structure) && !model.lost.includes(index))
      .map(([index]) => ({ part: 'weapon', index }) as const),
    ...(cabinOf(piece) === 'open' && hasDriver(state, model) ? [{ part: 'driver' } as const] : []),
  ];
}

/** The nearest hex of a structure that a model can see, or else just the nearest. */
function nearestHex(state: KnownState, model: Model, structure: Structure): Hex {
  const hexes = hexesOf(structure).toSorted(
    (one, other) => distance(model.hex, one) - distance(model.hex, other),
  );
  return known(hexes.find((hex) => sees(state, model, hex)) ?? hexes[0], 'hex of that structure');
}

export function targetOf(state: KnownState, model: Model, aim: Aim): Target | Refusal {
  const { target, part, index } = aim;
  const structure = findStructure(state, target);
  const victim = structure ?? findModel(state, target);
  if (!victim) return refuse('no-target', '4.1', 'There is no such target on the table.');
  if (victim.side === model.side) return refuse('friend', '4.1', `${nameOf(state, target)} is on your side.`);
  if ('aboard' in victim && victim.aboard !== null)
    return refuse('aboard', '7.1.2', `${nameOf(state, target)} is riding. Attack its carrier.`);
  if (
    (part || index !== undefined) &&
    !partsOf(state, target).some((each) => each.part === part && each.index === index)
  )
    return refuse(
      'no-part',
      structure ? '8.2' : 'RV.3.3',
      `${nameOf(state, target)} has no such ${part ?? 'part'} to aim at.`,
    );
  if (aim.hex !== undefined && !('hex' in victim ? [victim.hex] : hexesOf(victim)).includes(aim.hex))
    return refuse('no-target', '4.1', `${nameOf(state, target)} does not stand in ${aim.hex}.`);
  const hex = 'hex' in victim ? victim.hex : (aim.hex ?? nearestHex(state, model, victim));
  return { target, hex, ...(part && { part }), ...(part && index !== undefined && { index }) };
}

export const masonryArmor = (state: KnownState, { rating }: Structure): Dice =>
  diceOf(known(state.scenario.ruleset.building.ratings[rating - 1], `Armor rating ${rating}`).armor);

/** The best of a trooper's shields that are still whole, by its place in the list. */
export function shieldOf(state: KnownState, model: Model): { shield: number; armor: number } | undefined {
  const { stats } = pieceOf(state, model.id);
  const shields = stats.kind === 'trooper' ? stats.shields.map((armor, shield) => ({ shield, armor })) : [];
  const whole = shields.filter(({ shield }) => !model.brokenShields.includes(shield));
  return best(whole, ({ armor }) => armor);
}

/** The Armor that damage from a hex must beat. A trooper in a building adds a window's against all outside it. */
export function armorOf(state: KnownState, target: Target, from: Hex): Dice {
  const { ruleset } = state.scenario;
  const { part, index = 0 } = target;
  const structure = findStructure(state, target.target);
  if (structure)
    return part ? partArmor(masonryArmor(state, structure), ruleset) : masonryArmor(state, structure);
  const model = known(findModel(state, target.target), `model ${target.target}`);
  const { stats, arms } = pieceOf(state, model.id);
  if (part === 'weapon')
    return timesDice(diceOf(battleRules(state).casing), Math.max(1, arms[index]?.mk ?? 1));
  if (part === 'limb' && stats.kind === 'robot') return known(stats.limbs[index], `limb ${index}`).armor;
  if (part === 'driver') {
    const [rider = model] = ridersOf(state, model.id);
    return (pilotOf(state, model) ?? pieceOf(state, rider.id).stats).armor;
  }
  if (stats.kind !== 'trooper') return stats.armor;
  const [room, shield] = [structureAt(state, model.hex), shieldOf(state, model)];
  const window =
    room && room !== structureAt(state, from) ? [partArmor(masonryArmor(state, room), ruleset)] : [];
  return shield || room ? addDice(stats.armor, flat(shield?.armor ?? 0), ...window) : stats.armor;
}
