import type { ReactNode } from 'react';
import { SIDES } from '../../../../../core/sides.ts';
import { ToolButton } from '../../../../../ui/editor/fields/ToolButton.tsx';
import { GRADES, UNIT_TYPES } from '../../../rules/pieces.ts';
import { pictureOf, pieceName } from '../board/pieces.ts';
import { placingTool } from '../board/tools.ts';
import { useScenario } from '../context.ts';
import { complexTemplate, unitTemplate, type PieceTemplate } from '../edits/position-edits.ts';

/** Every piece that can be placed, eight to a row. */
export function Palette(): ReactNode {
  const ruleset = useScenario((scenario) => scenario.ruleset);
  const sides = useScenario((scenario) => scenario.sides);
  const templates: PieceTemplate[] = [
    ...SIDES.flatMap((side) => [
      ...UNIT_TYPES.map((type) => unitTemplate(side, type)),
      complexTemplate(side, sides[side].bcpc),
    ]),
    ...UNIT_TYPES.map((type): PieceTemplate => ({ list: 'wrecks', piece: { type } })),
    complexTemplate(null, 'neutral'),
    ...(['sites', 'looseChits'] as const).flatMap((list) =>
      GRADES.map((grade) => ({ list, piece: { grade } })),
    ),
  ];
  return (
    <div className="tool-grid eight" role="group" aria-label="Pieces to place">
      {templates.map((template) => (
        <ToolButton
          key={pieceName(template)}
          tool={placingTool(template)}
          label={pieceName(template)}
          short=""
          picture={pictureOf(template, ruleset)}
        />
      ))}
    </div>
  );
}
