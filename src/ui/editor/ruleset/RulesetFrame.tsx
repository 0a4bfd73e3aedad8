import type { ReactNode } from 'react';
import { partOf } from '../../../store/editor/scenario-form.ts';
import { everyValueOf } from '../../../store/editor/standard-values.ts';
import { OriginTag } from '../../kit/RuleLink.tsx';
import { useGameEditor } from '../editor-context.ts';
import { FieldNote } from '../fields/layout.tsx';
import { PartFields } from '../fields/PartFields.tsx';
import { ResetButton } from './RulesetChapter.tsx';

/** The ruleset's name and the key to its origins, over a game's chapters. `printed` is the game whose values we lack. */
export function RulesetFrame({ printed, children }: { printed: string; children: ReactNode }): ReactNode {
  const { screen, parts } = useGameEditor();
  return (
    <div className="rule-chapters">
      <div className="stack">
        <PartFields part="ruleset" />
      </div>
      <div className="item-list small">
        {Object.entries(screen.game.origins).map(([origin, { meaning }]) => (
          <p key={origin}>
            <OriginTag origin={origin} /> {meaning}
          </p>
        ))}
        <FieldNote>{`If you own ${printed}, the X values are the ones to enter. Tab moves across a table, and Enter down.`}</FieldNote>
        <div className="row">
          <ResetButton paths={everyValueOf(partOf(parts.base, 'ruleset'))} label="Reset every value" />
        </div>
      </div>
      {children}
    </div>
  );
}
