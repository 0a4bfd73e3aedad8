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

const schema = struct<PreparedPosition>({
  turn: number,
  side: optional(side),
  units: list(struct<PreparedUnit>({ ...piece, hex })),
  reserves: optional(
    list(struct<PreparedReserve>({ ...piece, turn: number, edge, region: optional(region) })),
  ),
  mines: optional(
    list(struct<PreparedMine>({ side, round: mineRound, hex, triggers: optional(list(unitType)) })),
  ),
});

export const position: Schema<PreparedPosition> = (value) => schema(overlay({ turn: 1, units: [] }, value));
