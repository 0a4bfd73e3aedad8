import { overlay } from '../../../../files/inherit.ts';
import { each, list, optional, struct, type Fields, type Schema } from '../../../../files/schema.ts';
import { flag, hex, name, number, side } from '../../../../files/values.ts';
import type {
  PreparedMine,
  PreparedPiece,
  PreparedPosition,
  PreparedReserve,
  PreparedUnit,
} from '../../rules/prepared/format.ts';
import { edge, mineRound, region, unitType, weaponKind } from './values.ts';

const piece: Fields<PreparedPiece> = {
  id: optional(name),
  side,
  type: unitType,
  weapons: optional(list(weaponKind)),
  ...each(['revealed', 'used', 'disabled'], optional(list(number))),
  ...each(['faceDown', 'executed', 'evading', 'scouted'], optional(flag)),
  ...each(['damage', 'allowance'], optional(number)),
};

export const reserve: Schema<PreparedReserve> = struct<PreparedReserve>({
  ...piece,
  turn: number,
  edge,
  region: optional(region),
});

export const mine: Schema<PreparedMine> = struct<PreparedMine>({
  side,
  round: mineRound,
  hex,
  triggers: optional(list(unitType)),
});

const schema = struct<PreparedPosition>({
  turn: number,
  side: optional(side),
  units: list(struct<PreparedUnit>({ ...piece, hex })),
  reserves: optional(list(reserve)),
  mines: optional(list(mine)),
});

export const position: Schema<PreparedPosition> = (value) => schema(overlay({ turn: 1, units: [] }, value));
