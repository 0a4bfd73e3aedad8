import { DIE_FACES } from '../../../../core/dice.ts';
import { concessionText, enemyOf, SIDE_NAMES } from '../../../../core/sides.ts';
import { count, listOf, signed } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { terrainName } from '../../../../hex/terrain.ts';
import type { Modifier } from '../../rules/events.ts';
import { isDue } from '../../rules/execution.ts';
import { isOnMap } from '../../rules/lookup.ts';
import { mpText, ticksLeft } from '../../rules/movement/cost.ts';
import type { Reserve, Unit, UnitRef } from '../../rules/pieces.ts';
import { arrivalText } from '../../rules/regions.ts';
import type { MobilityClass, Ruleset, UnitType } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { Outcome } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { ROUND_NAMES } from '../../rules/wording.ts';

export const CLASS_NAMES: Readonly<Record<MobilityClass, string>> = {
  T: 'tracked',
  H: 'hovercraft',
  J: 'jetpack',
  A: 'aircraft',
};

/** "Tank r12". Unlike the rules' own `nameOf`, it names a face-down type that the View holds. */
export const unitName = (ruleset: Ruleset, { type, id }: UnitRef): string =>
  `${type ? ruleset.units[type].name : 'face-down unit'} ${id}`;

/** "Rust Tank r12" */
export const fullName = (ruleset: Ruleset, unit: UnitRef): string =>
  `${SIDE_NAMES[unit.side]}${unit.type ? '' : '’s'} ${unitName(ruleset, unit)}`;

/** "2 Tanks and 1 Gun" */
export const forceText = (ruleset: Ruleset, types: readonly UnitType[]): string =>
  listOf(
    [...new Set(types)].map((type) =>
      count(types.filter((other) => other === type).length, ruleset.units[type].name),
    ),
  );

/** "1726 (Plant, town)" */
export function groundText({ map, highways }: Scenario, hex: Hex): string {
  const cell = cellAt(map, hex);
  const onRoad = cell.onRoad && highways;
  const words = [
    cell.place,
    terrainName({ ...cell, onRoad }, 'whole'),
    onRoad && cell.terrain !== 'canal' && 'highway',
  ];
  return `${hex} (${words.filter(Boolean).join(', ')})`;
}

/** The chance that a die shows this face or less. Only a certainty reads as 100%. */
export const percent = (hitsOn: number): string =>
  `${Math.min(Math.round((100 * hitsOn) / DIE_FACES), hitsOn < DIE_FACES ? 99 : 100)}%`;

const CAUSES: Readonly<Record<Modifier['cause'], string>> = {
  cover: 'cover',
  evading: 'evading',
  streetFight: 'street fighting',
  canal: 'in the canal',
  sameHex: 'same hex',
};

/** "needs 4 or less; die +2 cover, +2 evading" */
export function needsText(needs: number | null, modifiers: readonly Modifier[]): string {
  if (needs === null) return 'that weapon cannot harm it';
  const added = modifiers.map(({ cause, value }) => `${signed(value)} ${CAUSES[cause]}`).join(', ');
  return `needs ${needs} or less${added && `; die ${added}`}`;
}

function arrivalStatus(view: View, reserve: Reserve): string {
  const { arrival, scouted, executed } = reserve;
  const where = arrivalText(view.scenario.map, arrival);
  if (arrival.turn === 0) return `starts ${where}`;
  const when =
    isDue(view, reserve) && !executed
      ? 'now'
      : `${arrival.early ? 'by' : scouted ? 'from' : 'on'} turn ${Math.max(arrival.turn, view.turn + 1)}`;
  return `${scouted ? 'may come back' : 'enters'} ${when}, ${where}`;
}

/** Where a unit is, and what it has done in this turn. */
export function statusText(view: View, piece: Unit | Reserve): string {
  if (!isOnMap(piece)) return arrivalStatus(view, piece);
  const { id, type, hex, executed, evading, fired, faceDown, damage, scouted } = piece;
  const doing =
    id === view.executing
      ? `executing${type ? `, ${mpText(ticksLeft(view, piece))} left` : ''}`
      : executed
        ? 'has executed'
        : 'yet to execute';
  const facts = [
    `in ${hex}`,
    view.turn > 0 && !view.outcome && doing,
    evading && 'evading',
    fired && 'has fired',
    faceDown && type && 'face down',
    damage > 0 && count(damage, 'Damage Point'),
    scouted && 'homeward from its recon',
  ];
  return facts.filter(Boolean).join(', ');
}

/** A hex and everything in it. */
export function hexText(view: View, hex: Hex): string {
  const { ruleset } = view.scenario;
  const things = [
    ...view.units
      .filter((unit) => unit.hex === hex)
      .map((unit) => fullName(ruleset, unit) + statusText(view, unit).replace(`in ${hex}`, '')),
    ...view.mines
      .filter((mine) => mine.hex === hex)
      .map(({ side, round }) => `${SIDE_NAMES[side]}’s ${ROUND_NAMES[round]}`),
  ];
  return `Hex ${groundText(view.scenario, hex)}${things.length > 0 ? `: ${things.join('; ')}` : ''}`;
}

export function reasonText({ victory }: Scenario, { winner, reason }: Outcome): string {
  switch (reason) {
    case 'conceded':
      return concessionText(enemyOf(winner ?? 'rust'));
    case 'eliminated':
      return 'One side has no unit left, which ends the game.';
    case 'escaped':
      return `The Helltank has broken through${winner ? '' : ', but too badly damaged to win'}.`;
    case 'stopped':
      return 'The Helltank has been stopped.';
    case 'time':
      return victory.kind === 'hold'
        ? `Time is up, and ${SIDE_NAMES[victory.side]} has ${winner === victory.side ? 'held' : 'lost'} the ${victory.place}.`
        : 'Time is up.';
  }
}

export const verdictText = ({ winner, level }: Pick<Outcome, 'winner' | 'level'>): string =>
  winner ? `${SIDE_NAMES[winner]} wins${level ? ` a ${level} victory` : ''}.` : 'It is a draw.';

export const outcomeText = (scenario: Scenario, outcome: Outcome): string =>
  `${reasonText(scenario, outcome)} ${verdictText(outcome)}`;
