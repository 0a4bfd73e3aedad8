import { useMemo, type ReactNode } from 'react';
import { isRefusal } from '../../../../../core/result.ts';
import { Icon } from '../../../../../ui/kit/Icon.tsx';
import { RefusableButton } from '../../../../../ui/kit/RefusableButton.tsx';
import type { Model } from '../../../rules/state.ts';
import { FACING_NAMES } from '../../table/phrases.ts';
import { hasFacing, turnOrder, turnTo } from '../facing.ts';
import { useScope } from '../scope.ts';

/** From the west round by the north, as a row of arrows reads best. */
const ORDER = [3, 4, 5, 0, 1, 2];

/** Turns a machine where it stands, or changes how its last move ended. */
export function FacingDial({ model }: { model: Model }): ReactNode {
  const scope = useScope();
  const isFree = scope.view.phase === 'deploy' || model.moved;
  const refusals = useMemo(
    () =>
      ORDER.map((facing) => turnOrder(scope, model, facing)).map((order) =>
        isRefusal(order) ? order : null,
      ),
    [scope, model],
  );
  if (!hasFacing(scope.view, model.id) || !refusals.includes(null)) return null;
  const label = isFree ? 'Face' : 'Stay, and face';
  return (
    <div className="row compact facing-dial" role="group" aria-label={label}>
      <span className="muted small">{label}</span>
      {ORDER.map((facing, n) => (
        <RefusableButton
          key={facing}
          data-cue={`face ${facing}`}
          aria-label={`Face ${FACING_NAMES[facing]}`}
          aria-pressed={facing === model.facing}
          refusal={refusals[n] ?? null}
          tip={
            isFree
              ? 'Z and X turn it too'
              : 'This is its move. To go somewhere, pick the hex first and turn afterwards'
          }
          onClick={() => void turnTo(scope, model, facing)}
        >
          <span style={{ display: 'flex', rotate: `${facing * 60}deg` }}>
            <Icon name="arrow" />
          </span>
        </RefusableButton>
      ))}
    </div>
  );
}
