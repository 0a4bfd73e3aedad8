import { isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { freePlaces } from '../crew.ts';
import { fieldOf } from '../field.ts';
import {
  battleRules,
  findModel,
  getModel,
  isNear,
  membersOf,
  modelAt,
  modelsOf,
  nameOf,
  ownModel,
} from '../lookup.ts';
import { whyNoFacing } from '../movement/move.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import { pieceOf, rosterOf, type Piece } from '../roster.ts';
import type { PlacedModel } from '../scenario.ts';
import { edgeOf, type KnownState } from '../state.ts';
import { beginTurn } from '../turn.ts';
import { facingForward, footprintOf, rowsIn, zoneOf } from './zones.ts';

const no = (code: string, reason: string): Refusal => refuse(code, '5.1', reason);

export const reservesOf = (state: KnownState): Piece[] =>
  state.reserves.map((id) => pieceOf(state, id)).filter(({ side }) => side === state.side);

const flies = ({ design }: Piece): boolean =>
  design.kind === 'vehicle'
    ? design.chassis !== 'ground'
    : design.kind === 'robot' &&
      (design.propulsion ?? []).some(({ kind }) => kind === 'flyer' || kind === 'hover');

/** Why the ground in a hex will not hold a piece, whoever else is there. */
export function whyNoGround(state: KnownState, piece: Piece, hex: Hex): Refusal | null {
  const { grid, ground, structures } = fieldOf(state);
  const cell = grid.byHex.get(hex);
  if (!cell) return no('off-map', `Hex ${hex} is not on the table.`);
  const { kind } = piece.stats;
  const structure = structures[cell.index];
  if (structure && structure.id !== piece.id) {
    const isHome =
      kind === 'trooper' &&
      ground[cell.index] === 'room' &&
      (structure.open || structure.side === piece.side);
    return isHome ? null : no('masonry', `${nameOf(state, structure.id)} stands in ${hex}.`);
  }
  if (kind === 'building')
    return ground[cell.index] === 'water' ? no('water', 'A building needs dry ground.') : null;
  const isStuck = kind !== 'trooper' && ground[cell.index] === 'woods' && !flies(piece);
  return isStuck ? no('woods', 'A machine that cannot fly does not set up in woods.') : null;
}

/** Why a piece cannot be set up in a hex. */
export function whyNoPlace(state: KnownState, piece: Piece, hex: Hex): Refusal | null {
  const cell = fieldOf(state).grid.byHex.get(hex);
  if (cell && rowsIn(state, piece.side, cell.row) >= state.scenario.depth)
    return no('zone', `Set up within ${state.scenario.depth}″ of the ${edgeOf(state, piece.side)} edge.`);
  const other = modelAt(state, hex);
  if (!other || other.id === piece.id) return whyNoGround(state, piece, hex);
  const isAboard = findModel(state, piece.id)?.aboard === other.id;
  const rides =
    piece.stats.kind === 'trooper' && other.side === piece.side && (isAboard || freePlaces(state, other) > 0);
  return rides ? null : no('occupied', `${nameOf(state, other.id)} is in ${hex}.`);
}

export const placesFor = (state: KnownState, id: string): Hex[] => {
  const piece = pieceOf(state, id);
  return zoneOf(state, piece.side)
    .map(({ hex }) => hex)
    .filter((hex) => !whyNoPlace(state, piece, hex));
};

/** It does not ask whether it may. */
export function place(
  resolution: Resolution,
  id: string,
  hex: Hex,
  facing?: number,
  { run, hits }: Pick<PlacedModel, 'run' | 'hits'> = {},
): void {
  const { state } = resolution;
  const { design, side } = pieceOf(state, id);
  const carrier = modelAt(state, hex);
  if (design.kind === 'building')
    emit(resolution, { type: 'Built', model: id, ...footprintOf(state, id, side, design, hex) });
  emit(resolution, {
    type: 'Deployed',
    model: id,
    hex,
    facing: facing ?? facingForward(state, side, hex),
    ...(carrier && carrier.id !== id && { aboard: carrier.id }),
    ...(run ? { run } : {}),
    ...(hits ? { hits } : {}),
  });
}

export const deploy: OrderRule<'deploy'> = {
  phases: ['deploy'],
  check(state, { model, hex, facing }) {
    const piece = rosterOf(state.scenario).pieces.get(model);
    if (piece?.side !== state.side) return no('no-model', 'You have no such model.');
    return whyNoFacing(facing) ?? whyNoPlace(state, piece, hex);
  },
  resolve: (resolution, { model, hex, facing }) => place(resolution, model, hex, facing),
};

/** Chapter 2: each trooper sets up near another of its squad. */
export function whyScattered(state: KnownState): Refusal | null {
  const { coherency } = battleRules(state);
  const loner = modelsOf(state, state.side).find((model) => {
    const { squad } = pieceOf(state, model.id);
    const others = squad === null ? [] : membersOf(state, squad).filter(({ id }) => id !== model.id);
    return others.length > 0 && !others.some((other) => isNear(model, other, coherency));
  });
  return loner
    ? refuse(
        'scattered',
        '2',
        `${nameOf(state, loner.id)} must set up within ${coherency}″ of another of its squad.`,
      )
    : null;
}

/** What finds no room is left out, so that a deployment can always be ended. */
export function whyUnfinished(state: KnownState): Refusal | null {
  const waiting = reservesOf(state);
  if (waiting.some(({ id }) => placesFor(state, id).length > 0))
    return no('unplaced', `You have ${count(waiting.length, 'model')} still to set up.`);
  return waiting.length > 0 ? null : whyScattered(state);
}

export const swap: OrderRule<'swap'> = {
  phases: ['swap'],
  check(state, order) {
    const [one, other] = [ownModel(state, order.model), ownModel(state, order.other)];
    if (isRefusal(one)) return one;
    if (isRefusal(other)) return other;
    if (one === other) return no('same', 'Choose two different models.');
    const isFixed = [one, other].some(
      (model) => model.aboard !== null || pieceOf(state, model.id).stats.kind === 'building',
    );
    if (isFixed) return no('fixed', 'Buildings and riders cannot be swapped.');
    return (
      whyNoGround(state, pieceOf(state, one.id), other.hex) ??
      whyNoGround(state, pieceOf(state, other.id), one.hex)
    );
  },
  resolve(resolution, order) {
    const [one, other] = [getModel(resolution.state, order.model), getModel(resolution.state, order.other)];
    emit(resolution, { type: 'Deployed', model: one.id, hex: other.hex, facing: other.facing });
    emit(resolution, { type: 'Deployed', model: other.id, hex: one.hex, facing: one.facing });
    beginTurn(resolution, 1, resolution.state.first);
  },
};
