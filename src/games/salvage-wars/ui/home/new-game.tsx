import type { ReactNode } from 'react';
import type { HexMap } from '../../../../hex/map.ts';
import { PartChoice } from '../../../../ui/home/PartChoice.tsx';
import type { NewGameParts, OptionProps } from '../../../../ui/home/parts.ts';
import { Check } from '../../../../ui/kit/Choice.tsx';
import { ORIGINAL_SCENARIOS } from '../../content/original/index.ts';
import { STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { withParts } from '../../files/with-parts.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';

interface Options {
  readonly builtMissiles: boolean;
  readonly map?: HexMap;
  readonly ruleset?: Ruleset;
}

function factsOf({ sides, lastTurn, position }: Scenario): string {
  const each = (key: 'rp' | 'allowance'): string =>
    [...new Set([sides.rust[key], sides.cobalt[key]])].join(' and ');
  return `${position ? 'A prepared position' : `${each('rp')} RPs, ${each('allowance')} of them for the first force`}; ${lastTurn ? `ends after turn ${lastTurn}` : 'no last turn'}.`;
}

function OptionFields({ scenario, options, onChange }: OptionProps<SalvageTypes, Options>): ReactNode {
  return (
    <>
      <Check
        checked={options.builtMissiles}
        onChange={(builtMissiles) => onChange({ ...options, builtMissiles })}
      >
        Missiles must be built from scrap, instead of being unlimited
      </Check>
      <PartChoice
        label="Map"
        own={scenario.map}
        value={options.map}
        onChange={(map) => onChange({ ...options, map })}
      />
      <PartChoice
        label="Ruleset"
        own={scenario.ruleset}
        value={options.ruleset}
        onChange={(ruleset) => onChange({ ...options, ruleset })}
      />
    </>
  );
}

export const NEW_GAME: NewGameParts<SalvageTypes, Options> = {
  scenarios: {
    'Standard scenarios': Object.values(STANDARD_SCENARIOS),
    'Extra scenarios of our own': ORIGINAL_SCENARIOS,
  },
  facts: factsOf,
  optionsFor: ({ builtMissiles }, last) => ({ ...last, builtMissiles }),
  OptionFields,
  withOptions: (scenario, { builtMissiles, map, ruleset }) => ({
    ...withParts(scenario, { map, ruleset }),
    builtMissiles,
  }),
};
