import { useState, type ReactNode } from 'react';
import { capital } from '../../../../../core/text.ts';
import { Dialog } from '../../../../../ui/kit/Dialog.tsx';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { ACTION_MENU } from '../../../content/program-menus.ts';
import { actionWords } from '../../../content/program-words.ts';
import { drivingBrain } from '../../../rules/crew.ts';
import { ACTION_PHASES, type Action } from '../../../rules/design/program.ts';
import { nameOf } from '../../../rules/lookup.ts';
import type { Model } from '../../../rules/state.ts';
import { PHASE_NAMES } from '../../table/phrases.ts';
import { ActionFields } from '../../workshop/program/LineFields.tsx';
import { OrderButton } from '../OrderButton.tsx';
import { useScope } from '../scope.ts';

interface Props {
  readonly speaker: Model;
  readonly robot: Model;
  readonly onClose: () => void;
}

export default function InstructDialog({ speaker, robot, onClose }: Props): ReactNode {
  const { view } = useScope();
  const canMove = drivingBrain(view, robot) !== undefined;
  const usual = canMove && view.phase === 'move' ? ACTION_MENU.approach : ACTION_MENU.fire;
  const [action, setAction] = useState<Action>(robot.instruction ?? usual.fresh);
  return (
    <Dialog
      title={`Tell ${nameOf(view, robot.id)}`}
      onClose={onClose}
      actions={
        <OrderButton
          className="primary"
          data-cue="tell"
          order={{ type: 'instruct', model: speaker.id, robot: robot.id, action }}
          onGiven={onClose}
        >
          Tell it
        </OrderButton>
      }
    >
      <ActionFields label="Instruction" action={action} canMove={canMove} onChange={setAction} />
      <p role="status">
        {nameOf(view, speaker.id)} says: <b>“{capital(actionWords(action))}.”</b>
      </p>
      <p className="muted small">
        Speaking costs nothing. In the {PHASE_NAMES[ACTION_PHASES[action.kind]]} phase this comes before its
        program, until it is carried out or withdrawn. <RuleLink rule="RV.4.1" />
      </p>
    </Dialog>
  );
}
