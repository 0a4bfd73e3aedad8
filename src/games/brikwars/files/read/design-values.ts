import { isObject } from '../../../../core/data.ts';
import { listOf, normalize } from '../../../../core/text.ts';
import { checkRanges } from '../../../../files/check-ranges.ts';
import { faultsBy } from '../../../../files/findings.ts';
import { grouped, LIMITS as FILE_LIMITS } from '../../../../files/limits.ts';
import { quote, ReadFailure } from '../../../../files/read-failure.ts';
import { fieldOf, scalar, type Schema } from '../../../../files/schema.ts';
import { text } from '../../../../files/values.ts';
import { WORKSHOP_FIELDS } from '../../content/design-fields.ts';
import { parseDice, type DiceText } from '../../rules/dice.ts';
import { EQUIPMENT, WEAPONS, type EquipmentName, type WeaponName } from '../../rules/ruleset.ts';

const diceText = scalar('dice such as "2d10+4"', (value) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : undefined,
);

/** The text stays as it was typed. */
export const dice: Schema<DiceText> = (value) => {
  const typed = diceText(value);
  const parsed = parseDice(typed);
  if (parsed.ok) return typed;
  throw new ReadFailure('invalid', `${quote(typed)} cannot be rolled. ${parsed.error.message}`);
};

const wordsOf = (name: string): string[] =>
  normalize(name)
    .replace('armour', 'armor')
    .match(/\p{L}+|\d+/gu) ?? [];

/** The texts write "Mk2 Laser", "Mk 2 Lasers", "Lasers -- Mk2" and "Grenade (E)", so none of that counts. */
function keyOf(name: string): string {
  const letters = wordsOf(name.replace(/\([cem]\)/gi, '')).join('');
  return letters.replace(/^(\D+)(mk\d)$/, '$2$1').replace(/s$/, '');
}

function listed<N extends string>(what: string, names: readonly N[]): Schema<N> {
  const byLetters = new Map(names.map((name) => [keyOf(name), name]));
  return (value) => {
    const given = text(value);
    const words = wordsOf(given);
    const name = byLetters.get(keyOf(given));
    if (name) return name;
    const alike = names.filter((other) =>
      wordsOf(other).some((word) => word.length > 2 && words.includes(word)),
    );
    const choices = listOf((alike.length > 0 ? alike : names).map(quote), 'or');
    throw new ReadFailure('invalid', `There is no ${what} called ${quote(given)}. It could be ${choices}.`);
  };
}

export const weaponName: Schema<WeaponName> = listed('weapon', WEAPONS);
export const equipmentName: Schema<EquipmentName> = listed('equipment', EQUIPMENT);

export const about: Schema<string> = scalar(
  `text of at most ${grouped(FILE_LIMITS.briefing)} characters`,
  (value) => (typeof value === 'string' && value.length <= FILE_LIMITS.briefing ? value : undefined),
);

export const orElse =
  <T>(schema: Schema<T>, usual: T): Schema<T> =>
  (value) =>
    value === null || value === undefined ? usual : schema(value);

/** Fills in the keys that an object leaves out. */
export const withDefaults = (value: unknown, defaults: object): unknown =>
  isObject(value)
    ? {
        ...Object.fromEntries(Object.entries(defaults).filter(([key]) => fieldOf(value, key) === undefined)),
        ...value,
      }
    : value;

/** A number past its range is refused with the file, since the formulas are never asked to bear it. */
export const inRange =
  <T>(schema: Schema<T>): Schema<T> =>
  (value) => {
    const read = schema(value);
    const [fault] = faultsBy((report) => checkRanges(report, WORKSHOP_FIELDS, read, []), read);
    if (fault) throw new ReadFailure('invalid', fault.message, { path: fault.path });
    return read;
  };
