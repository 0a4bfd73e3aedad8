import type { Problem } from '../../core/formats.ts';
import { fitName } from '../../files/limits.ts';
import type { DraftContent } from '../../storage/draft-entry.ts';

/** The id of whatever a player has made. */
export const OWN_ID = 'custom';

/** What follows the slash in its format, such as `scenario` or `map`. */
export const kindOf = ({ format }: DraftContent): string => format.slice(format.indexOf('/') + 1);

export const countErrors = (problems: readonly Problem[]): number =>
  problems.filter(({ severity }) => severity === 'error').length;

export const ownCopy = <Content extends DraftContent>(content: Content, name: string): Content => ({
  ...content,
  ...('id' in content && { id: OWN_ID }),
  name: fitName(name),
});
