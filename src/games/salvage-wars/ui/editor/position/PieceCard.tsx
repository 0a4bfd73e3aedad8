import { useEffect, useRef, type ReactNode } from 'react';
import { SelectAt } from '../../../../../ui/editor/fields/bound.tsx';
import { Labelled } from '../../../../../ui/editor/fields/layout.tsx';
import { sideOr } from '../../../../../ui/editor/fields/options.ts';
import { PieceHexField } from '../../../../../ui/editor/fields/PieceFields.tsx';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { editedPiece } from '../board/piece-edits.ts';
import { pictureOf, pieceName } from '../board/pieces.ts';
import { useSalvageEditor, useScenario } from '../context.ts';
import { idOf, type Placed } from '../edits/position-edits.ts';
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
  const editor = useSalvageEditor();
  const ruleset = useScenario((scenario) => scenario.ruleset);
  const card = useRef<HTMLElement>(null);
  const id = idOf(placed);
  useEffect(() => {
    // While pieces are being placed, the palette must stay in view.
    if (editor.tools.getState().tool.kind === 'look') card.current?.scrollIntoView({ block: 'nearest' });
  }, [editor, id]);
  return (
    <section ref={card} className="card stack" aria-label="Selected piece">
      <div className="item-row">
        <Counter picture={pictureOf(placed, ruleset)} size={40} />
        <b className="grow">{pieceName(placed)}</b>
        <button className="danger" onClick={() => editor.removePiece(id)}>
          Remove
        </button>
      </div>
      <div className="field-grid three">
        <PieceHexField piece={editedPiece(placed)} />
        <Particulars placed={placed} />
      </div>
    </section>
  );
}
