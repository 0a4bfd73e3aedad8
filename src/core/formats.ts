import type { Path } from './data.ts';
import type { GameTypes } from './rules.ts';

/**
 * Turns unchecked data into exactly a `T`, or throws a `ReadFailure`. Build one with `files/schema.ts`.
 * The unused field makes a schema for a narrower type fail to compile, so no member of a union is forgotten.
 */
export type Schema<T> = ((value: unknown) => T) & { readonly exactly?: (value: T) => T };

export interface Problem {
  /** An error keeps a file from being read and a draft from being played. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** From the root of whatever was checked. */
  readonly path: Path;
  /** Where to show it on the map. They may lie off it. */
  readonly hexes: string[];
}

/** What the contents of every file have. */
export interface Contents {
  readonly format: string;
  readonly version: number;
  readonly name: string;
}

/** How one kind of file is read, checked and written. */
export interface FileType<V extends Contents = Contents> {
  /** The data has been migrated already. It throws a `ReadFailure`, as a schema does. */
  read(data: unknown): V;
  /** Errors come first. */
  problems(value: V): Problem[];
  /** The errors that keep even a draft out of an editor. Without this, any draft that reads will do. */
  draftErrors?(value: V): Problem[];
  /** Its errors are broken rules, which mark such a file and never keep it from being read. */
  readonly readsWithErrors?: boolean;
  write(value: V): string;
  /** A few lines for `check` to print. */
  describe(value: V): string[];
}

/** A game's files. The shared readers add its records and the maps. */
export interface Formats<T extends GameTypes = GameTypes> {
  readonly scenario: FileType<T['scenario']>;
  /** Its other files, such as rulesets or armies, by what follows the slash in their format. */
  readonly otherKinds: Readonly<Record<string, FileType>>;
  /** The errors that the engine cannot run with. A saved game's scenario is held to these alone. */
  scenarioFaults(scenario: T['scenario']): Problem[];

  /** These three are schemas. The one for orders also reads `concede`. */
  order(value: unknown): T['order'];
  event(value: unknown): T['event'];
  notes(value: unknown): T['notes'];
  /** Where the game stands, with no secret in it: "turn 3, Rust’s Move phase". */
  describeState(state: T['state']): string;

  /** What is wrong with notes that have the right shape, such as a hex off the map. */
  notesFault?(notes: T['notes'], scenario: T['scenario']): { reason: string; path: Path } | null;
  /** Why a recorded event cannot happen now. Without this, an event fits if applying it does not throw. */
  whyUnfit?(state: T['state'], event: T['event']): string | null;
  /** Why play cannot go on after an entry. Without this, the last state must be over or have a legal order. */
  whyUnsound?(state: T['state']): string | null;
}
