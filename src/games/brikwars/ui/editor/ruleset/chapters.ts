import { capital } from '../../../../../core/text.ts';
import { valueAt, type ValuePath } from '../../../../../store/editor/paths.ts';
import { RULESET_FIELDS } from '../../../content/fields.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { BASE_WEAPONS, EQUIPMENT, TROOPER_WEAPONS, VEHICLE_WEAPONS } from '../../../rules/ruleset.ts';

/** A row or a column: its keys, joined by dots, and its heading. */
type Heading = readonly [keys: string, heading: string];

/** Some values of the ruleset. Each lies under `root`, at its row's keys and then its column's. */
export interface ValueChapter {
  readonly title: string;
  readonly rule: string;
  readonly root: string;
  readonly rows: readonly Heading[];
  /** A plain list has none. */
  readonly columns?: readonly Heading[];
  /** What an empty box means, where the standard ruleset leaves one empty. */
  readonly blank?: string;
}

export const pathOf = (...keys: readonly string[]): ValuePath =>
  keys
    .flatMap((part) => part.split('.'))
    .filter(Boolean)
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key));

const named = (names: readonly string[]): Heading[] => names.map((name) => [name, capital(name)]);
const numbered = (lines: readonly { name: string }[]): Heading[] =>
  lines.map(({ name }, n) => [`${n}`, name]);
const headed = (headings: Readonly<Record<string, string>>): Heading[] => Object.entries(headings);

/** The single values whose rules begin in this way. */
const singles = (title: string, rule: string, rules: RegExp): ValueChapter => ({
  title,
  rule,
  root: '',
  rows: RULESET_FIELDS.filter((field) => rules.test(field.rule ?? ''))
    .map(({ path, label = '' }): Heading => [path.replace('ruleset.', ''), label])
    .filter(([keys]) => ['number', 'string'].includes(typeof valueAt(STANDARD_RULESET, pathOf(keys)))),
});

const WEAPON = { cost: 'Points', range: 'Range', usage: 'Usage', penalty: 'Move lost', damage: 'Damage' };
const CHASSIS = { area: 'Area', speed: 'Move', mounts: 'Mounts', armor: 'Armor' };

// prettier-ignore
const EFFECTS: Readonly<Record<string, string>> = {
  most: 'most on a model', hands: 'hands', armor: 'Armor', shield: 'Armor', skill: 'Skill', penalty: 'Move lost',
  relief: 'Move penalty spared', moveTimes: 'Move times', closeCombat: 'close combat bonus', toBeHit: 'enemy’s Skill',
  damage: 'Damage', range: 'range', usage: 'Usage',
};

const { chassis, building, techLevels, propulsion, equipment } = STANDARD_RULESET;

// prettier-ignore
export const CHAPTERS: readonly ValueChapter[] = [
  singles('Troopers', '2', /^[236]/),
  singles('Combat', '4.1', /^4/),
  { title: 'Troopers’ weapons', rule: '3.1', root: 'weapons', rows: named(TROOPER_WEAPONS), columns: headed({ ...WEAPON, breaksOver: 'Breaks over' }) },
  { title: 'Machines’ weapons', rule: '7.4', root: 'weapons', rows: named([...VEHICLE_WEAPONS, ...BASE_WEAPONS]), columns: headed({ ...WEAPON, size: 'Length', mk: 'Mk' }) },
  { title: 'The cost of equipment', rule: '3.2', root: 'equipment', rows: EQUIPMENT.map((name) => [`${name}.cost`, name]) },
  {
    title: 'What equipment does', rule: '3.2', root: 'equipment',
    rows: EQUIPMENT.flatMap((name) =>
      Object.keys(equipment[name]).flatMap((key): Heading[] => (key === 'cost' ? [] : [[`${name}.${key}`, `${name}: ${EFFECTS[key]}`]]))),
  },
  {
    title: 'Chassis', rule: '7.1', root: 'chassis', columns: headed({ ...CHASSIS, runway: 'Runway' }),
    rows: (['ground', 'flyer'] as const).flatMap((kind) =>
      numbered(chassis[kind]).map(([n, name]): Heading => [`${kind}.${n}`, `${name} ${kind === 'ground' ? 'vehicle' : kind}`])),
  },
  singles('Vehicles', '7.1.1', /^7/),
  singles('Robots', 'RV.1', /^RV/),
  singles('Buildings', '8.1', /^8/),
  { title: 'Ratings of buildings', rule: '8.1', root: 'building.ratings', rows: numbered(building.ratings), columns: headed({ armor: 'Armor', times: 'Cost times' }) },
  {
    title: 'Tech Levels', rule: 'RV.1', root: 'techLevels', blank: 'any', rows: techLevels.map((_, n) => [`${n}`, `TL${n}`]),
    columns: headed({ size: 'Most Size', armor: 'Most Armor', power: 'Most Power', sizePerPower: 'Size for each Power²' }),
  },
  {
    title: 'Propulsion', rule: 'RV.2.1', root: 'propulsion', rows: named(Object.keys(propulsion)),
    columns: headed({
      costPerPower: 'Points a Power', baseCost: 'Base cost', brixPerPoint: 'Brix a point', cargoPerPower: 'Cargo a Power',
      turnsToFullSpeed: 'Turns to speed', 'class.less': 'Class: Armor −', 'class.per': 'Class: ÷', 'class.least': 'Least Class',
    }),
  },
];

/** The paths into the ruleset of all that a chapter shows. */
export const pathsIn = ({ root, rows, columns = [['', '']] }: ValueChapter): ValuePath[] =>
  rows.flatMap(([row]) => columns.map(([column]) => pathOf(root, row, column)));
