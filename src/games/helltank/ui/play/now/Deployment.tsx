import type { ReactNode } from 'react';
import { hexesOfMap } from '../../../../../hex/grid.ts';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { HexList } from '../../../../../ui/play/HexList.tsx';
import { findUnit } from '../../../rules/lookup.ts';
import { deploymentHexes, minefieldsLeft, undeployed } from '../../../rules/setup/deployment.ts';
import { hexText } from '../../table/phrases.ts';
import { UnitCard } from '../../table/UnitCard.tsx';
import { setUpForMe } from '../advice.ts';
import { laysMines, placingIntent, recruitInHand } from '../modes/deploy.ts';
import { useScope } from '../scope.ts';
import { CounterRow } from './CounterRow.tsx';

export function Deployment(): ReactNode {
  const scope = useScope();
  const { view } = scope;
  const { sides, map } = view.scenario;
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
      <CounterRow label="Waiting to deploy" pieces={waiting} chosen={recruit?.id} />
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
