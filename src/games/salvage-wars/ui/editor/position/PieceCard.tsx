import { useEffect, useRef, type ReactNode } from 'react';
import { useEditor } from '../../../../../store/editor/editor.ts';
import { useHand } from '../../../../../store/editor/hand.ts';
import { typedHexes } from '../../../../../store/editor/typed.ts';
import { notify } from '../../../../../store/notices.ts';
import { moveTo, remove } from '../../../../../ui/editor/board/press.ts';
import { SelectAt } from '../../../../../ui/editor/fields/bound.tsx';
import { EntryInput } from '../../../../../ui/editor/fields/inputs.tsx';
import { Field } from '../../../../../ui/editor/fields/layout.tsx';
import { GRADE_OPTIONS, sideOr, TYPE_OPTIONS } from '../../../../../ui/editor/fields/options.ts';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { board } from '../../../../../ui/map/the-board.ts';
import { pictureOf, pieceName } from '../board/pieces.ts';
import { idOf, type Placed } from '../edits/position-edits.ts';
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
          <Field>
            <SelectAt path={[...at, 'type']} label="Type" options={TYPE_OPTIONS} />
          </Field>
          <Field>
            <SelectAt path={[...at, 'side']} label="Once owned by" options={sideOr('No one')} />
          </Field>
        </>
      );
    case 'sites':
    case 'looseChits':
      return (
        <Field>
          <SelectAt
            path={placed.list === 'sites' ? at : [...at, 'grade']}
            label="Grade"
            options={GRADE_OPTIONS}
          />
        </Field>
      );
    case 'missiles':
      return <p className="whole-row">In flight, after {placed.piece.target}.</p>;
  }
}

export function PieceCard({ placed }: { placed: Placed }): ReactNode {
  const ruleset = useEditor(({ scenario }) => scenario.ruleset);
  const card = useRef<HTMLElement>(null);
  const id = idOf(placed);
  useEffect(() => {
    // While pieces are being placed, the palette must stay in view.
    if (useHand.getState().tool.kind === 'look') card.current?.scrollIntoView({ block: 'nearest' });
  }, [id]);
  function moveToTyped(text: string): void {
    const hexes = typedHexes(useEditor.getState().scenario.map, text);
    if (!hexes.ok) return notify({ tone: 'refusal', text: hexes.error.message });
    const [hex = placed.hex] = hexes.value;
    moveTo(placed, hex);
    board.reveal(hex);
  }
  return (
    <section ref={card} className="card stack" aria-label="Selected piece">
      <div className="item-row">
        <Counter picture={pictureOf(placed, ruleset)} size={40} />
        <b className="grow">{pieceName(placed)}</b>
        <button className="danger" onClick={() => remove(placed)}>
          Remove
        </button>
      </div>
      <div className="field-grid three">
        <Field label="Hex">
          <EntryInput
            inputMode="numeric"
            data-path={`position.${placed.list}.${placed.key}.hex`}
            value={placed.hex}
            onEnter={moveToTyped}
          />
        </Field>
        <Particulars placed={placed} />
      </div>
    </section>
  );
}
