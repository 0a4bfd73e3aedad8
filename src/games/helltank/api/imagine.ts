import { known } from '../../../core/known.ts';
import { ownCopy } from '../../../core/own-copy.ts';
import { bySide } from '../../../core/sides.ts';
import { readValue } from '../../../files/read-value.ts';
import { list, optional, struct, table } from '../../../files/schema.ts';
import { name } from '../../../files/values.ts';
import { gridOf } from '../../../hex/grid.ts';
import { wholeArgument } from '../../../match/arguments.ts';
import { mine, reserve } from '../files/read/position.ts';
import { unitType, weaponKind } from '../files/read/values.ts';
import { possibleTypes } from '../rules/lookup.ts';
import { blankState } from '../rules/new-game.ts';
import { newPiece, type Piece } from '../rules/pieces.ts';
import type { PreparedMine, PreparedReserve } from '../rules/prepared/format.ts';
import type { UnitType, WeaponKind } from '../rules/ruleset.ts';
import { copyKnownState, type GameState } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { readyState } from './shared.ts';

/** What a View does not show. Whatever it does show stands. */
export interface Guesses {
  /** By id. Without a guess, a unit has the period's first type, and a mount its type's first weapon. */
  readonly units?: Readonly<
    Record<string, { readonly type?: UnitType; readonly weapons?: readonly WeaponKind[] }>
  >;
  /** These are added, as in a prepared position. */
  readonly reserves?: readonly PreparedReserve[];
  readonly mines?: readonly PreparedMine[];
}

const schema = struct<Guesses>({
  units: optional(
    table(
      name,
      struct<NonNullable<Guesses['units']>[string]>({
        type: optional(unitType),
        weapons: optional(list(weaponKind)),
      }),
    ),
  ),
  reserves: optional(list(reserve)),
  mines: optional(list(mine)),
});

/** A state to look ahead in, with guessed secrets and its own dice. */
export function imagine(given: View, guesses: Guesses, seed: number): GameState {
  const view = readyState(given);
  const { scenario, turn } = view;
  const read = readValue(schema, guesses ?? {});
  if (!read.ok) throw new TypeError(`The guesses cannot be read. ${read.error.message}`);
  const { units = {}, reserves = [], mines = [] } = read.value;
  const stray = mines.find(({ hex }) => !gridOf(scenario.map).byHex.has(hex));
  if (stray) throw new RangeError(`Hex ${stray.hex} is not on the map.`);

  function filledIn<P extends Readonly<Piece>>(piece: P): P {
    const guess = units[piece.id];
    const type = piece.type ?? guess?.type ?? known(possibleTypes(view, piece)[0], 'type in this period');
    const { weapons } = newPiece(scenario.ruleset, piece.id, piece.side, type, guess?.weapons);
    return {
      ...piece,
      type,
      weapons: weapons.map((weapon, n) => ({
        ...weapon,
        ...piece.weapons[n],
        kind: piece.weapons[n]?.kind ?? weapon.kind,
      })),
    };
  }

  const position = {
    turn,
    units: [],
    mines,
    reserves: reserves.map((each, n) => ({ id: `guess${n + 1}`, ...each })),
  };
  const added = blankState({ ...scenario, position }, seed);
  const allMines = [...view.mines, ...added.mines];
  return ownCopy({
    ...copyKnownState(view),
    units: view.units.map(filledIn),
    reserves: [...view.reserves.map(filledIn), ...added.reserves],
    mines: allMines,
    mineCount: bySide((side) => allMines.filter((each) => each.side === side).length),
    seed: wholeArgument('A seed', seed),
    draws: 0,
    dice: [],
  });
}
