import type { ReactNode } from 'react';
import { listOf } from '../../../../../core/text.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { unitsOf } from '../../../rules/lookup.ts';
import { PROGRAMMED_TYPES } from '../../../rules/pieces.ts';
import { programmedTypeOf } from '../../../rules/programs.ts';
import { PeekButton } from '../Programs.tsx';
import { useScope } from '../scope.ts';

/** The active side's programs in a line, and where to find them again. */
export function YourPrograms(): ReactNode {
  const { view, snapshot } = useScope();
  const units = unitsOf(view, view.side);
  const types = PROGRAMMED_TYPES.filter((type) =>
    units.some((unit) => programmedTypeOf(view, unit) === type),
  );
  if (types.length === 0) return null;
  const programs = view.programs[view.side];
  const isMasked = types.some((type) => !snapshot.view.programs[view.side][type]);
  const text = types.every((type) => programs[type])
    ? `Your ${listOf(types.map((type) => `${type}s hunt ${programs[type]}s`))}.`
    : `Your ${listOf(types.map((type) => `${type}s`))} each attack only one enemy type, which is your secret.`;
  return (
    <div className="stack compact small" role="group" aria-label="Your programs">
      {isMasked && <PeekButton label="Hold to see your programs" />}
      <p>
        <WithGlossary quiet>{text}</WithGlossary> See the Programs tab, and <RuleLink rule="6.1" />.
      </p>
    </div>
  );
}
