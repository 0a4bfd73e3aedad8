import type { Design, MachineDesign, TrooperDesign } from './design.ts';

/** So many models of one design. The army holds its own copy, so its file stands alone. */
export interface Entry<D extends Design = Design> {
  readonly count: number;
  readonly design: D;
}

/** Three to five troopers, at least one of whom carries a CB. */
export interface Squad {
  readonly name: string;
  readonly members: readonly Entry<TrooperDesign>[];
}

export interface Army {
  readonly format: 'brikwars/army';
  readonly version: number;
  readonly name: string;
  readonly about?: string;
  /** The most points that it may cost. */
  readonly limit: number;
  readonly squads: readonly Squad[];
  /** Robots, vehicles and buildings. */
  readonly machines: readonly Entry<MachineDesign>[];
}

/** Every entry, with its path in the army. */
export const entriesOf = (army: Army): { entry: Entry; path: (string | number)[] }[] => [
  ...army.squads.flatMap((squad, s) =>
    squad.members.map((entry, n) => ({ entry, path: ['squads', s, 'members', n] })),
  ),
  ...army.machines.map((entry, n) => ({ entry, path: ['machines', n] })),
];
