import { latestVersion } from '../../../../core/migrate.ts';
import { ReadFailure } from '../../../../files/read-failure.ts';
import { list, optional, struct, type Schema } from '../../../../files/schema.ts';
import { name, number } from '../../../../files/values.ts';
import { heading } from '../../../../files/versions.ts';
import { modelsIn } from '../../rules/design/army-stats.ts';
import type { Army, Entry, Squad } from '../../rules/design/army.ts';
import type { MachineDesign, TrooperDesign } from '../../rules/design/design.ts';
import { LIMITS } from '../../rules/limits.ts';
import { FAMILY } from '../family.ts';
import { about, inRange, orElse, withDefaults } from './design-values.ts';
import { designSchema } from './design.ts';

const misplaced = (reason: string): ReadFailure => new ReadFailure('invalid', reason, { path: ['kind'] });

function trooper(value: unknown): TrooperDesign {
  const design = designSchema(value);
  if (design.kind === 'trooper') return design;
  throw misplaced(`A squad holds only troopers. Put this ${design.kind} in "machines".`);
}

function machine(value: unknown): MachineDesign {
  const design = designSchema(value);
  if (design.kind !== 'trooper') return design;
  throw misplaced('A trooper is not a machine. Put it in one of the "squads".');
}

const count = orElse(number, 1);
const many = <T>(item: Schema<T>): Schema<readonly T[]> => orElse(list(item, LIMITS.models), []);

const fields = inRange(
  struct<Army>({
    ...heading<Army>(FAMILY, 'army'),
    name,
    about: optional(about),
    limit: number,
    squads: many(
      struct<Squad>({ name, members: many(struct<Entry<TrooperDesign>>({ count, design: trooper })) }),
    ),
    machines: many(struct<Entry<MachineDesign>>({ count, design: machine })),
  }),
);

/** Inside another file, an army need not give its format and version. */
export const armySchema: Schema<Army> = (value) => {
  const army = fields(
    withDefaults(value, { format: 'brikwars/army', version: latestVersion(FAMILY.migrations) }),
  );
  const models = modelsIn(army);
  if (models <= LIMITS.models) return army;
  throw new ReadFailure(
    'over-limit',
    `The army has ${models} models, counting crews; the limit is ${LIMITS.models}.`,
    { path: [] },
  );
};
