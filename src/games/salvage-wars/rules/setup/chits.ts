import { nextDraw } from '../../../../core/dice.ts';
import { known } from '../../../../core/known.ts';
import { isRefusal, refuse } from '../../../../core/result.ts';
import { enemyOf, type Side } from '../../../../core/sides.ts';
import { listOf } from '../../../../core/text.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { isRuins, placeName, terrainName } from '../../../../hex/terrain.ts';
import { GRADES, type Grade } from '../pieces.ts';
import { emit, passTo, type OrderRule, type Play } from '../play.ts';
import type { Table } from '../state.ts';
import { onMap } from '../terrain.ts';
import { beginEdge } from './edge.ts';
import { rollOff } from './roll-off.ts';

const freeRuins = (table: Table): Hex[] =>
  gridOf(table.scenario.map)
    .cells.filter((cell) => isRuins(cell) && !table.sites[cell.hex])
    .map((cell) => cell.hex);

/** One that an edited map has left without ruins could never be filled, so it is passed over. */
function unfilledFirstSites(table: Table): Hex[] {
  const free = freeRuins(table);
  return table.scenario.firstSites.filter((hex) => free.includes(hex));
}

/** 3.2: where the next chit may go. */
export function chitHexes(table: Table): Hex[] {
  const first = unfilledFirstSites(table);
  if (first.length > 0) return first;
  const free = freeRuins(table);
  const sites = Object.keys(table.sites);
  const { siteSpacing } = table.scenario.ruleset.setup;
  const spaced = free.filter((hex) => sites.every((site) => distance(hex, site) >= siteSpacing));
  return spaced.length > 0 ? spaced : free;
}

function chitsToDraw(table: Table): Grade[] {
  if (freeRuins(table).length === 0) return [];
  return GRADES.flatMap((grade) => Array.from({ length: table.chitPool[grade] }, () => grade));
}

function drawChit(play: Play, side: Side): void {
  const chits = chitsToDraw(play.state);
  if (chits.length === 0) return beginEdge(play);
  passTo(play, side);
  emit(play, { type: 'ChitDrawn', side, grade: nextDraw(play.state, chits) });
}

export function beginChits(play: Play): void {
  if (chitsToDraw(play.state).length === 0) beginEdge(play);
  else drawChit(play, rollOff(play, 'chits'));
}

export const placeChit: OrderRule<'placeChit'> = {
  phases: ['chits'],
  rule: '3.1',
  check(position, { hex }) {
    const cell = onMap(position, hex);
    if (isRefusal(cell)) return cell;
    if (!isRuins(cell))
      return refuse('not-ruins', '3.1', `A chit goes in ruins, and ${hex} is ${terrainName(cell)}.`);
    if (position.sites[hex]) return refuse('has-site', '3.1', `Hex ${hex} already has a chit.`);
    if (chitHexes(position).includes(hex)) return null;

    const first = unfilledFirstSites(position).map((site) => placeName(position.scenario.map, site));
    if (first.length > 0)
      return refuse('first-sites', '3.2', `These must be filled first: ${listOf(first)}.`);
    const { siteSpacing } = position.scenario.ruleset.setup;
    return refuse(
      'too-close',
      '3.2',
      `A chit must be ${siteSpacing} or more hexes from every site while there is room.`,
    );
  },
  resolve(play, { hex }) {
    const { side, drawn } = play.state;
    emit(play, { type: 'ChitPlaced', side, hex, grade: known(drawn ?? undefined, 'drawn chit') });
    drawChit(play, enemyOf(side));
  },
};
