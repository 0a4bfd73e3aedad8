import type { ReactNode } from 'react';
import { SIDES } from '../../../../../core/sides.ts';
import { useEditor } from '../../../../../store/editor/editor.ts';
import { ToolButton } from '../../../../../ui/editor/fields/ToolButton.tsx';
import { GRADES, UNIT_TYPES } from '../../../rules/pieces.ts';
import { pictureOf, pieceName } from '../board/pieces.ts';
import { complexStock, unitStock, type Stock } from '../edits/position-edits.ts';

/** Every piece that can be placed, eight to a row. */
export function Palette(): ReactNode {
  const ruleset = useEditor(({ scenario }) => scenario.ruleset);
  const sides = useEditor(({ scenario }) => scenario.sides);
  const stocks: Stock[] = [
    ...SIDES.flatMap((side) => [
      ...UNIT_TYPES.map((type) => unitStock(side, type)),
      complexStock(side, sides[side].bcpc),
    ]),
    ...UNIT_TYPES.map((type): Stock => ({ list: 'wrecks', piece: { type } })),
    complexStock(null, 'neutral'),
    ...(['sites', 'looseChits'] as const).flatMap((list) =>
      GRADES.map((grade) => ({ list, piece: { grade } })),
    ),
  ];
  return (
    <div className="tool-grid eight" role="group" aria-label="Pieces to place">
      {stocks.map((stock) => (
        <ToolButton
          key={pieceName(stock)}
          tool={{ kind: 'put', stock }}
          label={pieceName(stock)}
          short=""
          picture={pictureOf(stock, ruleset)}
        />
      ))}
    </div>
  );
}
