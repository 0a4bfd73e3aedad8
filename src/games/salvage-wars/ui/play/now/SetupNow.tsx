import type { ReactNode } from 'react';
import { sum } from '../../../../../core/sum.ts';
import { capital } from '../../../../../core/text.ts';
import { currentGame } from '../../../../../store/game/game.ts';
import { giveOrders } from '../../../../../store/game/orders.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { HexList } from '../../../../../ui/play/HexList.tsx';
import { freshSeed } from '../../../../../ui/play/start-game.ts';
import { setupOrdersForPerson } from '../../../ai/setup/for-a-person.ts';
import { setupOrders } from '../../../ai/setup/setup-orders.ts';
import { sitePicture } from '../../../art/salvage-picture.ts';
import { unitPicture } from '../../../art/unit-picture.ts';
import { EDGES, GRADES } from '../../../rules/pieces.ts';
import { reserveOf } from '../../../rules/setup/deployment.ts';
import type { Phase } from '../../../rules/state.ts';
import { viewFor, type View } from '../../../rules/view.ts';
import { unitName } from '../../../rules/wording.ts';
import { OrderButton } from '../../table/command.tsx';
import { hexText } from '../../table/phrases.ts';
import { place, placementOf, recruitInHand } from '../modes/setup.ts';
import type { ActingScope } from '../scope.ts';
import { select } from '../selection.ts';

export function setUpForMe(own: View): void {
  void giveOrders(setupOrdersForPerson(own, freshSeed())).then(() => select());
}

/** Each chit is drawn only when the last is placed, so they go one at a time. */
async function placeAllChits(): Promise<void> {
  const id = currentGame()?.id;
  for (
    let game = currentGame();
    game && game.id === id && game.moment.state.phase === 'chits';
    game = currentGame()
  ) {
    const { state } = game.moment;
    if (!(await giveOrders(setupOrders(viewFor(state, state.side))))) return;
  }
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
  const { own } = scope;
  const [title, advice, rule] = ADVICE[own.phase] ?? ['', '', '3.1'];
  const placement = placementOf(scope);
  const reserve = own.phase === 'deploy' ? reserveOf(own, own.side) : [];
  const chitsLeft = sum(GRADES, (grade) => own.chitPool[grade]);
  return (
    <>
      <div className="unit-card">
        {own.drawn && <Counter picture={sitePicture(own.drawn)} size={64} />}
        <div className="grow">
          <h2>{own.drawn ? `You drew grade ${own.drawn}` : title}</h2>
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
              onClick={() => select({ units: [unit.id] })}
            >
              <Counter picture={unitPicture(unit, own.scenario.ruleset)} size={42} />
            </button>
          ))}
        </div>
      )}
      <div className="row">
        {own.phase === 'edge' &&
          EDGES.map((edge) => (
            <OrderButton key={edge} order={{ type: 'chooseEdge', edge }}>
              {capital(edge)} edge
            </OrderButton>
          ))}
        {(own.phase !== 'deploy' || reserve.length > 0) && (
          <button className="primary" onClick={() => setUpForMe(own)}>
            Do it for me
          </button>
        )}
        {own.phase === 'chits' && chitsLeft > 0 && (
          <button onClick={() => void placeAllChits()}>Place all {chitsLeft + 1} chits for us</button>
        )}
      </div>
      {placement && (
        <HexList
          label="Legal hexes"
          verb="Place"
          hexes={placement.hexes}
          describe={(hex) => hexText(own, hex)}
          onChoose={(hex) => place(placement.orderFor(hex))}
        />
      )}
    </>
  );
}
