import type { ReactNode } from 'react';
import type { GameTypes } from '../../core/rules.ts';

export interface OptionProps<T extends GameTypes = GameTypes, Options = unknown> {
  readonly scenario: T['scenario'];
  readonly options: Options;
  onChange(this: void, options: Options): void;
}

/** What a game offers to whoever starts one, at this screen or with a friend. */
export interface NewGameParts<T extends GameTypes = GameTypes, Options = unknown> {
  /** The built-in scenarios under their headings. The first of all is chosen to begin with. */
  readonly scenarios: Readonly<Record<string, readonly T['scenario'][]>>;
  /** One line of figures for a scenario's card. */
  facts(scenario: T['scenario']): string;
  /** The options once a scenario is chosen. `last` are those of the one chosen before. */
  optionsFor(scenario: T['scenario'], last?: Options): Options;
  /** The game's own fields among the options. */
  OptionFields(this: void, props: OptionProps<T, Options>): ReactNode;
  withOptions(scenario: T['scenario'], options: Options): T['scenario'];
}
