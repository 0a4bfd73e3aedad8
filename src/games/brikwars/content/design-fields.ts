import { lookUpIn, whole, type Field, type FieldLookup } from '../../../core/fields.ts';
import { LIMITS } from '../rules/limits.ts';

const POWER = whole(0, LIMITS.power);
const DOTS = whole(1, 9999);
const AREA = whole(1, 999_999);
const FEW = whole(0, 99);
const COST = whole(0, 9999);
const INCHES = { min: 0.1, max: 999, whole: false };
const DISTANCE = whole(0, 999);
const FACING = whole(0, 5);

// prettier-ignore
const trooperAt = (root: string): Field[] => [
  { path: `${root}custom.move`, label: 'Move', range: FEW, origin: 'J', rule: '2' },
  { path: `${root}custom.cost`, label: 'Cost', range: COST, origin: 'J', rule: '2' },
  { path: `${root}custom.closeCombat`, label: 'The close combat bonus', range: whole(-20, 20), origin: 'B', rule: '4.2' },
];

/** Every number that a design holds. The ranges bound what a file may ask for; the rules of construction are narrower. */
// prettier-ignore
export const DESIGN_FIELDS: readonly Field[] = [
  { path: 'techLevel', label: 'The Tech Level', range: whole(0, 7), origin: 'B', rule: 'RV.1' },
  { path: 'torso.size', label: 'Size', range: AREA, origin: 'B', rule: 'RV.1' },
  { path: 'torso.length', label: 'The torso’s length', range: DOTS, origin: 'B', rule: 'RV.3.2' },
  { path: 'torso.stories', label: 'The height in Stories', range: whole(1, 99), origin: 'B', rule: 'RV.2.1' },
  { path: 'torso.armor', label: 'Armor', origin: 'J', rule: 'RV.1' },
  { path: 'torso.power', label: 'The engine’s Power', range: POWER, origin: 'B', rule: 'RV.1' },
  { path: 'propulsion.*.power', label: 'The Power of system $1', range: POWER, origin: 'B', rule: 'RV.2' },
  { path: 'propulsion.*.height', label: 'The height of system $1', range: { min: 0, max: 99, whole: false }, origin: 'B', rule: 'RV.2.1' },
  { path: 'jumpJets', label: 'The jump jets’ Power', range: POWER, origin: 'B', rule: 'RV.2.2' },
  { path: 'limbs.*.length', label: 'The length of limb $1', range: DOTS, origin: 'B', rule: 'RV.3.1' },
  { path: 'limbs.*.power', label: 'The Power of limb $1', range: POWER, origin: 'B', rule: 'RV.3.1' },
  { path: 'limbs.*.hand', label: 'The Power of limb $1’s hand', range: POWER, origin: 'B', rule: 'RV.3.2' },
  { path: 'limbs.*.plating', label: 'The plating of limb $1', range: whole(0, 999), origin: 'B', rule: 'RV.3.2' },
  { path: 'limbs.*.weapons.*.facing', label: 'The facing of limb $1’s weapon $2', range: FACING, origin: 'J', rule: '7.4.1' },
  { path: 'weapons.*.facing', label: 'The facing of weapon $1', range: FACING, origin: 'J', rule: '7.4.1' },
  { path: 'extraControls', label: 'The number of extra controls', range: FEW, origin: 'J', rule: 'RV.4' },
  { path: 'brains.*.skill', label: 'Brain $1’s Skill', origin: 'B', rule: 'RV.4.1' },
  { path: 'brains.*.program.*.when.*.distance', label: 'The distance in Brain $1’s line $2', range: DISTANCE, origin: 'J', rule: 'RV.4.1' },
  { path: 'brains.*.program.*.when.*.hits', label: 'The damage in Brain $1’s line $2', range: whole(1, 99), origin: 'J', rule: 'RV.4.1' },
  { path: 'brains.*.program.*.when.*.turn', label: 'The turn in Brain $1’s line $2', range: whole(1, 999), origin: 'J', rule: 'RV.4.1' },
  { path: 'brains.*.program.*.action.distance', label: 'The distance in Brain $1’s line $2', range: DISTANCE, origin: 'J', rule: 'RV.4.1' },
  { path: 'modifications.*.cost', label: 'The cost of modification $1', range: COST, origin: 'B', rule: '7.1.1' },
  { path: 'area', label: 'The area', range: AREA, origin: 'B', rule: '7.1.1' },
  { path: 'length', label: 'The length', range: DOTS, origin: 'B', rule: '7.1.1' },
  { path: 'riders', label: 'The number of riders', range: FEW, origin: 'B', rule: '7.1.2' },
  { path: 'rating', label: 'The Armor rating', range: whole(1, 5), origin: 'B', rule: '8.1' },
  { path: 'floors.*.span', label: 'The span of floor $1', range: INCHES, origin: 'B', rule: '8.1' },
  { path: 'walls.*.length', label: 'The length of wall $1', range: INCHES, origin: 'B', rule: '8.1' },
  { path: 'walls.*.height', label: 'The height of wall $1', range: INCHES, origin: 'B', rule: '8.1' },
  { path: 'extraDoors', label: 'The number of extra doors', range: FEW, origin: 'B', rule: '8.1' },
  { path: 'backupComputers', label: 'The number of backup computers', range: FEW, origin: 'B', rule: '8.1' },
  { path: 'tripwires', label: 'The number of tripwires', range: FEW, origin: 'B', rule: '7.1.1' },
  { path: 'features.*.cost', label: 'The cost of feature $1', range: COST, origin: 'B', rule: '8.1' },
  ...['', 'pilot.', 'gunners.*.'].flatMap(trooperAt),
];

const COPIES = whole(1, LIMITS.models);

export const ARMY_FIELDS: readonly Field[] = [
  { path: 'limit', label: 'The points limit', range: whole(1, 999_999), origin: 'B', rule: '2' },
  {
    path: 'squads.*.members.*.count',
    label: 'A number of troopers in squad $1',
    range: COPIES,
    origin: 'B',
    rule: '2',
  },
  { path: 'machines.*.count', label: 'The number of machine $1', range: COPIES, origin: 'B', rule: '2' },
];

const lookup = lookUpIn([...DESIGN_FIELDS, ...ARMY_FIELDS]);

type Keys = readonly (string | number)[];

const inDesign = (path: Keys): Keys => path.slice(path.indexOf('design') + 1);

/** Takes a path into a design, or into an army. */
export const WORKSHOP_FIELDS: FieldLookup = {
  ...lookup,
  rangeOf: (path) => lookup.rangeOf(inDesign(path)),
  valueName: (path) => lookup.valueName(inDesign(path)),
  originOf: (path) => lookup.originOf(inDesign(path)),
};
