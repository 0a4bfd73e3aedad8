import type { Piece as Counter } from '../../../../board/scene.ts';
import { SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { isolated } from '../../../../core/text.ts';
import { setAt } from '../../../../store/editor/paths.ts';
import type { EditedPiece, PieceEdits } from '../../../../store/editor/pieces.ts';
import type { GameTool } from '../../../../store/editor/tools.ts';
import { counterOf } from '../../art/counter.ts';
import { rosterOf, type Piece, type Roster } from '../../rules/roster.ts';
import type { PlacedModel, Scenario } from '../../rules/scenario.ts';
import { layoutOf } from './layout.ts';
import { inLayingOrder } from './scenario-at.ts';

export const draftRoster = (scenario: Scenario): Roster => rosterOf(layoutOf(scenario).scenario);

/** The models of one design in one squad, which can stand in for each other. */
export interface Batch {
  readonly name: string;
  readonly sample: Piece;
  readonly ids: readonly string[];
}

export function batchesOf(scenario: Scenario, side: Side): Batch[] {
  const { pieces, squads } = draftRoster(scenario);
  const own = [...pieces.values()].filter((piece) => piece.side === side);
  const alike = (one: Piece, other: Piece): boolean =>
    one.design === other.design && one.squad === other.squad;
  return own
    .filter((piece) => own.find((other) => alike(piece, other)) === piece)
    .map((sample) => {
      const squad = scenario.armies[side].squads.length > 1 ? squads.get(sample.squad ?? '') : undefined;
      return {
        name: `${SIDE_NAMES[side]} ${isolated(sample.design.name)}${squad ? ` of ${isolated(squad.name)}` : ''}`,
        sample,
        ids: own.filter((piece) => alike(piece, sample)).map(({ id }) => id),
      };
    });
}

const modelsIn = ({ position }: Scenario): readonly PlacedModel[] => position?.models ?? [];

export const unplacedOf = (scenario: Scenario, { ids }: Batch): string[] =>
  ids.filter((id) => !modelsIn(scenario).some((placed) => placed.id === id));

function list(scenario: Scenario): EditedPiece[] {
  return modelsIn(scenario).map(({ id, hex }, n) => {
    const piece = draftRoster(scenario).pieces.get(id);
    const name = piece
      ? `${SIDE_NAMES[piece.side]} ${isolated(piece.name)}`
      : `Unknown model ${isolated(id)}`;
    return { id, hex, name, path: ['position', 'models', n] };
  });
}

const pathOf = (scenario: Scenario, id: string): EditedPiece['path'] | undefined =>
  list(scenario).find((piece) => piece.id === id)?.path;

export const PIECE_EDITS: PieceEdits<Scenario> = {
  list,
  move(scenario, id, hex) {
    const path = pathOf(scenario, id);
    return { scenario: path ? setAt(scenario, [...path, 'hex'], hex) : scenario, id };
  },
  remove(scenario, id) {
    const path = pathOf(scenario, id);
    return path ? setAt(scenario, path, undefined) : scenario;
  },
};

/** Riders are drawn too, so that they can be picked. */
export function drawPieces(scenario: Scenario): Counter[] {
  const state = layoutOf(scenario);
  return state.models.map((model) => ({
    id: model.id,
    hex: model.hex,
    rank: model.aboard === null ? 'major' : 'minor',
    picture: counterOf(state, model),
  }));
}

/** It places the next of a batch. Once all are on the table, it shifts the last. */
export const placingTool = (batch: Batch): GameTool<Scenario> => ({
  kind: 'game',
  id: `place ${batch.sample.id}`,
  prompt: `Press a hex to place: ${batch.name}.${batch.sample.stats.kind === 'trooper' ? ' On a carrier, it rides.' : ''}`,
  apply(scenario, hex) {
    if (!scenario.position) return scenario;
    const [id] = unplacedOf(scenario, batch);
    if (!id) return PIECE_EDITS.move(scenario, batch.ids.at(-1) ?? '', hex).scenario;
    const models = inLayingOrder(draftRoster(scenario), [...modelsIn(scenario), { id, hex }]);
    return setAt(scenario, ['position', 'models'], models);
  },
  selects: (scenario, hex) =>
    modelsIn(scenario).findLast((placed) => placed.hex === hex && batch.ids.includes(placed.id))?.id ?? null,
});
