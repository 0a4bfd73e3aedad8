import { refuse, type Refusal } from '../../../../core/result.ts';
import type { Side } from '../../../../core/sides.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { findUnit, flies } from '../lookup.ts';
import { typeOf, type Mine, type Unit } from '../pieces.ts';
import { emit, turnUp, type Resolution } from '../resolution.ts';
import { typesIn, type UnitType } from '../ruleset.ts';
import type { Scenario } from '../scenario.ts';
import type { KnownState } from '../state.ts';
import { columnOf } from './odds.ts';
import { resolveShots } from './shots.ts';

/** 8.3 */
export function checkRoomForMine(state: KnownState, side: Side, hex: Hex): Refusal | null {
  const taken = state.mines.some((mine) => mine.side === side && mine.hex === hex);
  return taken ? refuse('has-mine', '8.3', 'A side may have only one mine in a hex.') : null;
}

/** The types of the period that can set off a Sleeper, and do unless its owner lists others. */
export const sleeperPrey = ({ ruleset, period }: Scenario): UnitType[] =>
  typesIn(ruleset, period).filter(
    (type) => ruleset.units[type].mobility !== 'A' && ruleset.combat.pgm[columnOf(type)] !== null,
  );

/** 8.3, 8.4 */
function isSetOff(state: KnownState, { side, round, hex, triggers }: Mine, unit: Unit): boolean {
  const { ruleset } = state.scenario;
  const type = typeOf(unit);
  if (side === unit.side || flies(state, type)) return false;
  if (round === 'emf') return hex === unit.hex;
  if (distance(hex, unit.hex) > ruleset.sleeperRange) return false;
  return unit.faceDown || (triggers ? triggers.includes(type) : ruleset.combat.pgm[columnOf(type)] !== null);
}

/** The oldest mine that a unit sets off by entering the hex that it is shown in. */
export const nextMine = (state: KnownState, unit: Unit): Mine | undefined =>
  state.mines.find((mine) => isSetOff(state, mine, unit));

/** Each mine that a unit sets off attacks all in its hex, until that unit is gone. Says whether any did. */
export function setOffMines(resolution: Resolution, unit: Unit): boolean {
  const { state } = resolution;
  const { hex } = unit;
  const mines = state.mines.filter((mine) => isSetOff(state, mine, unit));
  for (const { side, round, hex: from } of mines) {
    if (!findUnit(state, unit.id)) break;
    emit(resolution, { type: 'MineFired', side, round, from, hex });
    const targets = state.units.filter((other) => other.hex === hex);
    for (const target of targets) turnUp(resolution, target);
    resolveShots(
      resolution,
      targets.map((target) => ({ firer: { side, type: null, hex: from, row: 'pgm' }, target })),
    );
  }
  return mines.length > 0;
}
