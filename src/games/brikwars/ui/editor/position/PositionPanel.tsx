import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../../../../core/sides.ts';
import { useEditor, useEditorTool } from '../../../../../ui/editor/editor-context.ts';
import { NumberField, SelectField } from '../../../../../ui/editor/fields/labelled.tsx';
import { FieldNote } from '../../../../../ui/editor/fields/layout.tsx';
import { SIDE_OPTIONS, type Options } from '../../../../../ui/editor/fields/options.ts';
import { PieceTools } from '../../../../../ui/editor/fields/PieceFields.tsx';
import { DropPosition, NoPosition, SelectedPiece } from '../../../../../ui/editor/fields/PositionFrame.tsx';
import { ToolButton } from '../../../../../ui/editor/fields/ToolButton.tsx';
import { counterOf } from '../../../art/counter.ts';
import { RUBBLE } from '../../../art/masonry.ts';
import { modelPicture } from '../../../art/model-picture.ts';
import { findModel } from '../../../rules/lookup.ts';
import type { Position } from '../../../rules/scenario.ts';
import { PHASE_NAMES } from '../../table/phrases.ts';
import { useScenario } from '../context.ts';
import { layoutOf } from '../layout.ts';
import { batchesOf, placingTool, unplacedOf } from '../pieces.ts';
import { readyPosition } from '../scenario-at.ts';
import { ModelFields } from './ModelFields.tsx';

const BARE: Position = { turn: 1, side: 'rust', phase: 'move', first: 'rust', models: [] };
const PHASES: Options<Position['phase']> = [
  ['move', PHASE_NAMES.move],
  ['combat', PHASE_NAMES.combat],
];

function Palette(): ReactNode {
  const scenario = useScenario();
  return SIDES.map((side) => (
    <div
      key={side}
      className="tool-grid eight"
      role="group"
      aria-label={`${SIDE_NAMES[side]}’s models to place`}
    >
      {batchesOf(scenario, side).map((batch) => {
        const { id, design } = batch.sample;
        const left = unplacedOf(scenario, batch).length;
        return (
          <ToolButton
            key={id}
            tool={placingTool(batch)}
            label={`${batch.name}, ${left} left`}
            short=""
            picture={modelPicture({ design, side, tag: `×${left}` })}
          />
        );
      })}
    </div>
  ));
}

function Selected(): ReactNode {
  const state = layoutOf(useScenario());
  const piece = useEditor().findPiece(useEditorTool((tools) => tools.piece));
  if (!piece)
    return (
      <FieldNote>Select a model to turn or damage it. Those that you do not place take no part.</FieldNote>
    );
  // One that is off the map, or in neither army, can only be moved or removed.
  const model = findModel(state, piece.id);
  return (
    <SelectedPiece piece={piece} picture={model ? counterOf(state, model) : RUBBLE}>
      {model && <ModelFields at={piece.path} state={state} model={model} />}
    </SelectedPiece>
  );
}

export function PositionPanel(): ReactNode {
  const scenario = useScenario();
  if (!scenario.position)
    return (
      <NoPosition
        setup="place their armies along the north and south edges"
        bare={() => BARE}
        ready={(seed) => readyPosition(scenario, seed)}
      />
    );
  return (
    <div className="stack">
      <div className="field-grid four">
        <NumberField path={['position', 'turn']} label="Turn" />
        <SelectField path={['position', 'first']} label="Goes first" options={SIDE_OPTIONS} />
        <SelectField path={['position', 'side']} label="To play" options={SIDE_OPTIONS} />
        <SelectField path={['position', 'phase']} label="Phase" options={PHASES} />
      </div>
      <FieldNote>
        Choose a model, and press the map. Each badge counts those that are still to be placed.
      </FieldNote>
      <Palette />
      <PieceTools />
      <Selected />
      <DropPosition />
    </div>
  );
}
