import { latestVersion } from '../../../../core/migrate.ts';
import { normalize } from '../../../../core/text.ts';
import { code, each, list, optional, struct, union, type Schema } from '../../../../files/schema.ts';
import { schemaOf } from '../../../../files/shape-schema.ts';
import { flag, name, number } from '../../../../files/values.ts';
import { heading } from '../../../../files/versions.ts';
import {
  CABINS,
  CHASSIS_KINDS,
  COLOURS,
  SPACEMAN,
  type Brain,
  type Design,
  type Extra,
  type Floor,
  type HeldWeapon,
  type Limb,
  type MountedWeapon,
  type Propulsion,
  type Torso,
  type Trooper,
  type Wall,
} from '../../rules/design/design.ts';
import { actionShape, conditionShape, type ProgramLine } from '../../rules/design/program.ts';
import { LIMITS } from '../../rules/limits.ts';
import { PROPULSION_KINDS, type TrooperSpec } from '../../rules/ruleset.ts';
import { FAMILY } from '../family.ts';
import { about, dice, equipmentName, inRange, orElse, weaponName, withDefaults } from './design-values.ts';

const parts = <T>(part: Schema<T>): Schema<readonly T[] | undefined> => optional(list(part, LIMITS.parts));
const anyFlag = optional(flag);
const anyNumber = optional(number);

/** A weapon with nothing more to say may be just its name. */
const orName =
  <T>(schema: Schema<T>): Schema<T> =>
  (value) =>
    schema(typeof value === 'string' ? { weapon: weaponName(value) } : value);

const weapons = parts(
  orName(
    struct<MountedWeapon>({
      weapon: weaponName,
      ...each(['turret', 'sharesTurret', 'hinge'], anyFlag),
      facing: anyNumber,
    }),
  ),
);

export const trooperSpec: Schema<TrooperSpec> = struct<TrooperSpec>({
  move: number,
  armor: dice,
  skill: dice,
  cost: number,
  closeCombat: anyNumber,
});

function base(value: unknown): string {
  const given = name(value ?? SPACEMAN);
  return normalize(given) === normalize(SPACEMAN) ? SPACEMAN : given;
}

const trooperFields = {
  base,
  custom: optional(trooperSpec),
  weapons: parts(orName(struct<HeldWeapon>({ weapon: weaponName }))),
  equipment: parts(equipmentName),
};

const trooper = struct<Trooper>(trooperFields);

export const programLine: Schema<ProgramLine> = struct<ProgramLine>({
  when: orElse(list(schemaOf(conditionShape), LIMITS.conditions), []),
  action: schemaOf(actionShape),
});

const brains = parts(
  struct<Brain>({ skill: dice, drives: anyFlag, program: optional(list(programLine, LIMITS.programLines)) }),
);

const limb = struct<Limb>({
  name: optional(name),
  flexible: anyFlag,
  length: number,
  upright: anyFlag,
  power: number,
  foot: anyFlag,
  ...each(['hand', 'plating'], anyNumber),
  weapons,
});

const extras = parts(struct<Extra>({ name, cost: number }));
const crew = { pilot: optional(trooper), gunners: parts(trooper), cabin: optional(code(CABINS)) };
const head = {
  ...heading<Design>(FAMILY, 'design'),
  name,
  about: optional(about),
  colour: optional(code(COLOURS)),
};

const anyDesign = union<Design, 'kind'>('kind', {
  robot: {
    ...head,
    techLevel: number,
    torso: struct<Torso>({
      ...each(['size', 'length'], number),
      stories: orElse(number, 1),
      armor: dice,
      power: number,
      onePiece: anyFlag,
    }),
    propulsion: parts(
      struct<Propulsion>({ kind: code(PROPULSION_KINDS), power: number, height: anyNumber, rowed: anyFlag }),
    ),
    jumpJets: anyNumber,
    limbs: parts(limb),
    weapons,
    extraControls: anyNumber,
    brains,
    ...crew,
    transforms: anyFlag,
    modifications: extras,
  },
  trooper: { ...head, ...trooperFields },
  vehicle: {
    ...head,
    chassis: code(CHASSIS_KINDS),
    onePiece: anyFlag,
    ...each(['area', 'length'], anyNumber),
    weapons,
    riders: anyNumber,
    ...crew,
    noControls: anyFlag,
    modifications: extras,
  },
  building: {
    ...head,
    rating: number,
    floors: parts(struct<Floor>({ span: number })),
    walls: parts(struct<Wall>(each(['length', 'height'], number))),
    ...each(['extraDoors', 'backupComputers', 'tripwires'], anyNumber),
    weapons,
    gunners: crew.gunners,
    brains,
    features: extras,
  },
});

const HEADING = { format: 'brikwars/design', version: latestVersion(FAMILY.migrations) };

/** Inside another file, a design need not give its format and version. Either way they come first in what is read. */
export const designSchema: Schema<Design> = inRange((value) => ({
  ...HEADING,
  ...anyDesign(withDefaults(value, HEADING)),
}));
