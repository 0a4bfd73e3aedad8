import type { ReactNode } from 'react';
import type { Hex } from '../../../../../hex/coords.ts';
import { HexList } from '../../../../../ui/play/HexList.tsx';
import type { Intent } from '../../../../../ui/play/intent.ts';
import { isOnMap, specOf } from '../../../rules/lookup.ts';
import { UnitCard } from '../../table/UnitCard.tsx';
import { Unveil } from '../Look.tsx';
import { legIntent } from '../modes/move.ts';
import { OrderButton } from '../OrderButton.tsx';
import { useScope, type InHand } from '../scope.ts';
import { isVeiled } from '../secrets.ts';
import { Exits } from './Exits.tsx';
import { Weapons } from './Weapons.tsx';

function Moves({ piece, outlook: { legs } }: InHand): ReactNode {
  const scope = useScope();
  function intentAt(hex: Hex): Intent | undefined {
    const leg = legs.get(hex);
    return leg && legIntent(scope, piece, leg);
  }
  return (
    <>
      <ul className="zone-key plain-list row small muted" data-side={piece.side} aria-hidden="true">
        <li data-zone="reach">Reach</li>
        {[...legs.values()].some(({ evades }) => evades) && <li data-zone="evade">If it evades</li>}
        {[...legs.values()].some(({ watched }) => watched) && <li data-zone="fire">May draw fire</li>}
      </ul>
      <HexList
        label="Destinations"
        verb="Move"
        hexes={[...legs.keys()]}
        describe={(hex) => `${hex}: ${intentAt(hex)?.note}`}
        onChoose={(hex) => intentAt(hex)?.run()}
      />
    </>
  );
}

/** All that the unit in hand can do. */
export function Execution({ piece, outlook }: InHand): ReactNode {
  const scope = useScope();
  const { view, selection } = scope;
  const { id: unit, type } = piece;
  return (
    <>
      <UnitCard view={view} unit={piece} />
      {view.executing === null && (
        <div className="row compact">
          {(isOnMap(piece) || piece.scouted || outlook.legs.size === 0) && (
            <OrderButton order={{ type: 'done', unit }} tip="It stays as it is, and may still OpFire (E)">
              Do nothing
            </OrderButton>
          )}
          {type && specOf(view, type).ema !== null && (
            <OrderButton
              order={{ type: 'evade', unit }}
              tip="It goes farther and is harder to hit, but cannot fire in this turn (V)"
            >
              Evade
            </OrderButton>
          )}
        </div>
      )}
      {isVeiled(piece) && !piece.evading && (
        <Unveil ids={[unit]}>
          {type
            ? 'A shared screen offers no shot with a secret weapon.'
            : 'Its reach and its shots would betray its type.'}
        </Unveil>
      )}
      <Exits piece={piece} outlook={outlook} />
      {isOnMap(piece) && <Weapons unit={piece} />}
      {!selection.armament && outlook.legs.size > 0 && <Moves key={unit} piece={piece} outlook={outlook} />}
    </>
  );
}
