import type { Contents } from '../core/formats.ts';
import { sameData } from '../core/same-data.ts';
import { builtIn, overlay } from './inherit.ts';
import { fieldOf, optional, readWith, struct, unread, type Fields } from './schema.ts';
import { text } from './values.ts';
import { heading, migrated, titleFor, type Family } from './versions.ts';

/** Takes the standard ruleset's id, a whole ruleset, or changes to the one that it `extends` or else to `base`. */
export type RulesetReader<R> = (given: unknown, base?: R) => R;

export function rulesetReader<R extends Contents>(
  family: Family,
  standard: R,
  fields: Fields<Omit<R, keyof Contents | 'id'>>,
): RulesetReader<R> {
  const schema = struct<Record<string, unknown>>({
    ...heading(family, 'ruleset'),
    extends: unread,
    id: text,
    name: text,
    ...fields,
  } as Fields<Record<string, unknown>>);
  const named = builtIn({ standard });
  return (given, base) => {
    if (typeof given === 'string') return readWith(named, given);
    const data = migrated(family, 'ruleset', given);
    const inherited = readWith(optional(named), fieldOf(data, 'extends'), ['extends']) ?? base;
    const title = titleFor(family, 'ruleset', data, 'Custom rules');
    const { extends: _id, ...ruleset } = readWith(schema, overlay({ ...inherited, ...title }, data));
    return sameData(ruleset, standard) ? standard : (ruleset as unknown as R);
  };
}
