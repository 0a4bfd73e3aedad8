import type { Side } from '../../core/sides.ts';
import type { Hex } from '../../hex/coords.ts';

/** An event as a sentence. */
export interface LogLine {
  readonly text: string;
  readonly side: Side | null;
  readonly rule: string;
  readonly hexes: readonly Hex[];
  readonly dice: readonly number[];
  /** How many faces each of those dice has, if not six. */
  readonly faces?: readonly number[];
  readonly heading?: boolean;
}
