import { nextDraw } from '../../../../core/dice.ts';
import { known } from '../../../../core/known.ts';
import { isRefusal, refuse } from '../../../../core/result.ts';
import { enemyOf, type Side } from '../../../../core/sides.ts';
import { listOf } from '../../../../core/text.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { isRuins, placeName, terrainName } from '../../../../hex/terrain.ts';
import { GRADES, type Grade } from '../pieces.ts';
import { emit, passTo, type OrderRule, type Resolution } from '../resolution.ts';
import type { PublicState } from '../state.ts';
import { onMap } from '../terrain.ts';
import { beginEdge } from './edge.ts';
import { rollOff } from './roll-off.ts';

const freeRuins = (state: PublicState): Hex[] =>
  gridOf(state.scenario.map)
    .cells.filter((cell) => isRuins(cell) && !state.sites[cell.hex])
    .map((cell) => cell.hex);

/** One that an edited map has left without ruins could never be filled, so it is passed over. */
function unfilledFirstSites(state: PublicState): Hex[] {
  const free = freeRuins(state);
  return state.scenario.firstSites.filter((hex) => free.includes(hex));
}

/** 3.2: where the next chit may go. */
export function chitHexes(state: PublicState): Hex[] {
  const first = unfilledFirstSites(state);
  if (first.length > 0) return first;
  const free = freeRuins(state);
  const sites = Object.keys(state.sites);
  const { siteSpacing } = state.scenario.ruleset.setup;
  const spaced = free.filter((hex) => sites.every((site) => distance(hex, site) >= siteSpacing));
  return spaced.length > 0 ? spaced : free;
}

function chitsToDraw(state: PublicState): Grade[] {
  if (freeRuins(state).length === 0) return [];
  return GRADES.flatMap((grade) => Array.from({ length: state.chitPool[grade] }, () => grade));
}

function drawChit(resolution: Resolution, side: Side): void {
  const chits = chitsToDraw(resolution.state);
  if (chits.length === 0) return beginEdge(resolution);
  passTo(resolution, side);
  emit(resolution, { type: 'ChitDrawn', side, grade: nextDraw(resolution.state, chits) });
}

export function beginChits(resolution: Resolution): void {
  if (chitsToDraw(resolution.state).length === 0) beginEdge(resolution);
  else drawChit(resolution, rollOff(resolution, 'chits'));
}

export const placeChit: OrderRule<'placeChit'> = {
  phases: ['chits'],
  rule: '3.1',
  check(state, { hex }) {
    const cell = onMap(state, hex);
    if (isRefusal(cell)) return cell;
    if (!isRuins(cell))
      return refuse('not-ruins', '3.1', `A chit goes in ruins, and ${hex} is ${terrainName(cell)}.`);
    if (state.sites[hex]) return refuse('has-site', '3.1', `Hex ${hex} already has a chit.`);
    if (chitHexes(state).includes(hex)) return null;

    const first = unfilledFirstSites(state).map((site) => placeName(state.scenario.map, site));
    if (first.length > 0)
      return refuse('first-sites', '3.2', `These must be filled first: ${listOf(first)}.`);
    const { siteSpacing } = state.scenario.ruleset.setup;
    return refuse(
      'too-close',
      '3.2',
      `A chit must be ${siteSpacing} or more hexes from every site while there is room.`,
    );
  },
  resolve(resolution, { hex }) {
    const { side, drawn } = resolution.state;
    emit(resolution, { type: 'ChitPlaced', side, hex, grade: known(drawn ?? undefined, 'drawn chit') });
    drawChit(resolution, enemyOf(side));
  },
};
