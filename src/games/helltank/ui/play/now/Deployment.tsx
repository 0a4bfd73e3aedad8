import type { ReactNode } from 'react';
import { hexesOfMap } from '../../../../../hex/grid.ts';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { HexList } from '../../../../../ui/play/HexList.tsx';
import { unitPicture } from '../../../art/unit-picture.ts';
import { findUnit } from '../../../rules/lookup.ts';
import { deploymentHexes, minefieldsLeft, undeployed } from '../../../rules/setup/deployment.ts';
import { hexText, unitName } from '../../table/phrases.ts';
import { UnitCard } from '../../table/UnitCard.tsx';
import { setUpForMe } from '../advice.ts';
import { laysMines, placingIntent, recruitInHand } from '../modes/deploy.ts';
import { useScope } from '../scope.ts';
import { select } from '../selection.ts';

export function Deployment(): ReactNode {
  const scope = useScope();
  const { session, view } = scope;
  const { ruleset, sides, map } = view.scenario;
  const recruit = recruitInHand(scope);
  const waiting = undeployed(view);
  return (
    <>
      <div className="row">
        <h2 className="grow">Deployment</h2>
        {waiting.length + minefieldsLeft(view) > 0 && (
          <button className="primary" onClick={() => setUpForMe(scope)}>
            Do it for me
          </button>
        )}
      </div>
      <p className="small">
        Woods and towns give cover
        {sides[view.side].camouflage && ', and a unit that starts there lies face down'}.
        {laysMines(scope) && ' Your minefields come after your units: put them where the enemy must drive.'}{' '}
        <RuleLink rule="13.2" />
      </p>
      {waiting.length > 0 && (
        <div className="row reserve" role="group" aria-label="Waiting to deploy">
          {waiting.map((unit) => (
            <button
              key={unit.id}
              className="quiet"
              aria-label={unitName(ruleset, unit)}
              aria-pressed={unit === recruit}
              onClick={() => select(session, { unit: unit.id })}
            >
              <Counter picture={unitPicture(unit)} size={42} />
            </button>
          ))}
        </div>
      )}
      {recruit && <UnitCard view={view} unit={findUnit(view, recruit.id) ?? recruit} />}
      {(recruit || laysMines(scope)) && (
        <HexList
          label={recruit ? 'Legal hexes' : 'Hexes for a minefield'}
          verb="Place"
          hexes={recruit ? deploymentHexes(view, recruit) : hexesOfMap(map)}
          describe={(hex) => hexText(view, hex)}
          onChoose={(hex) => placingIntent(scope, hex).run()}
        />
      )}
    </>
  );
}
