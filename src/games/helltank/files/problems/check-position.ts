import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import { count } from '../../../../core/text.ts';
import { checkOnMap } from '../../../../files/check-map.ts';
import { checkRanges } from '../../../../files/check-ranges.ts';
import { isReservedKey, type Findings } from '../../../../files/findings.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, gridOf } from '../../../../hex/grid.ts';
import { isWoodsOrTown } from '../../../../hex/sight.ts';
import { HELLTANK_FIELDS } from '../../content/fields.ts';
import { terrainTicks } from '../../rules/movement/cost.ts';
import type {
  PreparedMine,
  PreparedPiece,
  PreparedPosition,
  PreparedUnit,
} from '../../rules/prepared/format.ts';
import { UNIT_TYPES } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { checkWeapons, MOST_UNITS } from '../../rules/setup/force.ts';
import { checkArrival } from './check-setup.ts';

export const MOST_MINES = 500;

function checkPiece(report: Findings, scenario: Scenario, piece: PreparedPiece, at: readonly Hex[]): void {
  const { ruleset, period } = scenario;
  const { type, weapons = [], used = [], damage = 0 } = piece;
  const { name, costs, mounts, ema } = ruleset.units[type];
  // The rules take a face-down unit for one of the period's types.
  if (costs[period] === null)
    report[piece.faceDown ? 'error' : 'warn'](['type'], `There are no ${name}s in Period ${period}.`, at);
  const refusal = checkWeapons(scenario, type, weapons);
  if (refusal) report.error(['weapons'], refusal.reason, at);
  for (const key of ['revealed', 'used', 'disabled'] as const)
    if (
      report.fits([key], piece[key]?.length ?? 0, mounts, 'weapons listed here') &&
      piece[key]?.some((number) => number > mounts)
    )
      report.error([key], `The ${name} has only ${count(mounts, 'weapon')}.`, at);
  if (damage > 0 && type !== 'helltank') report.error(['damage'], 'Only a Helltank takes Damage Points.', at);
  else if (damage >= ruleset.helltank.destroyedAt)
    report.error(['damage'], `${count(damage, 'Damage Point')} would have destroyed it.`, at);
  if (piece.evading && ema === null) report.error(['evading'], `The ${name} can never evade.`, at);
  if (piece.evading && used.length > 0)
    report.error(['evading'], 'A unit cannot both fire and evade in a turn.', at);
}

function checkUnit(report: Findings, scenario: Scenario, unit: PreparedUnit): void {
  const { map, ruleset } = scenario;
  const { name, mobility } = ruleset.units[unit.type];
  const at = [unit.hex];
  checkPiece(report, scenario, unit, at);
  if (!checkOnMap(report, gridOf(map), ['hex'], at, `The ${name}`)) return;
  const cell = cellAt(map, unit.hex);
  if (terrainTicks(scenario, mobility, cell) === Infinity)
    report.warn(['hex'], `The ${name} could not have entered the ${cell.terrain} in ${unit.hex}.`, at);
  if (unit.faceDown && !isWoodsOrTown(cell))
    report.warn(
      ['faceDown'],
      'Only woods and towns hide a unit. This one turns face up when it moves in the open.',
      at,
    );
}

function checkMines(report: Findings, { map }: Scenario, mines: readonly PreparedMine[]): void {
  mines.forEach(({ side, hex, triggers = [] }, n) => {
    checkOnMap(report, gridOf(map), [n, 'hex'], [hex], 'A mine');
    report.fits([n, 'triggers'], triggers.length, UNIT_TYPES.length, 'types listed here');
    if (mines.findIndex((other) => other.side === side && other.hex === hex) < n)
      report.fault([n, 'hex'], `${SIDE_NAMES[side]} may have only one mine in ${hex}.`, [hex]);
  });
}

function checkIds(report: Findings, { units, reserves = [] }: PreparedPosition): void {
  const taken = new Set<string>();
  for (const [list, pieces] of Object.entries({ units, reserves }))
    pieces.forEach(({ id }: PreparedPiece, n) => {
      if (id === undefined) return;
      if (id.trim() === '' || isReservedKey(id))
        report.fault([list, n, 'id'], `A unit’s id cannot be “${id}”.`);
      if (taken.has(id)) report.fault([list, n, 'id'], `Two units have the id “${id}”.`);
      taken.add(id);
    });
}

export function checkPosition(report: Findings, scenario: Scenario, position: PreparedPosition): void {
  const { lastTurn, victory } = scenario;
  const { turn, units, reserves = [], mines = [] } = position;
  const pieces = [...units, ...reserves];
  const withinLimits = report.survives(() => {
    for (const side of SIDES)
      report.fits(
        ['units'],
        pieces.filter((piece) => piece.side === side).length,
        MOST_UNITS,
        `${SIDE_NAMES[side]} units`,
      );
    report.fits(['mines'], mines.length, MOST_MINES, 'mines');
  });
  if (!withinLimits) return;
  checkRanges(report, HELLTANK_FIELDS, position, ['position']);
  checkIds(report, position);
  units.forEach((unit, n) => checkUnit(report.at('units', n), scenario, unit));
  reserves.forEach((reserve, n) => {
    const { edge, region = 'anywhere', type } = reserve;
    checkPiece(report.at('reserves', n), scenario, reserve, []);
    checkArrival(report.at('reserves', n, 'edge'), scenario, { edge, region, near: null }, [type]);
  });
  checkMines(report.at('mines'), scenario, mines);
  if (turn > (lastTurn ?? Infinity)) report.error(['turn'], `Turn ${turn} comes after the last turn.`);
  const absent = SIDES.filter((side) => !pieces.some((piece) => piece.side === side));
  if (pieces.length === 0) report.error(['units'], 'The position has no unit.');
  else for (const side of absent) report.warn(['units'], `${SIDE_NAMES[side]} has no unit.`);
  if (
    victory.kind === 'breakthrough' &&
    !pieces.some(({ side, type }) => side === victory.side && type === 'helltank')
  )
    report.error(['units'], `${SIDE_NAMES[victory.side]} needs a Helltank to break through.`);
}
