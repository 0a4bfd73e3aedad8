import { useEffect, useState, type ReactNode } from 'react';
import { enemyOf, SIDE_NAMES } from '../../../../core/sides.ts';
import { tellRefusal } from '../../../../store/notices.ts';
import { Dialog } from '../../../../ui/kit/Dialog.tsx';
import { greyed } from '../../../../ui/kit/greyed.ts';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { PieceButton } from '../../../../ui/table/PieceButton.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import { checkOrder } from '../../rules/act.ts';
import { specOf, unitsOf } from '../../rules/lookup.ts';
import { UNIT_TYPES, type ProgrammedType } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { ProgramsPanel } from '../table/ProgramsPanel.tsx';
import { nearSide, useScope } from './scope.ts';
import { peek } from './selection.ts';

/** Shows the active side's secrets on a shared screen, for as long as it is held. */
export function PeekButton({ label = 'Hold to peek' }: { label?: string }): ReactNode {
  const { session, snapshot, actingView, selection } = useScope();
  useEffect(() => () => peek(session, false), [session]);
  if (!actingView?.bought[actingView.side] || snapshot.view.viewer !== 'public') return null;
  return (
    <button
      className="peek"
      aria-pressed={selection.peeking}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        peek(session, true);
      }}
      onLostPointerCapture={() => peek(session, false)}
      onKeyDown={(event) => {
        if (event.key !== ' ' && event.key !== 'Enter') return;
        event.preventDefault();
        peek(session, true);
      }}
      onKeyUp={(event) => {
        event.preventDefault();
        peek(session, false);
      }}
      // A screen reader sends a bare click and cannot hold, so for it the button is a switch.
      onClick={(event) => event.detail === 0 && peek(session, !selection.peeking)}
      onBlur={() => peek(session, false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="eye" /> {label}
    </button>
  );
}

interface DialogProps {
  view: View;
  title: string;
  onChoose: (target: (typeof UNIT_TYPES)[number]) => void;
  onClose: () => void;
}

/** Asks which enemy type to hunt. It closes at once, so the choice does not stay on screen. */
export function TargetDialog({ view, title, onChoose, onClose }: DialogProps): ReactNode {
  const enemy = enemyOf(view.side);
  return (
    <Dialog title={title} onClose={onClose}>
      {view.viewer === 'public' && (
        <p className="muted">{SIDE_NAMES[enemy]}, look away: this choice is secret.</p>
      )}
      <div>
        {UNIT_TYPES.map((target) => (
          <PieceButton
            key={target}
            picture={unitPicture({ side: enemy, type: target }, view.scenario.ruleset)}
            data-cue={`hunt ${target}`}
            name={`Hunt ${target}s`}
            detail={`${specOf(view, target).name}: ${SIDE_NAMES[enemy]} has ${unitsOf(view, enemy).filter(({ type }) => type === target).length}`}
            onClick={() => {
              onClose();
              onChoose(target);
            }}
          />
        ))}
      </div>
    </Dialog>
  );
}

export function ProgramsTab(): ReactNode {
  const scope = useScope();
  const { view, actingView } = scope;
  const [changing, setChanging] = useState<ProgrammedType | null>(null);
  function changeButton(unitType: ProgrammedType): ReactNode {
    const refusal = actingView && checkOrder(actingView, { type: 'reprogram', unitType, target: unitType });
    return (
      <button
        data-cue={`reprogram ${unitType}`}
        aria-label={`Reprogram ${unitType}s`}
        {...greyed(refusal?.message)}
        onClick={() => (refusal ? tellRefusal(refusal) : setChanging(unitType))}
      >
        Change
      </button>
    );
  }
  return (
    <>
      <ProgramsPanel
        view={view}
        first={nearSide(scope)}
        headerFor={(side) => side === actingView?.side && <PeekButton />}
        controlFor={(side, type) => side === actingView?.side && actingView.turn > 0 && changeButton(type)}
      />
      {changing && (
        <TargetDialog
          view={view}
          title={`Reprogram your ${changing}s`}
          onChoose={(target) => void scope.session.give([{ type: 'reprogram', unitType: changing, target }])}
          onClose={() => setChanging(null)}
        />
      )}
    </>
  );
}
