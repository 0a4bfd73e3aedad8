import type { ReactNode } from 'react';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { HexList } from '../../../../../ui/play/HexList.tsx';
import { piecePicture } from '../../../art/counter.ts';
import { battleRules, nameOf, ridersOf } from '../../../rules/lookup.ts';
import { EDGES } from '../../../rules/scenario.ts';
import { placesFor, reservesOf } from '../../../rules/setup/deployment.ts';
import { edgeOf } from '../../../rules/state.ts';
import { ModelCard } from '../../table/ModelCard.tsx';
import { ModelRow } from '../../table/ModelsPanel.tsx';
import { hexText } from '../../table/phrases.ts';
import { placingIntent } from '../modes/setup.ts';
import { OrderButton } from '../OrderButton.tsx';
import { choose } from '../pointing.ts';
import { recruitOf, useScope } from '../scope.ts';
import { select } from '../selection.ts';
import { FacingDial } from './FacingDial.tsx';

export function OpeningChoice(): ReactNode {
  const { view } = useScope();
  return (
    <>
      <h2>You won the opening roll</h2>
      <p className="small">
        Go first from the {edgeOf(view, view.side)} edge, or choose your edge and go second. Either way the
        enemy sets up before you. <RuleLink rule="5.1" />
      </p>
      <div className="row">
        <OrderButton order={{ type: 'choose', take: 'first' }}>Take the first turn</OrderButton>
        {EDGES.map((take) => (
          <OrderButton key={take} order={{ type: 'choose', take }}>
            Take the {take} edge
          </OrderButton>
        ))}
      </div>
    </>
  );
}

export function SwapNote(): ReactNode {
  return (
    <>
      <h2>A last look</h2>
      <p className="small">
        The enemy set up after you. To make up for that, you may pick two of your models, and they change
        places. Or just press “Start the battle”. <RuleLink rule="5.1" />
      </p>
    </>
  );
}

export function Deployment(): ReactNode {
  const scope = useScope();
  const { session, view, model } = scope;
  const recruit = recruitOf(scope);
  const waiting = reservesOf(view);
  const shown = recruit?.id ?? model?.id;
  return (
    <>
      <div className="row">
        <h2 className="grow">Deployment</h2>
        {waiting.length > 0 && (
          <OrderButton
            className="primary"
            order={{ type: 'autoDeploy' }}
            tip="Sets up all that are left. You can still shift them (D)"
          >
            Do it for me
          </OrderButton>
        )}
      </div>
      <p className="small">
        Keep each trooper within {battleRules(view).coherency}″ of another of its squad. One that is set up on
        a carrier rides in it. <RuleLink rule="5.1" />
      </p>
      {waiting.length > 0 && (
        <div className="row reserve" role="group" aria-label="Waiting to be set up">
          {waiting.map((piece) => (
            <button
              key={piece.id}
              className="quiet"
              aria-label={nameOf(view, piece.id)}
              aria-pressed={piece === recruit}
              onClick={() => select(session, { model: piece.id })}
            >
              <Counter picture={piecePicture(view, piece)} size={46} />
            </button>
          ))}
        </div>
      )}
      {shown && (
        <ModelCard view={view} id={shown}>
          {recruit && model && <FacingDial model={model} />}
          {recruit && (
            <HexList
              label="Legal hexes"
              verb="Place"
              hexes={placesFor(view, recruit.id)}
              describe={(hex) => hexText(view, hex)}
              onChoose={(hex) => placingIntent(scope, recruit, hex).run()}
            />
          )}
          {ridersOf(view, shown).map((rider) => (
            <ModelRow key={rider.id} view={view} model={rider} onClick={() => choose(scope, rider)} />
          ))}
        </ModelCard>
      )}
    </>
  );
}
