import { useMemo, type ReactNode } from 'react';
import { board } from '../../../../ui/map/the-board.ts';
import { bringNowForward } from '../../../../ui/play/picking.ts';
import { Tray } from '../../../../ui/play/Tray.tsx';
import { counterOf } from '../../art/pieces.ts';
import { complexesOf, unitsOf } from '../../rules/lookup.ts';
import { reachOf } from '../../rules/movement/reach.ts';
import { unitName } from '../../rules/wording.ts';
import { useScope } from './scope.ts';
import { select } from './selection.ts';
import { shownNotes } from './standing/plans.ts';

/** In the move phase, a tray for each complex with BOPPERs that can still leave it. */
export function InsideTrays(): ReactNode {
  const scope = useScope();
  const { session, view, actingView, selection } = scope;
  const garrisons = useMemo(() => {
    if (actingView?.phase !== 'move') return [];
    const own = unitsOf(actingView, actingView.side);
    return complexesOf(actingView, actingView.side)
      .map((complex) => ({
        complex,
        units: own.filter((unit) => unit.hex === complex.hex && reachOf(actingView, unit).length > 0),
      }))
      .filter(({ units }) => units.length > 0);
  }, [actingView]);
  if (garrisons.length === 0) return null;
  const { orders } = shownNotes(scope);
  return (
    <div className="trays dark">
      {garrisons.map(({ complex, units }) => (
        <Tray
          key={complex.id}
          title={complex.id === 'neutral' ? 'Neutral' : 'BCPC'}
          pieces={units.map((unit) => ({
            id: unit.id,
            name: unitName(unit),
            picture: counterOf(view, unit, orders),
          }))}
          selected={selection.units}
          onSelect={(ids) => {
            select(session, { units: ids });
            if (matchMedia('(pointer: coarse)').matches) board.closeIn(complex.hex);
            board.reveal(complex.hex);
            bringNowForward(session);
          }}
        />
      ))}
    </div>
  );
}
