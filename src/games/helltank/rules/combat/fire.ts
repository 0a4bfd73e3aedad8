import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { enemyOf, type Side } from '../../../../core/sides.ts';
import { listOf } from '../../../../core/text.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { sightLine } from '../../../../hex/sight.ts';
import { executorOnMap } from '../execution.ts';
import { findUnit, getUnit, nameOf, offMap } from '../lookup.ts';
import { checkMayEvade } from '../movement/evade.ts';
import type { OrderOf } from '../orders.ts';
import { unitRef, type Mine, type Unit } from '../pieces.ts';
import { beginExecution, emit, turnUp, type OrderRule, type Resolution } from '../resolution.ts';
import { isAvailable, type Round, type WeaponKind } from '../ruleset.ts';
import type { Firer, KnownState } from '../state.ts';
import { ROUND_NAMES } from '../wording.ts';
import { checkDirectShot, checkReach, readyWeapon } from './aim.ts';
import { checkRoomForMine } from './mines.ts';
import { isAreaWeapon } from './odds.ts';
import { declareShot, resolveShots } from './shots.ts';

/** What a `fire` order comes to. */
export interface Aim {
  readonly unit: Unit;
  readonly kind: WeaponKind;
  /** Null but for a launcher. */
  readonly round: Round | null;
  readonly hex: Hex;
  /** The hexes in which every unit is attacked. */
  readonly area: readonly Hex[];
  /** All that it attacks, friends included, oldest first. */
  readonly targets: readonly Unit[];
}

export const isMine = (round: Round | null): round is Mine['round'] => round === 'emf' || round === 'sleeper';

/** 5.2, 8.1 to 8.5 */
function aimAtHex(state: KnownState, unit: Unit, kind: WeaponKind, order: OrderOf<'fire'>): Aim | Refusal {
  const { map, ruleset, period } = state.scenario;
  const hex = order.hex ?? findUnit(state, order.target ?? '')?.hex;
  const round = kind === 'launcher' ? (order.round ?? 'pgm') : null;
  if (hex === undefined) return refuse('no-hex', '5.2', 'A gun or launcher is aimed at a hex.');
  if (!gridOf(map).byHex.has(hex)) return offMap(hex);
  if (round && !isAvailable(ruleset.rounds[round], period))
    return refuse('no-round', '8.1', `There are no ${ROUND_NAMES[round]}s in Period ${period}.`);
  const refusal =
    checkReach(state, unit, kind, hex) ?? (isMine(round) ? checkRoomForMine(state, unit.side, hex) : null);
  if (refusal) return refusal;
  if (isMine(round)) return { unit, kind, round, hex, area: [], targets: [] };
  if (round !== 'quake')
    return {
      unit,
      kind,
      round,
      hex,
      area: [hex],
      targets: state.units.filter((other) => other.hex === hex && other !== unit),
    };
  const area = gridOf(map)
    .cells.map((cell) => cell.hex)
    .filter((other) => distance(other, hex) <= ruleset.quakeRadius);
  return { unit, kind, round, hex, area, targets: state.units.filter((other) => area.includes(other.hex)) };
}

/** 5.1, 7.8 */
function aimAtUnit(state: KnownState, unit: Unit, kind: WeaponKind, order: OrderOf<'fire'>): Aim | Refusal {
  const target = findUnit(state, order.target ?? '');
  if (!target || target.side === unit.side)
    return refuse('no-target', '5.1', 'That weapon is aimed at an enemy unit on the map.');
  const { hex } = target;
  const refusal = checkDirectShot(state, unit, kind, target);
  if (refusal || kind !== 'force')
    return refusal ?? { unit, kind, round: null, hex, area: [], targets: [target] };
  const { through, along } = sightLine(state.scenario.map, unit.hex, hex);
  const area = [...through, ...along.flat(), hex];
  return {
    unit,
    kind,
    round: null,
    hex,
    area,
    targets: state.units.filter((other) => area.includes(other.hex) && other !== unit),
  };
}

/** Whom a unit's shot would attack from where the unit is shown, or why it may not fire. Whose execution it is plays no part. */
export function aimOf(state: KnownState, unit: Unit, order: OrderOf<'fire'>): Aim | Refusal {
  const weapon = readyWeapon(state, unit, order.weapon);
  if (isRefusal(weapon)) return weapon;
  if (order.round && weapon.kind !== 'launcher')
    return refuse('no-round', '8.1', 'Only a missile launcher has a choice of round.');
  return (isAreaWeapon(weapon.kind) ? aimAtHex : aimAtUnit)(state, unit, weapon.kind, order);
}

/** The units of one side that may evade a shot. The targets have been turned up, so this is public. */
const mayEvade = (state: KnownState, targets: readonly string[], side: Side): Unit[] =>
  targets.map((id) => getUnit(state, id)).filter((unit) => unit.side === side && !checkMayEvade(state, unit));

/** The units that the side which is asked may have evade. */
export const dodgers = (state: KnownState): Unit[] =>
  state.pause?.kind === 'evade' ? mayEvade(state, state.pause.targets, state.pause.side) : [];

/** Asks the first of these sides that has a unit which may evade, or with none resolves the shot. */
function askOrResolve(
  resolution: Resolution,
  firer: Firer,
  targets: readonly string[],
  sides: readonly Side[],
): void {
  const { state } = resolution;
  const side = sides.find((each) => mayEvade(state, targets, each).length > 0);
  if (side)
    emit(resolution, { type: 'Paused', side: firer.side, pause: { kind: 'evade', side, firer, targets } });
  else
    resolveShots(
      resolution,
      targets.map((id) => ({ firer, target: getUnit(state, id) })),
    );
}

export const fire: OrderRule<'fire'> = {
  phases: ['execute'],
  check(state, order) {
    const unit = executorOnMap(state, order.unit);
    const aim = isRefusal(unit) ? unit : aimOf(state, unit, order);
    return isRefusal(aim) ? aim : null;
  },
  resolve(resolution, order) {
    const { state } = resolution;
    const { unit, round, hex, targets } = allowed(aimOf(state, getUnit(state, order.unit), order));
    const { side } = unit;
    beginExecution(resolution, unit);
    const firer = declareShot(resolution, unit, {
      weapon: order.weapon,
      round,
      hex: isMine(round) ? null : hex,
      mode: 'fire',
    });
    if (isMine(round)) {
      const triggers = round === 'sleeper' && order.triggers ? [...order.triggers] : null;
      return emit(resolution, { type: 'MineLaid', side, round, mine: { side, round, hex, triggers } });
    }
    for (const target of targets) turnUp(resolution, target);
    askOrResolve(
      resolution,
      firer,
      targets.map(({ id }) => id),
      [side, enemyOf(side)],
    );
  },
};

/** 4.2, 5.1 */
export const dodge: OrderRule<'dodge'> = {
  phases: ['evade'],
  check(state, { units }) {
    const able = dodgers(state);
    const id = units.find((each, n) => units.indexOf(each) < n || !able.some((unit) => unit.id === each));
    if (id === undefined) return null;
    return refuse(
      'not-attacked',
      '4.2',
      `Only ${listOf(able.map((unit) => nameOf(state.scenario.ruleset, unit)))} may evade this shot, and only once.`,
    );
  },
  resolve(resolution, { units }) {
    const { state } = resolution;
    if (state.pause?.kind !== 'evade') return;
    const { side, firer, targets } = state.pause;
    emit(resolution, { type: 'Resumed', side: firer.side });
    for (const unit of units.map((id) => getUnit(state, id)))
      emit(resolution, { type: 'Evaded', unit: unitRef(unit), hex: unit.hex });
    askOrResolve(resolution, firer, targets, side === firer.side ? [enemyOf(side)] : []);
  },
};
