import type { ReactNode } from 'react';
import type { AnyScenario } from '../../core/rules.ts';
import { WithGlossary } from '../kit/Abbr.tsx';

interface Props {
  legend: string;
  scenarios: readonly AnyScenario[];
  facts: (scenario: AnyScenario) => string;
  chosen: AnyScenario;
  onChoose: (scenario: AnyScenario) => void;
}

export function ScenarioCards({ legend, scenarios, facts, chosen, onChoose }: Props): ReactNode {
  if (scenarios.length === 0) return null;
  return (
    <fieldset>
      <legend>
        <h2>{legend}</h2>
      </legend>
      <div className="scenario-cards">
        {scenarios.map((scenario, n) => (
          <label key={n} className="card scenario-card">
            <span className="check">
              <input
                type="radio"
                name="scenario"
                checked={scenario === chosen}
                onChange={() => onChoose(scenario)}
              />
              <b className="grow">{scenario.name}</b>
            </span>
            <span className="small scenario-briefing">
              <WithGlossary quiet>{scenario.briefing}</WithGlossary>
            </span>
            <span className="muted small">
              <WithGlossary quiet>{facts(scenario)}</WithGlossary>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
