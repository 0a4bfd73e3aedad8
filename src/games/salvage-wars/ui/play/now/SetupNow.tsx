import type { ReactNode } from 'react';
import { sum } from '../../../../../core/sum.ts';
import { capital } from '../../../../../core/text.ts';
import { freshSeed } from '../../../../../match/play-seed.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { HexList } from '../../../../../ui/play/HexList.tsx';
import { setupOrdersForPerson } from '../../../ai/setup/for-a-person.ts';
import { setupOrders } from '../../../ai/setup/setup-orders.ts';
import { sitePicture } from '../../../art/salvage-picture.ts';
import { unitPicture } from '../../../art/unit-picture.ts';
import { EDGES, GRADES } from '../../../rules/pieces.ts';
import { reserveOf } from '../../../rules/setup/deployment.ts';
import type { Phase } from '../../../rules/state.ts';
import { unitName } from '../../../rules/wording.ts';
import { OrderButton } from '../../table/command.tsx';
import { hexText } from '../../table/phrases.ts';
import { placementInHand, recruitInHand } from '../modes/setup.ts';
import type { ActingScope } from '../scope.ts';
import { giveAndDeselect, select, type SalvageSession } from '../selection.ts';

export function setUpForMe({ session, actingView }: ActingScope): void {
  giveAndDeselect(session, setupOrdersForPerson(actingView, freshSeed()));
}

/** Each chit is drawn only when the last is placed, so they go one at a time. */
function placeAllChits(session: SalvageSession): void {
  void session.atHotseat((hotseat) =>
    hotseat.playForBoth((view) => (view.phase === 'chits' ? setupOrders(view) : [])),
  );
}

const ADVICE: Readonly<Partial<Record<Phase, readonly [title: string, advice: string, rule: string]>>> = {
  chits: [
    'Salvage sites',
    'Your SBs will dig scrap out of these. A is the richest and D the poorest.',
    '3.2',
  ],
  edge: [
    'Your edge',
    'Your factory will stand near this edge. Take the one closer to the rich sites.',
    '3.3',
  ],
  bcpc: [
    'Your factory',
    'SBs are slow, so stand close to good sites. Lose this BCPC and you lose the game.',
    '3.5',
  ],
  deploy: ['Deployment', 'Put fighters forward, and SBs on or near sites.', '3.7'],
};

export function SetupNow({ scope }: { scope: ActingScope }): ReactNode {
  const { session, actingView } = scope;
  const [title, advice, rule] = ADVICE[actingView.phase] ?? ['', '', '3.1'];
  const placement = placementInHand(scope);
  const reserve = actingView.phase === 'deploy' ? reserveOf(actingView, actingView.side) : [];
  const chitsLeft = sum(GRADES, (grade) => actingView.chitPool[grade]);
  return (
    <>
      <div className="unit-card">
        {actingView.drawn && <Counter picture={sitePicture(actingView.drawn)} size={64} />}
        <div className="grow">
          <h2>{actingView.drawn ? `You drew grade ${actingView.drawn}` : title}</h2>
          <p>
            <WithGlossary>{advice}</WithGlossary> See <RuleLink rule={rule} />.
          </p>
        </div>
      </div>
      {reserve.length > 0 && (
        <div className="row reserve" role="group" aria-label="Waiting to deploy">
          {reserve.map((unit) => (
            <button
              key={unit.id}
              className="quiet"
              aria-label={unitName(unit)}
              aria-pressed={unit.id === recruitInHand(scope)?.id}
              onClick={() => select(session, { units: [unit.id] })}
            >
              <Counter picture={unitPicture(unit, actingView.scenario.ruleset)} size={42} />
            </button>
          ))}
        </div>
      )}
      <div className="row">
        {actingView.phase === 'edge' &&
          EDGES.map((edge) => (
            <OrderButton key={edge} order={{ type: 'chooseEdge', edge }}>
              {capital(edge)} edge
            </OrderButton>
          ))}
        {(actingView.phase !== 'deploy' || reserve.length > 0) && (
          <button className="primary" onClick={() => setUpForMe(scope)}>
            Do it for me
          </button>
        )}
        {actingView.phase === 'chits' && chitsLeft > 0 && session.match.hotseat && (
          <button onClick={() => placeAllChits(session)}>Place all {chitsLeft + 1} chits for us</button>
        )}
      </div>
      {placement && (
        <HexList
          label="Legal hexes"
          verb="Place"
          hexes={placement.hexes}
          describe={(hex) => hexText(actingView, hex)}
          onChoose={(hex) => giveAndDeselect(session, [placement.orderFor(hex)])}
        />
      )}
    </>
  );
}
