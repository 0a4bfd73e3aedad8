import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { listOf } from '../../../../core/text.ts';
import type { HexMap } from '../../../../hex/map.ts';
import { PartChoices } from '../../../../ui/home/PartChoices.tsx';
import type { NewGameParts, OptionProps } from '../../../../ui/home/parts.ts';
import { Choice } from '../../../../ui/kit/Choice.tsx';
import { STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import { PERIODS, typesIn, type Period, type Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';

interface Options {
  readonly period: Period;
  /** The period that the player picked, which carries over to any scenario that has it. */
  readonly wanted?: Period;
  readonly map?: HexMap;
  readonly ruleset?: Ruleset;
}

const FIRST_YEAR = 2005;
const YEARS_IN_A_PERIOD = 5;

function factsOf({ sides, lastTurn, position, periods }: Scenario): string {
  const budgets = SIDES.map(
    (side) => `${SIDE_NAMES[side]} $${sum(sides[side].groups, ({ budget }) => budget)}M`,
  );
  const when = periods.length > 1 ? `Periods ${periods[0]} to ${periods.at(-1)}` : `Period ${periods[0]}`;
  return `${position ? 'A prepared position' : budgets.join(', ')}; ${lastTurn ? `${lastTurn} turns` : 'no last turn'}; ${when}.`;
}

function periodText(ruleset: Ruleset, period: Period): string {
  const from = FIRST_YEAR + PERIODS.indexOf(period) * YEARS_IN_A_PERIOD;
  const added = typesIn(ruleset, period).filter((type) => !typesIn(ruleset, 'A').includes(type));
  const units =
    added.length > 0
      ? `Adds the ${listOf(added.map((type) => ruleset.units[type].name))}.`
      : 'The basic units only: the best start.';
  return `${from} to ${from + YEARS_IN_A_PERIOD}. ${units}`;
}

function OptionFields({ scenario, options, onChange }: OptionProps<HelltankTypes, Options>): ReactNode {
  return (
    <>
      {!scenario.position && (
        <Choice
          label="Period"
          value={options.period}
          options={
            Object.fromEntries(scenario.periods.map((period) => [period, period])) as Record<Period, string>
          }
          onChange={(period) => onChange({ ...options, period, wanted: period })}
        />
      )}
      <p className="muted small two-lines">
        {periodText(options.ruleset ?? scenario.ruleset, options.period)}
      </p>
      <PartChoices
        scenario={scenario}
        chosen={options}
        onChange={(parts) => onChange({ ...options, ...parts })}
      />
    </>
  );
}

export const NEW_GAME: NewGameParts<HelltankTypes, Options> = {
  scenarios: { Scenarios: Object.values(STANDARD_SCENARIOS) },
  facts: factsOf,
  optionsFor: ({ period, periods, position }, last) => ({
    ...last,
    period: last?.wanted && !position && periods.includes(last.wanted) ? last.wanted : period,
  }),
  OptionFields,
  withOptions: (scenario, { period, map = scenario.map, ruleset = scenario.ruleset }) => ({
    ...scenario,
    period,
    map,
    ruleset,
  }),
};
