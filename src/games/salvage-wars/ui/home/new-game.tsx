import type { ReactNode } from 'react';
import type { HexMap } from '../../../../hex/map.ts';
import { PartChoices } from '../../../../ui/home/PartChoices.tsx';
import type { NewGameParts, OptionProps } from '../../../../ui/home/parts.ts';
import { Check } from '../../../../ui/kit/Choice.tsx';
import { ORIGINAL_SCENARIOS } from '../../content/original/index.ts';
import { STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { withParts } from '../../files/with-parts.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { NO_SCRAPYARDS, scrapyardRule, scrapyardsOf } from '../../rules/scrapyards.ts';

interface Options {
  readonly builtMissiles: boolean;
  readonly noScrapyards?: boolean;
  readonly toTheFinish?: boolean;
  readonly map?: HexMap;
  readonly ruleset?: Ruleset;
}

function factsOf({ sides, lastTurn, position }: Scenario): string {
  const each = (key: 'rp' | 'allowance'): string =>
    [...new Set([sides.rust[key], sides.cobalt[key]])].join(' and ');
  return `${position ? 'A prepared position' : `${each('rp')} RPs, ${each('allowance')} of them for the first force`}; ${lastTurn ? `ends after turn ${lastTurn}` : 'no last turn'}.`;
}

/** Where one side wins by holding out, the last turn is its whole aim. */
const canFightOn = ({ lastTurn, timeWinner }: Scenario): boolean => lastTurn !== null && timeWinner === null;

function OptionFields({ scenario, options, onChange }: OptionProps<SalvageTypes, Options>): ReactNode {
  const scrapyards = scrapyardsOf(scenario);
  return (
    <>
      {scrapyards.hexes.length > 0 && (
        <Check checked={!options.noScrapyards} onChange={(on) => onChange({ ...options, noScrapyards: !on })}>
          Scrapyards. {scrapyardRule(scrapyards)} Without them it is a quieter game.
        </Check>
      )}
      {canFightOn(scenario) && (
        <Check
          checked={options.toTheFinish ?? false}
          onChange={(toTheFinish) => onChange({ ...options, toTheFinish })}
        >
          Fight to the finish, with no last turn
        </Check>
      )}
      <Check
        checked={options.builtMissiles}
        onChange={(builtMissiles) => onChange({ ...options, builtMissiles })}
      >
        Missiles must be built from scrap, instead of being unlimited
      </Check>
      <PartChoices
        scenario={scenario}
        chosen={options}
        onChange={(parts) => onChange({ ...options, ...parts })}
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
  withOptions: (scenario, { builtMissiles, noScrapyards, toTheFinish, map, ruleset }) => ({
    ...withParts(scenario, { map, ruleset }),
    builtMissiles,
    ...(noScrapyards && { scrapyards: NO_SCRAPYARDS }),
    ...(toTheFinish && canFightOn(scenario) && { lastTurn: null }),
  }),
};
