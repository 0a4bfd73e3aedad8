import { isObject } from '../../../../core/data.ts';
import { SIDES } from '../../../../core/sides.ts';
import { overlay, without } from '../../../../files/inherit.ts';
import { ReadFailure } from '../../../../files/read-failure.ts';
import {
  code,
  each,
  fieldOf,
  list,
  optional,
  optionalOrNull,
  readWith,
  struct,
  table,
  union,
  type Schema,
} from '../../../../files/schema.ts';
import { flag, hex, number, side, text } from '../../../../files/values.ts';
import {
  COMPLEX_GRADES,
  MISSILE_KINDS,
  PROGRAMMED_TYPES,
  type Grade,
  type MissileSupply,
  type Programs,
} from '../../rules/pieces.ts';
import type {
  PreparedComplex,
  PreparedJob,
  PreparedMissile,
  PreparedPosition,
  PreparedSalvage,
  PreparedUnit,
  PreparedWreck,
} from '../../rules/prepared/format.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { TURN_PHASES } from '../../rules/state.ts';
import { complexId, grade, programmedType, unitType } from './values.ts';

type Settings = Pick<Scenario, 'sides' | 'first'>;
type Part<K extends keyof PreparedPosition> = NonNullable<PreparedPosition[K]>;

const wreckFields = { type: unitType, side: optionalOrNull(side) };
const wreck = struct<PreparedWreck>(wreckFields);
const chit = struct<{ grade: Grade }>({ grade });
const salvage = (value: unknown): PreparedSalvage =>
  fieldOf(value, 'grade') === undefined ? wreck(value) : chit(value);

const wholeSupply = struct<MissileSupply>(each(MISSILE_KINDS, number));
const supply = (value: unknown): MissileSupply => wholeSupply(overlay({ ground: 0, air: 0 }, value));

const job = union<PreparedJob, 'kind'>('kind', {
  build: { type: unitType, bpPaid: number },
  process: { item: salvage, bpPaid: number },
  missiles: { missiles: supply, bpPaid: number },
});

const wholeComplex = struct<PreparedComplex>({
  side: optionalOrNull(side),
  grade: code(COMPLEX_GRADES),
  hex,
  ...each(['rp', 'damage', 'pendingDamage', 'bp', 'launches'], optional(number)),
  missiles: optional(supply),
  bay: optional(list(salvage)),
  jobs: optional(list(job)),
  ...each(['mayAttack', 'defended'], optional(flag)),
});

const holder = optionalOrNull(code([...SIDES, 'neutral']));

/** A missing grade is the scenario's for that side, and `"side": "neutral"` is the Neutral complex with no holder. */
function complexOf({ sides }: Settings): Schema<PreparedComplex> {
  return (value) => {
    if (!isObject(value)) return wholeComplex(value);
    const given = readWith(holder, fieldOf(value, 'side'), ['side']);
    const held = given === 'neutral' ? null : given;
    const graded = fieldOf(value, 'grade') ?? (held ? sides[held].bcpc : 'neutral');
    const rest = without(without(value, 'side'), 'grade');
    const complex = wholeComplex(overlay({ ...(held !== undefined && { side: held }), grade: graded }, rest));
    if (given === undefined && fieldOf(value, 'grade') === undefined)
      throw new ReadFailure('invalid', 'A complex needs a "side": "rust", "cobalt" or "neutral".');
    return complex;
  };
}

const unit = struct<PreparedUnit>({
  id: optional(text),
  side,
  type: unitType,
  hex,
  chit: optionalOrNull(grade),
  tow: optionalOrNull(wreck),
  ...each(['rp', 'mpSpent', 'steps'], optional(number)),
  ...each(
    ['spent', 'roadOnly', 'halted', 'pickedUp', 'loaded', 'unloaded', 'attacked', 'defended'],
    optional(flag),
  ),
});

const somePrograms = struct<Partial<Programs>>(each(PROGRAMMED_TYPES, optional(unitType)));

export function readPosition(data: unknown, settings: Settings): PreparedPosition {
  const schema = struct<PreparedPosition>({
    turn: number,
    first: side,
    side,
    phase: code(TURN_PHASES),
    complexes: list(complexOf(settings)),
    units: list(unit),
    programs: optional(struct<Part<'programs'>>(each(SIDES, optional(somePrograms)))),
    revealed: optional(struct<Part<'revealed'>>(each(SIDES, optional(list(programmedType))))),
    sites: optional(table(hex, grade)),
    wrecks: optional(list(struct<Part<'wrecks'>[number]>({ ...wreckFields, hex }))),
    looseChits: optional(list(struct<Part<'looseChits'>[number]>({ grade, hex }))),
    missiles: optional(
      list(struct<PreparedMissile>({ side, kind: code(MISSILE_KINDS), from: complexId, target: text, hex })),
    ),
    ...each(['salvaged', 'scrapyardRp'], optional(struct<Part<'salvaged'>>(each(SIDES, optional(number))))),
    combatBegun: optional(flag),
  });
  const first = fieldOf(data, 'first') ?? settings.first ?? 'rust';
  return schema(overlay({ turn: 1, first, side: first, phase: 'control', units: [] }, data));
}
