import { known } from '../../../../core/known.ts';
import { refuse } from '../../../../core/result.ts';
import { SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, gridOf } from '../../../../hex/grid.ts';
import { isWoodsOrTown } from '../../../../hex/sight.ts';
import { checkRoomForMine } from '../combat/mines.ts';
import { findReserve, findUnit, offMap, specOf, subject, unitsOf } from '../lookup.ts';
import { terrainTicks } from '../movement/cost.ts';
import { placed, typeOf, type Reserve } from '../pieces.ts';
import { arrivalHexes, arrivalText } from '../regions.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import type { SideSetup } from '../scenario.ts';
import type { KnownState } from '../state.ts';
import { beginPlay } from '../turn.ts';

/** Whether a side sets up follows from the scenario alone, since what it has bought is secret. */
const deploys = ({ groups, depot, minefields }: SideSetup): boolean =>
  groups.some(({ turn }) => turn === 0) || depot !== null || minefields > 0;

/** Goes on to the first of these sides that has anything to place, or else to turn 1. */
export function beginDeployment(resolution: Resolution, sides: readonly Side[]): void {
  const side = sides.find((each) => deploys(resolution.state.scenario.sides[each]));
  if (side) emit(resolution, { type: 'PhaseBegan', phase: 'deploy', side });
  else beginPlay(resolution);
}

/** The active side's units that start on the map, whether or not they have been placed yet. */
export const starters = (state: KnownState): Reserve[] =>
  state.reserves.filter(({ side, arrival }) => side === state.side && arrival.turn === 0);

export const undeployed = (state: KnownState): Reserve[] =>
  starters(state).filter(({ id }) => !findUnit(state, id));

export function deploymentHexes(state: KnownState, reserve: Reserve): Hex[] {
  const { scenario } = state;
  const { mobility } = specOf(state, typeOf(reserve));
  return arrivalHexes(scenario.map, reserve.arrival).filter(
    (hex) => terrainTicks(scenario, mobility, cellAt(scenario.map, hex)) < Infinity,
  );
}

export const deploy: OrderRule<'deploy'> = {
  phases: ['deploy'],
  check(state, { unit, hex }) {
    const { map } = state.scenario;
    const reserve = starters(state).find(({ id }) => id === unit);
    const cell = gridOf(map).byHex.get(hex);
    if (!reserve)
      return refuse(
        'no-unit',
        '13.2',
        `${SIDE_NAMES[state.side]} has no unit ${unit} that starts on the map.`,
      );
    if (!cell) return offMap(hex);
    if (deploymentHexes(state, reserve).includes(hex)) return null;
    return arrivalHexes(map, reserve.arrival).includes(hex)
      ? refuse('prohibited', '4.1', `${subject(state, reserve)} cannot start in ${cell.terrain}.`)
      : refuse(
          'outside-zone',
          '13.2',
          `${subject(state, reserve)} starts ${arrivalText(map, reserve.arrival)}.`,
        );
  },
  resolve(resolution, { unit, hex }) {
    const { state } = resolution;
    const faceDown =
      state.scenario.sides[state.side].camouflage && isWoodsOrTown(cellAt(state.scenario.map, hex));
    emit(resolution, {
      type: 'Deployed',
      unit: placed({ ...known(findReserve(state, unit), `unit ${unit}`), faceDown }, hex),
    });
  },
};

/** 13.8 */
export const minefieldsLeft = ({ scenario, side, mineCount }: KnownState): number =>
  scenario.sides[side].minefields - mineCount[side];

export const layMine: OrderRule<'layMine'> = {
  phases: ['deploy'],
  check(state, { hex }) {
    if (!gridOf(state.scenario.map).byHex.has(hex)) return offMap(hex);
    return minefieldsLeft(state) > 0
      ? checkRoomForMine(state, state.side, hex)
      : refuse('no-mines', '13.8', 'You have no minefield left to emplace.');
  },
  resolve(resolution, { hex }) {
    const { side } = resolution.state;
    emit(resolution, {
      type: 'MineLaid',
      side,
      round: 'emf',
      mine: { side, round: 'emf', hex, triggers: null },
    });
  },
};

export const liftMine: OrderRule<'liftMine'> = {
  phases: ['deploy'],
  check: (state, { hex }) =>
    checkRoomForMine(state, state.side, hex)
      ? null
      : refuse('no-mine', '13.8', `You have no minefield in ${hex}.`),
  resolve: (resolution, { hex }) =>
    emit(resolution, { type: 'MineLifted', side: resolution.state.side, hex }),
};

export const endDeployment: OrderRule<'endDeployment'> = {
  phases: ['deploy'],
  check(state) {
    const waiting = undeployed(state).filter((reserve) => deploymentHexes(state, reserve).length > 0);
    return waiting.length > 0
      ? refuse('undeployed', '13.2', `You still have ${count(waiting.length, 'unit')} to place.`)
      : null;
  },
  resolve(resolution) {
    const { side } = resolution.state;
    // Ids are shuffled, so their order tells nothing of what is face down.
    const units = unitsOf(resolution.state, side)
      .map((unit) => ({ ...unit }))
      .sort((one, other) => (one.id < other.id ? -1 : 1));
    emit(resolution, { type: 'DeploymentDone', side, units });
    beginDeployment(resolution, SIDES.slice(SIDES.indexOf(side) + 1));
  },
};
