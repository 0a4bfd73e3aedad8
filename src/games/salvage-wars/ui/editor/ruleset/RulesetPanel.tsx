import type { ReactNode } from 'react';
import { NumbersChapter } from '../../../../../ui/editor/ruleset/RulesetChapter.tsx';
import { RulesetFrame } from '../../../../../ui/editor/ruleset/RulesetFrame.tsx';
import { COMPLEX_GRADES } from '../../../rules/pieces.ts';
import { CombatChapter, SalvageChapters } from './DiceChapters.tsx';
import { ComplexChapter, UnitsChapter } from './PieceChapters.tsx';

export function RulesetPanel(): ReactNode {
  return (
    <RulesetFrame printed="Rivets">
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
    </RulesetFrame>
  );
}
