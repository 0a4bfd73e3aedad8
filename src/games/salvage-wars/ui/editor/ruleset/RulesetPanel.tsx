import type { ReactNode } from 'react';
import { FieldNote } from '../../../../../ui/editor/fields/layout.tsx';
import { PartFields } from '../../../../../ui/editor/fields/PartFields.tsx';
import { NumbersChapter, ResetButton } from '../../../../../ui/editor/ruleset/RulesetChapter.tsx';
import { OriginTag } from '../../../../../ui/kit/RuleLink.tsx';
import { ORIGINS, type Origin } from '../../../content/origins.ts';
import { COMPLEX_GRADES } from '../../../rules/pieces.ts';
import { ALL_VALUES } from '../edits/ruleset-edits.ts';
import { CombatChapter, SalvageChapters } from './DiceChapters.tsx';
import { ComplexChapter, UnitsChapter } from './PieceChapters.tsx';

export function RulesetPanel(): ReactNode {
  return (
    <div className="rule-chapters">
      <div className="stack">
        <PartFields part="ruleset" />
      </div>
      <div className="item-list small">
        {(Object.keys(ORIGINS) as Origin[]).map((origin) => (
          <p key={origin}>
            <OriginTag origin={origin} /> {ORIGINS[origin].meaning}
          </p>
        ))}
        <FieldNote>
          If you own Rivets, the X values are the ones to enter. Tab moves across a table, and Enter down.
        </FieldNote>
        <div className="row">
          <ResetButton paths={ALL_VALUES} label="Reset every value" />
        </div>
      </div>
      <UnitsChapter />
      <CombatChapter />
      {COMPLEX_GRADES.map((grade) => (
        <ComplexChapter key={grade} grade={grade} />
      ))}
      <NumbersChapter title="Combat" rule="8.1" group="combat" />
      <SalvageChapters />
      <NumbersChapter title="Movement" rule="7.1" group="movement" />
      <NumbersChapter title="Missiles" rule="8.3" group="missiles" />
      <NumbersChapter title="Stacking and cargo" rule="7.3" group="loads" />
      <NumbersChapter title="Set-up" rule="3.5" group="setup" />
      <NumbersChapter title="Score" rule="9.3" group="score" />
    </div>
  );
}
