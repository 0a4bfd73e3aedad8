import type { ReactNode } from 'react';
import type { Scenario } from '../../games/salvage-wars/rules/scenario.ts';
import { WithGlossary } from '../kit/Abbr.tsx';

function factsOf({ sides, lastTurn, position }: Scenario): string {
  const each = (key: 'rp' | 'allowance'): string =>
    [...new Set([sides.rust[key], sides.cobalt[key]])].join(' and ');
  return `${position ? 'A prepared position' : `${each('rp')} RPs, ${each('allowance')} of them for the first force`}; ${lastTurn ? `ends after turn ${lastTurn}` : 'no last turn'}.`;
}

interface Props {
  legend: string;
  scenarios: readonly Scenario[];
  chosen: Scenario;
  onChoose: (scenario: Scenario) => void;
}

export function ScenarioCards({ legend, scenarios, chosen, onChoose }: Props): ReactNode {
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
              <WithGlossary quiet>{factsOf(scenario)}</WithGlossary>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
