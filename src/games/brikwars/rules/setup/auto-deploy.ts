import { ranked } from '../../../../core/best.ts';
import { refuse } from '../../../../core/result.ts';
import { distance } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { centreOf, HEX_WIDTH } from '../../../../hex/layout.ts';
import { isOpenWater } from '../../../../hex/terrain.ts';
import { membersOf, modelAt } from '../lookup.ts';
import type { OrderRule, Resolution } from '../resolution.ts';
import type { Piece } from '../roster.ts';
import { place, reservesOf, whyNoPlace } from './deployment.ts';
import { rowsIn, zoneOf } from './zones.ts';

/** Hexes between squads and machines, where the table is wide enough: more than most blasts reach. */
const SPACING = 5;

const floats = ({ design }: Piece): boolean =>
  design.kind === 'robot' &&
  design.propulsion?.length === 1 &&
  design.propulsion.every(({ kind }) => kind === 'boat' || kind === 'submarine');

/** Spreads the squads and machines along the front of the zone, from its middle outward. Buildings stand behind. */
export function deployRest(resolution: Resolution): void {
  const { state } = resolution;
  const { side, scenario } = state;
  const zone = zoneOf(state, side);
  // Seen from each side's own edge, so that neither is favoured on a table that is the same both ways up.
  const across = ({ hex }: Cell): number => (centreOf(hex).x / HEX_WIDTH) * (side === state.north ? 1 : -1);
  const offsets = zone.map(across);
  const [left, right] = [Math.min(...offsets), Math.max(...offsets)];
  const pieces = ranked(reservesOf(state), ({ stats }) => Number(stats.kind === 'building'));
  const groups = [...new Set(pieces.map(({ id, squad }) => squad ?? id))];
  const gap = Math.min(SPACING, (right - left) / groups.length);
  const cells = side === state.north ? zone : zone.toReversed();
  for (const piece of pieces) {
    const nth = groups.indexOf(piece.squad ?? piece.id);
    const slot = (nth % 2 === 0 ? -nth / 2 : (nth + 1) / 2) - (groups.length % 2 === 0 ? 0.5 : 0);
    const row = piece.stats.kind === 'building' ? Math.floor((scenario.depth - 1) / 3) : scenario.depth - 1;
    const mates = piece.squad === null ? [] : membersOf(state, piece.squad);
    const rate = (cell: Cell): number => {
      const wrongFooting = isOpenWater(cell) === floats(piece) ? 0 : 100;
      const offRow = Math.abs(rowsIn(state, side, cell.row) - row);
      const offSlot = Math.abs(across(cell) - (left + right) / 2 - slot * gap);
      const apart = mates.map(({ hex }) => distance(hex, cell.hex));
      const offSquad = mates.length > 0 ? 10 * Math.abs(Math.min(...apart) - 2) + Math.max(...apart) : 0;
      return -(wrongFooting + offRow + offSlot + offSquad);
    };
    const open = ranked(cells, rate);
    const fits = ({ hex }: Cell): boolean => !whyNoPlace(state, piece, hex);
    const cell = open.find((each) => !modelAt(state, each.hex) && fits(each)) ?? open.find(fits);
    if (cell) place(resolution, piece.id, cell.hex);
  }
}

export const autoDeploy: OrderRule<'autoDeploy'> = {
  phases: ['deploy'],
  check: (state) =>
    reservesOf(state).length > 0 ? null : refuse('all-placed', '5.1', 'Every model is set up already.'),
  resolve: deployRest,
};
