import { useState, type ReactNode } from 'react';
import { startsWith } from '../../../../store/editor/paths.ts';
import { useMedia } from '../../../../ui/appearance.ts';
import { useDraft, useDraftState } from '../../../../ui/editor/editor-context.ts';
import { useValue } from '../../../../ui/editor/fields/bound.tsx';
import { IconButton } from '../../../../ui/kit/Icon.tsx';
import { Tabs } from '../../../../ui/kit/Tabs.tsx';
import { PORTRAIT } from '../../art/drawing-of.ts';
import type { Design, DesignKind } from '../../rules/design/design.ts';
import type { DesignProblem } from '../../rules/design/problem.ts';
import { Bill, Working } from './Bill.tsx';
import { BrokenRules } from './BrokenRules.tsx';
import { DuelCalculator } from './duel/DuelCalculator.tsx';
import { Figures } from './Figures.tsx';
import { BrainPanel } from './forms/Brains.tsx';
import { DesignForm } from './forms/DesignForm.tsx';
import { DesignAt, type At } from './forms/parts.tsx';
import { Portrait } from './Portrait.tsx';
import { DesignSheet } from './print/DesignSheet.tsx';
import { Preview, WhenPrinting } from './print/Paper.tsx';
import { standardStats } from './standard-stats.ts';
import { placeOf, showValue, tabFor } from './tabs.ts';
import { points } from './wording.ts';

/** With less room than this the bill is a tab. The style sheet gives the same figures in pixels. */
const ROOMY = '(min-width: 60rem) and (min-height: 40rem)';
const QUARTER_TURN = Math.PI / 2;

const useDesign = (at: At['at']): Design => useValue(at) as Design;

/** The picture and the figures, which stay in sight whatever is being edited. */
function Stage({ at }: At): ReactNode {
  const design = useDesign(at);
  const stats = standardStats(design);
  const [turns, setTurns] = useState(0);
  return (
    <section className="design-stage" aria-label="Picture and figures">
      <div className="design-picture">
        <Portrait design={design} pose={{ heading: PORTRAIT + turns * QUARTER_TURN }} />
        <IconButton
          icon="redo"
          label="Turn the model"
          className="quiet"
          data-repeats
          onClick={() => setTurns(turns + 1)}
        />
      </div>
      <Figures stats={stats} />
      <p className="visually-hidden" role="status">{`${points(stats.cost)}, moves ${stats.move} inches`}</p>
    </section>
  );
}

function OwnProblems({ at }: At): ReactNode {
  const draft = useDraft();
  const problems = useDraftState((state) => state.problems) as readonly DesignProblem[];
  return (
    <BrokenRules
      problems={problems.filter(({ path }) => startsWith(path, at))}
      onShow={({ path }) => showValue(draft, path)}
    />
  );
}

function OwnBill({ at }: At): ReactNode {
  const stats = standardStats(useDesign(at));
  return (
    <>
      <Bill stats={stats} />
      <Working stats={stats} />
    </>
  );
}

const OwnSheet = ({ at }: At): ReactNode => <DesignSheet design={useDesign(at)} />;

/** An undo may change the design under the calculator, which then starts afresh. */
function OwnDuel({ at }: At): ReactNode {
  const design = useDesign(at);
  return <DuelCalculator key={JSON.stringify(design)} inHand={[design]} />;
}

/** All the panels of the design at a path. Each watches its own values, so an edit draws only what it changes. */
export function DesignView({ at }: At): ReactNode {
  const draft = useDraft();
  const kind = useValue([...at, 'kind']) as DesignKind;
  const roomy = useMedia(ROOMY);
  const tabs = {
    build: 'Build',
    ...((kind === 'robot' || kind === 'building') && { brain: 'Brain' }),
    ...(!roomy && { bill: 'Bill' }),
    card: 'Card',
    duel: 'Duel',
  };
  const wanted = useDraftState(({ tab }) => placeOf(tab).panel);
  const panel = Object.hasOwn(tabs, wanted) ? wanted : 'build';

  return (
    <DesignAt value={at}>
      <main className="design-body">
        <Stage at={at} />
        <Tabs<string>
          label="Panels"
          tabs={tabs}
          value={panel}
          onChange={(next) => draft.showTab(tabFor(at, next))}
        >
          {panel === 'build' && <DesignForm at={at} kind={kind} />}
          {panel === 'brain' && <BrainPanel at={[...at, 'brains']} canDrive={kind === 'robot'} />}
          {panel === 'bill' && <OwnBill at={at} />}
          {panel === 'card' && (
            <Preview>
              <OwnSheet at={at} />
            </Preview>
          )}
          {panel === 'duel' && <OwnDuel at={at} />}
        </Tabs>
        <OwnProblems at={at} />
        {roomy && (
          <section className="design-ledger" aria-label="The bill" tabIndex={0}>
            <OwnBill at={at} />
          </section>
        )}
      </main>
      <WhenPrinting>
        <OwnSheet at={at} />
      </WhenPrinting>
    </DesignAt>
  );
}
