import type { ReactNode } from 'react';
import type { HexMap } from '../../hex/map.ts';
import type { DraftContent } from '../../storage/draft-entry.ts';
import { PartChoice } from './PartChoice.tsx';

interface Parts<Ruleset> {
  readonly map?: HexMap;
  readonly ruleset?: Ruleset;
}

interface Props<Ruleset> {
  scenario: Required<Parts<Ruleset>>;
  chosen: Parts<Ruleset>;
  onChange: (changes: Parts<Ruleset>) => void;
}

/** The player's own maps and rulesets, among a new game's options. */
export function PartChoices<Ruleset extends DraftContent>({
  scenario,
  chosen,
  onChange,
}: Props<Ruleset>): ReactNode {
  return (
    <>
      <PartChoice label="Map" own={scenario.map} value={chosen.map} onChange={(map) => onChange({ map })} />
      <PartChoice
        label="Ruleset"
        own={scenario.ruleset}
        value={chosen.ruleset}
        onChange={(ruleset) => onChange({ ruleset })}
      />
    </>
  );
}
