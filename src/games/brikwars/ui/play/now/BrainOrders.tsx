import { lazy, Suspense, useState, type ReactNode } from 'react';
import { best, ranked } from '../../../../../core/best.ts';
import type { Refusal } from '../../../../../core/result.ts';
import { distance } from '../../../../../hex/coords.ts';
import { RefusableButton } from '../../../../../ui/kit/RefusableButton.tsx';
import { ACTION_MENU } from '../../../content/program-menus.ts';
import { checkOrder } from '../../../rules/act.ts';
import { brainsOf, crewOf } from '../../../rules/crew.ts';
import { modelsOf, nameOf } from '../../../rules/lookup.ts';
import type { Order } from '../../../rules/orders.ts';
import { carries, pieceOf } from '../../../rules/roster.ts';
import type { Model, View } from '../../../rules/state.ts';
import { OrderButton } from '../OrderButton.tsx';
import { useScope } from '../scope.ts';

// These bring the workshop's menus with them, which most battles never need.
const InstructDialog = lazy(() => import('./InstructDialog.tsx'));
const HackDialog = lazy(() => import('./HackDialog.tsx'));

/** The nearest of these models whom the rules allow to do something to a robot, or else the nearest and why not. */
function fittest(
  view: View,
  models: readonly Model[],
  robot: Model,
  orderOf: (model: string) => Order,
): { model: Model; refusal: Refusal | null } | undefined {
  const tries = ranked(models, ({ hex }) => -distance(hex, robot.hex)).map((model) => ({
    model,
    refusal: checkOrder(view, orderOf(model.id)),
  }));
  return tries.find(({ refusal }) => refusal === null) ?? tries[0];
}

const isHacker = (view: View, { id }: Model): boolean => carries(pieceOf(view, id), 'RoboHack Tool');

function HackButton({
  hackers,
  robot,
  children,
}: {
  hackers: readonly Model[];
  robot: Model;
  children: ReactNode;
}): ReactNode {
  const { view } = useScope();
  const [open, setOpen] = useState(false);
  const [brain = 0] = brainsOf(view, robot);
  const line = { when: [], action: ACTION_MENU.stay.fresh };
  const hacker = fittest(view, hackers, robot, (model) => ({
    type: 'addLine',
    model,
    robot: robot.id,
    brain,
    at: 0,
    line,
  }));
  if (!hacker) return null;
  // A full program can still be erased.
  const refusal = hacker.refusal?.code === 'full' ? null : hacker.refusal;
  return (
    <>
      <RefusableButton
        data-cue="hack"
        refusal={refusal}
        tip="Rewrite its program. This takes a trooper’s whole turn"
        onClick={() => setOpen(true)}
      >
        {children}
      </RefusableButton>
      <Suspense>
        {open && <HackDialog hacker={hacker.model} robot={robot} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}

function TellButtons({ robot }: { robot: Model }): ReactNode {
  const { view } = useScope();
  const [open, setOpen] = useState(false);
  const voices = modelsOf(view, view.side).filter((model) => crewOf(view, model).length > 0);
  const speaker = fittest(view, voices, robot, (model) => ({
    type: 'instruct',
    model,
    robot: robot.id,
    action: ACTION_MENU.stay.fresh,
  }));
  if (!speaker) return null;
  const { model, refusal } = speaker;
  return (
    <>
      <RefusableButton
        data-cue="instruct"
        refusal={refusal}
        tip="A spoken instruction comes before its program"
        onClick={() => setOpen(true)}
      >
        Tell it…
      </RefusableButton>
      {robot.instruction && (
        <OrderButton data-cue="withdraw" order={{ type: 'instruct', model: model.id, robot: robot.id }}>
          Back to its program
        </OrderButton>
      )}
      <Suspense>
        {open && <InstructDialog speaker={model} robot={robot} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}

/** What the side to act can do about a Brain, from the robot's card or from a hacker's. */
export function BrainOrders({ model }: { model: Model }): ReactNode {
  const { view } = useScope();
  const isOwn = model.side === view.side;
  if (brainsOf(view, model).length > 0)
    return (
      <div className="row compact">
        {isOwn && (
          <OrderButton
            order={{ type: 'obey', model: model.id }}
            tip="Otherwise it acts when you end the phase"
          >
            Obey now
          </OrderButton>
        )}
        {isOwn && <TellButtons robot={model} />}
        {view.phase === 'move' && (
          <HackButton
            hackers={modelsOf(view, view.side).filter((each) => isHacker(view, each))}
            robot={model}
          >
            RoboHack…
          </HackButton>
        )}
      </div>
    );
  const robots =
    isOwn && view.phase === 'move' && isHacker(view, model)
      ? view.models.filter((each) => brainsOf(view, each).length > 0)
      : [];
  const nearest = best(
    robots,
    ({ hex, side }) => -distance(hex, model.hex) - (side === model.side ? 0.5 : 0),
  );
  return (
    nearest && (
      <div className="row compact">
        <HackButton hackers={[model]} robot={nearest}>
          RoboHack {nameOf(view, nearest.id)}…
        </HackButton>
      </div>
    )
  );
}
