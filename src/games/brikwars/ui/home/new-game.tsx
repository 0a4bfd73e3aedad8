import type { ReactNode } from 'react';
import { sameData } from '../../../../core/same-data.ts';
import { bySide, SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { count, isolated } from '../../../../core/text.ts';
import { hasFormat } from '../../../../storage/draft-entry.ts';
import { contentsIn, useDraftList } from '../../../../ui/editor/my-work/use-draft-list.ts';
import { PartChoice } from '../../../../ui/home/PartChoice.tsx';
import type { NewGameParts, OptionProps } from '../../../../ui/home/parts.ts';
import { Check } from '../../../../ui/kit/Choice.tsx';
import { ARMIES } from '../../content/armies.ts';
import { STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import type { BrikWarsTypes } from '../../rules/contract.ts';
import { armyProblemsOf, armyStatsOf } from '../../rules/design/army-stats.ts';
import type { Army } from '../../rules/design/army.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';

interface Options {
  /** In place of the scenario's own. */
  readonly armies: Readonly<Partial<Record<Side, Army>>>;
  /** For both sides, in place of each army's own. */
  readonly limit?: number;
  readonly allowBroken: boolean;

  readonly ruleset?: Ruleset;
}

const LIMITS_OFFERED = [100, 150, 200, 300, 500, 750, 1000, 2000];

const costOf = (army: Army, { ruleset }: Scenario): number => armyStatsOf(army, ruleset).cost;

function factsOf(scenario: Scenario): string {
  const { armies, lastTurn, map, position, automatic } = scenario;
  const forces = SIDES.map((side) => `${SIDE_NAMES[side]} ${costOf(armies[side], scenario)} points`).join(
    ', ',
  );
  return `${position ? 'A prepared position' : forces}; ${lastTurn} turns; ${map.rows.length}″ deep${automatic ? '; no set-up' : ''}.`;
}

function withOptions(
  scenario: Scenario,
  { armies, limit, allowBroken, ruleset = scenario.ruleset }: Options,
): Scenario {
  if (scenario.position) return { ...scenario, ruleset };
  const armyOf = (side: Side): Army => ({
    ...(armies[side] ?? scenario.armies[side]),
    ...(limit && { limit }),
  });
  return { ...scenario, allowBroken, ruleset, armies: bySide(armyOf) };
}

function ArmyChoice({
  side,
  own,
  scenario,
  options,
  onChange,
}: OptionProps<BrikWarsTypes, Options> & { side: Side; own: readonly Army[] }): ReactNode {
  const whole = withOptions(scenario, options);
  const shipped = Object.values(ARMIES);
  const all = [...own, ...shipped];
  const chosen = options.armies[side];
  const errors = armyProblemsOf(whole.armies[side], whole.ruleset).filter(
    ({ severity }) => severity === 'error',
  );
  const titled = (army: Army): string => `${isolated(army.name)} (${count(costOf(army, whole), 'point')})`;
  const listed = (armies: readonly Army[]): ReactNode =>
    armies.map((army) => (
      <option key={all.indexOf(army)} value={all.indexOf(army)}>
        {titled(army)}
      </option>
    ));
  return (
    <div>
      <label className="field">
        <span>{SIDE_NAMES[side]}’s army</span>
        <select
          value={chosen ? all.findIndex((army) => sameData(army, chosen)) : -1}
          onChange={(event) =>
            onChange({ ...options, armies: { ...options.armies, [side]: all[Number(event.target.value)] } })
          }
        >
          <option value={-1}>The scenario’s: {titled(scenario.armies[side])}</option>
          {own.length > 0 && <optgroup label="Your armies">{listed(own)}</optgroup>}
          <optgroup label="Ready-made armies">{listed(shipped)}</optgroup>
        </select>
      </label>
      {errors[0] && (
        <p className={options.allowBroken ? 'muted small' : 'bad small'} role="status">
          It breaks {count(errors.length, 'rule')}. {errors[0].message}
        </p>
      )}
    </div>
  );
}

function OptionFields(props: OptionProps<BrikWarsTypes, Options>): ReactNode {
  const { scenario, options, onChange } = props;
  const own = contentsIn(useDraftList('brikwars/army').list).filter((content) =>
    hasFormat<Army>(content, 'brikwars/army'),
  );
  return (
    <>
      {!scenario.position && (
        <>
          {SIDES.map((side) => (
            <ArmyChoice key={side} {...props} side={side} own={own} />
          ))}
          <label className="field">
            <span>Points limit</span>
            <select
              value={options.limit ?? ''}
              onChange={(event) => onChange({ ...options, limit: Number(event.target.value) || undefined })}
            >
              <option value="">Each army’s own</option>
              {LIMITS_OFFERED.map((limit) => (
                <option key={limit}>{limit}</option>
              ))}
            </select>
          </label>
          <Check
            checked={options.allowBroken}
            onChange={(allowBroken) => onChange({ ...options, allowBroken })}
          >
            Designs and armies that break a rule may fight
          </Check>
        </>
      )}
      <PartChoice
        label="Ruleset"
        own={scenario.ruleset}
        value={options.ruleset}
        onChange={(ruleset) => onChange({ ...options, ruleset })}
      />
    </>
  );
}

export const NEW_GAME: NewGameParts<BrikWarsTypes, Options> = {
  scenarios: { Scenarios: Object.values(STANDARD_SCENARIOS) },
  facts: factsOf,
  optionsFor: ({ allowBroken }, last) => ({
    armies: {},
    ...last,
    allowBroken: allowBroken || !!last?.allowBroken,
  }),
  OptionFields,
  withOptions,
};
