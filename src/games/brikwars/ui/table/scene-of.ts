import { ALARM, type Theme } from '../../../../art/palette.ts';
import type { Scene } from '../../../../board/scene.ts';
import { piecesOf } from '../../art/pieces.ts';
import { tableOf } from '../../art/table.ts';
import type { KnownState } from '../../rules/state.ts';

/** The table, with its masonry and its models. */
export function sceneOf(state: KnownState, theme: Theme, selected: readonly string[] = []): Scene {
  return {
    ground: tableOf(state.scenario.map, theme, state.structures, state.rubble),
    pieces: piecesOf(state).map((piece) =>
      selected.includes(piece.id) ? { ...piece, selected: true } : piece,
    ),
    zones: [],
    routes: [],
    labels: state.bombs
      .filter(({ on }) => on === null)
      .map(({ hex }) => ({ hex, text: 'bomb', colour: ALARM })),
  };
}
