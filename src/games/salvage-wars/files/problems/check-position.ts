import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import { checkOnMap } from '../../../../files/check-map.ts';
import { checkRanges } from '../../../../files/check-ranges.ts';
import { isReservedKey, repeats, someOf, type Findings } from '../../../../files/findings.ts';
import { LIMITS } from '../../../../files/limits.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, gridOf } from '../../../../hex/grid.ts';
import { isRuins } from '../../../../hex/terrain.ts';
import { SALVAGE_FIELDS } from '../../content/fields.ts';
import { blankState } from '../../rules/new-game.ts';
import { homeId } from '../../rules/pieces.ts';
import type { PreparedPosition } from '../../rules/prepared/format.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { checkPieces } from './check-pieces.ts';

const LISTS = {
  complexes: 'A complex',
  units: 'A BOPPER',
  wrecks: 'A wreck',
  looseChits: 'A loose chit',
  missiles: 'A missile',
} as const;

function checkSizes(report: Findings, position: PreparedPosition): void {
  report.fits(['units'], position.units.length, LIMITS.boppers, 'BOPPERs');
  report.fits(['wrecks'], position.wrecks?.length ?? 0, LIMITS.items, 'wrecks');
  report.fits(['looseChits'], position.looseChits?.length ?? 0, LIMITS.items, 'loose chits');
  report.fits(['missiles'], position.missiles?.length ?? 0, LIMITS.items, 'missiles in flight');
  if (!report.fits(['complexes'], position.complexes.length, LIMITS.items, 'complexes')) return;
  position.complexes.forEach(({ bay = [], jobs = [] }, n) => {
    report.fits(['complexes', n, 'bay'], bay.length, LIMITS.items, 'items in this bay');
    report.fits(['complexes', n, 'jobs'], jobs.length, LIMITS.items, 'open jobs');
  });
}

function checkHexes(report: Findings, { map }: Scenario, position: PreparedPosition): void {
  const grid = gridOf(map);
  for (const list of Object.keys(LISTS) as (keyof typeof LISTS)[])
    position[list]?.forEach(({ hex }, n) => checkOnMap(report, grid, [list, n, 'hex'], [hex], LISTS[list]));
  const sites = Object.keys(position.sites ?? {});
  if (!checkOnMap(report, grid, ['sites'], sites, 'Sites')) return;
  const bare = sites.filter((hex) => !isRuins(cellAt(map, hex)));
  if (bare.length > 0) report.warn(['sites'], `Sites usually lie in ruins, unlike ${someOf(bare)}.`, bare);
}

function checkComplexes(report: Findings, { complexes, missiles = [] }: PreparedPosition): void {
  const hexesOf = (wanted: string): Hex[] =>
    complexes
      .filter(({ grade, side }) => (grade === 'neutral' ? grade : side && homeId(side)) === wanted)
      .map(({ hex }) => hex);
  for (const side of SIDES) {
    const homes = hexesOf(homeId(side));
    if (homes.length !== 1)
      report.fault(
        ['complexes'],
        `${SIDE_NAMES[side]} needs exactly one home BCPC, and has ${homes.length}.`,
        homes,
      );
  }
  const neutrals = hexesOf('neutral');
  if (neutrals.length > 1) report.fault(['complexes'], 'There can be only one Neutral complex.', neutrals);
  complexes.forEach(({ grade, side, hex }, n) => {
    if (grade !== 'neutral' && !side)
      report.fault(['complexes', n], `The ${grade} BCPC in ${hex} must belong to Rust or Cobalt.`, [hex]);
  });
  const shared = repeats(complexes.map(({ hex }) => hex));
  if (shared.length > 0) report.fault(['complexes'], `Two complexes stand in ${someOf(shared)}.`, shared);
  missiles.forEach(({ from, hex }, n) => {
    if (from === 'neutral' && neutrals.length === 0)
      report.fault(['missiles', n, 'from'], 'A missile comes from the Neutral complex, and there is none.', [
        hex,
      ]);
  });
}

/** The ids of complexes, of what the game numbers itself, and of sites on the board. */
const RESERVED_ID = /^(rust-bcpc|cobalt-bcpc|neutral|[rc]\d{10,}|\s*)$|#|^site-/;

function checkIds(report: Findings, { units, missiles = [] }: PreparedPosition): void {
  const seen = new Set<string>();
  units.forEach(({ id, hex }, n) => {
    const path = ['units', n, 'id'];
    if (id === undefined || !report.fits(path, id.length, LIMITS.name, 'characters in this id')) return;
    if (RESERVED_ID.test(id) || isReservedKey(id))
      report.fault(path, `A BOPPER cannot have the id “${id}”, which the game keeps for itself.`, [hex]);
    else if (seen.has(id)) report.fault(path, `Two BOPPERs have the id “${id}”.`, [hex]);
    seen.add(id);
  });
  missiles.forEach(({ target }, n) =>
    report.fits(['missiles', n, 'target'], target.length, LIMITS.name, 'characters in this id'),
  );
}

/** `report` stands at the position. */
export function checkPosition(report: Findings, scenario: Scenario, position: PreparedPosition): void {
  if (!report.survives(() => checkSizes(report, position))) return;
  const canLayOut = report.survives(() => {
    checkRanges(report, SALVAGE_FIELDS, position, ['position']);
    checkHexes(report, scenario, position);
    checkComplexes(report, position);
    checkIds(report, position);
  });
  if (scenario.lastTurn !== null && position.turn > scenario.lastTurn)
    report.warn(['turn'], `Turn ${position.turn} is past the last turn, so the game ends with it.`);
  if (scenario.first !== null && scenario.first !== position.first)
    report.warn(
      ['first'],
      `The position makes ${SIDE_NAMES[position.first]} the first player, whatever the scenario says.`,
    );
  if (canLayOut) checkPieces(report, blankState(scenario, 0));
}
