import type { ReactNode } from 'react';
import { SelectAt } from '../../../../../ui/editor/fields/bound.tsx';
import { Labelled } from '../../../../../ui/editor/fields/layout.tsx';
import { sideOr } from '../../../../../ui/editor/fields/options.ts';
import { SelectedPiece } from '../../../../../ui/editor/fields/PositionFrame.tsx';
import { editedPiece } from '../board/piece-edits.ts';
import { pictureOf } from '../board/pieces.ts';
import { useScenario } from '../context.ts';
import type { Placed } from '../edits/position-edits.ts';
import { GRADE_OPTIONS, TYPE_OPTIONS } from '../options.ts';
import { ComplexFields } from './ComplexFields.tsx';
import { UnitFields } from './UnitFields.tsx';

function Particulars({ placed }: { placed: Placed }): ReactNode {
  const at = ['position', placed.list, placed.key];
  switch (placed.list) {
    case 'complexes':
      return <ComplexFields index={Number(placed.key)} complex={placed.piece} />;
    case 'units':
      return <UnitFields index={Number(placed.key)} unit={placed.piece} />;
    case 'wrecks':
      return (
        <>
          <Labelled>
            <SelectAt path={[...at, 'type']} label="Type" options={TYPE_OPTIONS} />
          </Labelled>
          <Labelled>
            <SelectAt path={[...at, 'side']} label="Once owned by" options={sideOr('No one')} />
          </Labelled>
        </>
      );
    case 'sites':
    case 'looseChits':
      return (
        <Labelled>
          <SelectAt
            path={placed.list === 'sites' ? at : [...at, 'grade']}
            label="Grade"
            options={GRADE_OPTIONS}
          />
        </Labelled>
      );
    case 'missiles':
      return <p className="whole-row">In flight, after {placed.piece.target}.</p>;
  }
}

export function PieceCard({ placed }: { placed: Placed }): ReactNode {
  const ruleset = useScenario((scenario) => scenario.ruleset);
  return (
    <SelectedPiece piece={editedPiece(placed)} picture={pictureOf(placed, ruleset)}>
      <Particulars placed={placed} />
    </SelectedPiece>
  );
}
