import { useState, type ReactNode } from 'react';
import { Confirm } from '../../../../../ui/kit/Dialog.tsx';
import type { ExitMeaning } from '../../../rules/movement/exit.ts';
import { waysOut, type WayOut } from '../../../rules/preview/outlook.ts';
import { leave } from '../actions.ts';
import { useScope, type InHand } from '../scope.ts';

/** What leaving gains. The others gain nothing, and are asked about first. */
const GAINS: Readonly<Partial<Record<ExitMeaning, string>>> = {
  outward: 'to scout',
  home: 'and score its recon',
  escape: 'to safety',
};

/** A button for each way off the map. */
export function Exits({ piece, outlook }: InHand): ReactNode {
  const scope = useScope();
  const [asked, setAsked] = useState<WayOut | null>(null);
  const ways = waysOut(scope.view, piece, outlook);
  if (ways.length === 0) return null;
  return (
    <div className="row compact">
      {ways.map((way) => {
        const gain = GAINS[way.meaning];
        return (
          <button
            key={way.edge}
            data-cue="exit"
            className={gain ? 'primary' : 'quiet link'}
            onClick={() => (gain ? leave(scope, piece, way) : setAsked(way))}
          >
            {`${way.leg?.evades ? 'Evade off' : 'Leave by'} the ${way.edge} edge${gain ? ` ${gain}` : '…'}`}
          </button>
        );
      })}
      {asked && (
        <Confirm
          title={`Leave by the ${asked.edge} edge?`}
          confirm="Leave"
          onConfirm={() => leave(scope, piece, asked)}
          onClose={() => setAsked(null)}
        >
          <p>
            {asked.meaning === 'lost'
              ? 'The enemy holds that edge, so the unit counts as destroyed.'
              : 'It gains nothing there, and can never come back.'}
          </p>
        </Confirm>
      )}
    </div>
  );
}
