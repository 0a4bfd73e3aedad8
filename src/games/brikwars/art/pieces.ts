import type { Piece } from '../../../board/scene.ts';
import type { KnownState } from '../rules/state.ts';
import { counterOf } from './counter.ts';

/** Riders are not drawn: their carrier counts them. */
export const piecesOf = (state: KnownState): Piece[] =>
  state.models
    .filter(({ aboard }) => aboard === null)
    .map((model) => ({ id: model.id, hex: model.hex, rank: 'major', picture: counterOf(state, model) }));
