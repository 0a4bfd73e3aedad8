import { capital, count } from '../../../../core/text.ts';
import { fitName } from '../../../../files/limits.ts';
import { equipmentEffects } from '../../content/equipment-words.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import type { Design, Trooper } from '../../rules/design/design.ts';
import type { DesignProblem } from '../../rules/design/problem.ts';
import type { Stats, SystemStats, WeaponStats } from '../../rules/design/stat-types.ts';
import { printDice } from '../../rules/dice.ts';
import type { EquipmentName } from '../../rules/ruleset.ts';

export const points = (cost: number): string => count(cost, 'point');

export const nameOf = ({ name }: { readonly name: string }): string => name.trim() || 'Untitled';

/** A second of one name gets a number, since an army finds a saved design by its name. */
export function freeName(wanted: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set(others.map(({ name }) => name));
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = fitName(wanted, ` ${n}`);
  return name;
}

export const brokenText = (broken: number): string => `Breaks ${count(broken, 'rule')}`;

/** What is wrong, without what would mend it. */
export const faultOf = ({ message, mend }: DesignProblem): string => message.slice(0, -mend.length).trimEnd();

export const SYSTEM_NAMES: Readonly<Record<SystemStats['kind'], string>> = {
  ground: 'Wheels',
  treaded: 'Treads',
  boat: 'Boat',
  train: 'Train',
  submarine: 'Submarine',
  flyer: 'Wings',
  hover: 'Hover',
  legs: 'Legs',
};

/** In steps of 60° clockwise from the front. */
export const FACING_NAMES = [
  'Front',
  'Front right',
  'Rear right',
  'Rear',
  'Rear left',
  'Front left',
] as const;

/** "Tech Level 5 robot" */
export function kindText(design: Design, stats: Stats): string {
  if (design.kind === 'robot')
    return `Tech Level ${design.techLevel} robot${design.transforms ? ', transforms' : ''}`;
  if (design.kind === 'trooper') return design.base;
  if (design.kind === 'building')
    return `${STANDARD_RULESET.building.ratings[design.rating - 1]?.name} building`;
  const chassis = { ground: 'ground vehicle', flyer: 'flyer', hover: 'hover flyer' }[design.chassis];
  return capital(`${stats.kind === 'vehicle' ? stats.className : ''} ${chassis}`.trim());
}

export function rangeText({ range, thrown, kind }: Pick<WeaponStats, 'range' | 'thrown' | 'kind'>): string {
  if (range > 0) return `${range}"`;
  return thrown ? 'Thrown' : kind === 'bomb' ? 'Dropped' : 'Close';
}

export function damageText({ damage, kind, explosive, breaksOver }: WeaponStats): string {
  if (kind === 'lance') return `Collision, to ${breaksOver}`;
  return `${printDice(damage)}${kind === 'massDriver' ? ' × payload’s Armor' : explosive ? ' blast' : ''}`;
}

export const gearText = ({ weapons = [], equipment = [] }: Trooper): string =>
  [...weapons.map(({ weapon }) => weapon), ...equipment].join(', ');

export function equipmentText(name: EquipmentName): string {
  const spec = STANDARD_RULESET.equipment[name];
  return `${equipmentEffects(name, spec)}${spec.hands ? ', takes a hand' : ''}`;
}

/** A chance that is neither none nor certain never reads as if it were. */
export function chanceText(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance < 0.00005) return 'under 0.01%';
  return chance > 0.99995 && chance < 1 ? 'over 99.99%' : `${Number((chance * 100).toFixed(2))}%`;
}
