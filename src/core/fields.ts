/** The values that a number may take. A range may widen in a later release, and never narrow. */
export interface Range {
  readonly min: number;
  readonly max: number;
  /** Whether it must be a whole number. */
  readonly whole: boolean;
}

export const whole = (min: number, max: number): Range => ({ min, max, whole: true });

export const isWithin = (value: number, range: Range): boolean =>
  value >= range.min && value <= range.max && (!range.whole || Number.isInteger(value));

/** One value of a scenario or its ruleset, as the checks and the editor know it. */
export interface Field {
  /** Keys into a scenario, joined by dots, where `*` is any key. The field also covers all that lies under it. */
  readonly path: string;
  /** What a player calls it. `$1` and `$2` stand for the keys that the first and second `*` matched. */
  readonly label?: string;
  /** Every number has one. */
  readonly range?: Range;
  /** A letter of the game's origins, for the standard value. */
  readonly origin?: string;
  /** Other origins, by the key that the first `*` matched. */
  readonly except?: Readonly<Record<string, string>>;
  readonly rule?: string;
  /** The editor lists the single numbers of one group together, under their labels. */
  readonly group?: string;
}

type Keys = readonly (string | number)[];

/** Each takes a path into a scenario, such as `['ruleset', 'units', 'BB', 'move']`. */
export interface FieldLookup {
  readonly rangeOf: (path: Keys) => Range | null;
  /** What a player calls the value, to start a sentence with. Lists count from 1. */
  readonly valueName: (path: Keys) => string;
  readonly originOf: (path: Keys) => { readonly origin: string; readonly rule: string } | null;
  /** A group's labels, by their paths from `root`, such as `ruleset`. */
  readonly labelsIn: (group: string, root: string) => Readonly<Record<string, string>>;
}

/** The first field that matches a path speaks for it. `keyNames` words the keys that a player would not know. */
export function lookUpIn(
  fields: readonly Field[],
  keyNames: Readonly<Record<string, string>> = {},
): FieldLookup {
  const patterns = fields.map((field) => ({ field, keys: field.path.split('.') }));
  const find = (path: Keys): (typeof patterns)[number] | undefined =>
    patterns.find(
      ({ keys }) => keys.length <= path.length && keys.every((key, n) => key === '*' || key === path[n]),
    );
  const wordFor = (key: string | number): string =>
    typeof key === 'number' ? String(key + 1) : (Object.hasOwn(keyNames, key) && keyNames[key]) || key;
  return {
    rangeOf: (path) => find(path)?.field.range ?? null,
    valueName(path) {
      const { field, keys = [] } = find(path) ?? {};
      if (!field?.label) return 'This value';
      const words = path.filter((_, n) => keys[n] === '*').map(wordFor);
      const label = field.label.replace(/\$(\d)/g, (_, nth: string) => words[Number(nth) - 1] ?? '');
      return field.group ? `“${label}”` : label;
    },
    originOf(path) {
      const { field, keys = [] } = find(path) ?? {};
      if (!field?.origin) return null;
      return {
        origin: field.except?.[path[keys.indexOf('*')] ?? ''] ?? field.origin,
        rule: field.rule ?? '',
      };
    },
    labelsIn: (group, root) =>
      Object.fromEntries(
        fields
          .filter((field) => field.group === group)
          .map(({ path, label = '' }) => [path.slice(root.length + 1), label]),
      ),
  };
}
