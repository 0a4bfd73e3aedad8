import { lookUpIn, whole, type Field, type FieldLookup } from '../../../core/fields.ts';
import { LIMITS } from '../../../files/limits.ts';
import { DESIGN_RULE_FIELDS, under } from './design-rule-fields.ts';

const MODIFIER = whole(-99, 99);
const SMALL = whole(0, 99);
const SOME = whole(1, 99);
const TURN = whole(1, 999);

const BATTLE_FIELDS: readonly Field[] = under('battle.', [
  ['coherency', 'How near a squad sets up', whole(2, 99), '2'],
  ['rider', 'Skill of a rider', MODIFIER, '7.1.2'],
  ['driver', 'Skill against an exposed driver', MODIFIER, '4.2'],
  ['explosive', 'Skill against an explosive', MODIFIER, '4.1'],
  ['movingExplosive', 'Skill against an explosive on a moving machine', MODIFIER, '4.1'],
  ['smoke', 'Skill against a smoking machine', MODIFIER, '7.3'],
  ['bruise', 'Skill with a sore elbow', MODIFIER, '7.3'],
  ['limbUpgrade', 'Skill of a limb that is better than new', MODIFIER, 'RV.3.3'],
  ['limbTingle', 'Skill of a limb with pins and needles', MODIFIER, 'RV.3.3'],
  ['drink', 'Skill lost to drink', null, '7.3'],
  ['casing', 'An explosive’s Armor for each Mk', null, '4.1'],
  ['throwUsage', 'Usage Rating of a throw', SMALL, '4.1'],
  ['gangUp', 'Penalty for each earlier attacker', SMALL, '4.2'],
  ['mostGang', 'The most who gang up', SOME, '4.2'],
  ['shieldBreaks', 'Times its Armor that break a shield', SOME, '3.2'],
  ['blast', 'Reach of a blast’s full Damage', SMALL, '4.3'],
  ['blastStep', 'Inches for each d10 that a blast loses', SOME, '4.3'],
  ['fuse', 'Turns on a time bomb’s fuse', SOME, '3.1'],
  ['fallenFuse', 'Roll for a fallen explosive', null, '7.3', 'J'],
  ['limbBlast', 'Blast of a bursting limb', null, 'RV.3.3'],
  ['limbTurns', 'Turns that a limb’s trouble lasts', null, 'RV.3.3'],
  ['trooperUphill', 'Inches a trooper loses uphill', SMALL, '6.2'],
  ['trooperDownhill', 'Inches a trooper gains downhill', SMALL, '6.2'],
  ['vehicleUphill', 'Inches a machine loses uphill', SMALL, '7.2'],
  ['vehicleDownhill', 'Inches a machine gains downhill', SMALL, '7.2'],
  ['climb', 'Inches to climb a wall', SMALL, '6.2'],
  ['highestClimb', 'The highest wall that can be climbed', SMALL, '6.2'],
  ['action', 'Inches to stand up, board or get out', SMALL, '6.1'],
  ['taxi', 'A flyer’s move on the ground', SMALL, '7.1.1'],
  ['treeDistance', 'How far a pit stop may be', SMALL, '7.3'],
  ['limpLeg', 'Inches lost to a dragging leg', SMALL, 'RV.2.2'],
  ['tinglingLeg', 'Inches lost to a leg with pins and needles', SMALL, 'RV.3.3'],
  ['balanceUsage', 'Usage Rating to stay on one leg', SMALL, 'RV.2.2'],
  ['rammingRun', 'The shortest run that does harm', SOME, '7.5'],
  ['obstacleArmor', 'Armor of woods, cliffs and the ground', null, '7.5.1'],
  ['voice', 'Reach of a verbal instruction', SMALL, 'RV.4.1'],
]).map((field) => (field.range ? { ...field, group: 'battle' } : field));

const SCENARIO_FIELDS: readonly Field[] = [
  {
    path: 'depth',
    label: 'The rows for setting up',
    range: whole(1, LIMITS.mapSize),
    origin: 'B',
    rule: '5.1',
  },
  { path: 'lastTurn', label: 'The last turn', range: TURN, origin: 'J', rule: '5.2' },
  { path: 'scenery.*.rating', label: 'The Armor rating of scenery $1', range: whole(1, 5), rule: '8.1' },
  { path: 'scenery.*.height', label: 'The height of scenery $1', range: SOME, rule: '8.1' },
  { path: 'position.turn', label: 'The turn', range: TURN },
  { path: 'position.models.*.facing', label: 'The facing of model $1', range: whole(0, 5) },
  { path: 'position.models.*.run', label: 'The last move of model $1', range: whole(0, 999) },
  { path: 'position.models.*.hits', label: 'The hits on model $1', range: whole(0, 999) },
  { path: 'position.models.*.lost.*', label: 'A lost weapon of model $1', range: whole(0, 999) },
];

export const RULESET_FIELDS: readonly Field[] = [...DESIGN_RULE_FIELDS, ...BATTLE_FIELDS];

/** Every number of a scenario and its ruleset. Those of its armies are in `WORKSHOP_FIELDS`. */
export const BRIKWARS_FIELDS: FieldLookup = lookUpIn([...SCENARIO_FIELDS, ...RULESET_FIELDS]);
