import type { Path } from '../../../../core/data.ts';
import { DIE_FACES, ROLLS } from '../../../../core/dice.ts';
import { struct as shapeOf } from '../../../../core/shape.ts';
import { code, optional, scalar, struct, table, type Schema } from '../../../../files/schema.ts';
import { schemaOf } from '../../../../files/shape-schema.ts';
import { flag, name, numberOf } from '../../../../files/values.ts';
import type { Notes, Replies } from '../../rules/notes.ts';
import { ORDER_FIELDS } from '../../rules/orders.ts';
import { MOST_UNITS } from '../../rules/setup/force.ts';

const opFire = scalar<Replies['opFire']>(`"ask", "never" or a number from 1 to ${DIE_FACES}`, (value) =>
  value === 'ask' || value === 'never' ? value : ROLLS.find((roll) => roll === numberOf(value)),
);
const evade = code(['ask', 'never', 'helps']);

export const notes: Schema<Notes> = struct<Notes>({
  all: struct<Replies>({ opFire, evade, idle: flag }),
  units: table(
    name,
    struct<Partial<Replies>>({ opFire: optional(opFire), evade: optional(evade), idle: optional(flag) }),
  ),
  basket: optional(schemaOf(shapeOf(ORDER_FIELDS.purchase))),
});

export const notesFault = ({ units, basket }: Notes): { reason: string; path: Path } | null =>
  basket && basket.units.length > MOST_UNITS
    ? { reason: `a purchase has at most ${MOST_UNITS} units`, path: ['basket', 'units'] }
    : Object.keys(units).length > MOST_UNITS
      ? { reason: `a side has standing replies for at most ${MOST_UNITS} units`, path: ['units'] }
      : null;
