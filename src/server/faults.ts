import { inspect } from 'node:util';
import { messageOf } from '../core/text.ts';

/** A fault in the code, which would come again. Any other is taken for an outage, and the client tries again. */
export class Bug extends Error {}

export const isBug = (fault: unknown): boolean =>
  [Bug, TypeError, RangeError].some((kind) => fault instanceof kind);

/** A failed connection to a name with several addresses has a code and no message. */
export const outageText = (fault: unknown): string =>
  messageOf(fault) || String((fault as NodeJS.ErrnoException).code);

export const faultText = (fault: unknown): string => (isBug(fault) ? inspect(fault) : outageText(fault));
