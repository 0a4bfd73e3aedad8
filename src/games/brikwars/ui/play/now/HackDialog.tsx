import { useState, type ReactNode } from 'react';
import { Check, Choice } from '../../../../../ui/kit/Choice.tsx';
import { Dialog } from '../../../../../ui/kit/Dialog.tsx';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { toggled } from '../../../../../ui/play/picking.ts';
import { ACTION_MENU } from '../../../content/program-menus.ts';
import { sentenceOf } from '../../../content/program-words.ts';
import { checkOrder } from '../../../rules/act.ts';
import { brainsOf, drivingBrain, programsOf } from '../../../rules/crew.ts';
import type { ProgramLine } from '../../../rules/design/program.ts';
import { nameOf } from '../../../rules/lookup.ts';
import type { Order } from '../../../rules/orders.ts';
import type { Model } from '../../../rules/state.ts';
import { LineFields } from '../../workshop/program/LineFields.tsx';
import { OrderButton } from '../OrderButton.tsx';
import { useScope } from '../scope.ts';

const JOBS = { eraseLines: 'Erase lines', addLine: 'Add a line', winOver: 'Win it over' };

interface Props {
  readonly hacker: Model;
  readonly robot: Model;
  readonly onClose: () => void;
}

export default function HackDialog({ hacker, robot, onClose }: Props): ReactNode {
  const { view } = useScope();
  const brains = brainsOf(view, robot);
  const programs = programsOf(view, robot);
  const written = brains.find((each) => programs[each]?.length);
  const [brain, setBrain] = useState(written ?? brains[0] ?? 0);
  const [job, setJob] = useState<keyof typeof JOBS>(
    written !== undefined ? 'eraseLines' : robot.side === hacker.side ? 'addLine' : 'winOver',
  );
  const [kept, setKept] = useState<number[]>([]);
  const [line, setLine] = useState<ProgramLine>({ when: [], action: ACTION_MENU.holdFire.fresh });
  const [at, setAt] = useState(0);
  const program = programs[brain] ?? [];
  const pair = { model: hacker.id, robot: robot.id };
  const orders: Record<keyof typeof JOBS, Order> = {
    eraseLines: {
      type: 'eraseLines',
      ...pair,
      brain,
      lines: [...program.keys()].filter((n) => !kept.includes(n)),
    },
    addLine: { type: 'addLine', ...pair, brain, at, line },
    winOver: { type: 'winOver', ...pair },
  };
  const refusal = checkOrder(view, orders[job]);
  function chooseBrain(text: string): void {
    setBrain(Number(text));
    setKept([]);
    setAt(0);
  }
  return (
    <Dialog
      title={`RoboHack ${nameOf(view, robot.id)}`}
      onClose={onClose}
      actions={
        <OrderButton className="primary" order={orders[job]} onGiven={onClose}>
          {JOBS[job]}
        </OrderButton>
      }
    >
      <Choice
        label={`${nameOf(view, hacker.id)} spends this turn to`}
        value={job}
        options={JOBS}
        onChange={setJob}
      />
      {brains.length > 1 && job !== 'winOver' && (
        <Choice
          label="In"
          value={String(brain)}
          options={Object.fromEntries(brains.map((each) => [each, `Brain ${each + 1}`]))}
          onChange={chooseBrain}
        />
      )}
      {job === 'eraseLines' && (
        <fieldset>
          <legend>Lines to erase</legend>
          {program.map((each, n) => (
            <Check key={n} checked={!kept.includes(n)} onChange={() => setKept(toggled(kept, n))}>
              {n + 1}. {sentenceOf(each)}
            </Check>
          ))}
        </fieldset>
      )}
      {job === 'addLine' && (
        <>
          <LineFields line={line} canMove={brain === drivingBrain(view, robot)} onChange={setLine} />
          <label className="field">
            <span>It goes</span>
            <select value={at} onChange={(event) => setAt(Number(event.target.value))}>
              {program.map((each, n) => (
                <option key={n} value={n}>
                  Before line {n + 1}: {sentenceOf(each)}
                </option>
              ))}
              <option value={program.length}>Last</option>
            </select>
          </label>
          <b>{sentenceOf(line)}</b>
        </>
      )}
      <p className={refusal ? 'bad small' : 'muted small'} role="status">
        {refusal?.reason ?? 'An enemy robot with no crew and no lines left can be won over.'}{' '}
        <RuleLink rule="RV.4.1" />
      </p>
    </Dialog>
  );
}
