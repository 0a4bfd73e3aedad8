import { useMemo, type ReactNode } from 'react';
import { count } from '../../../../../core/text.ts';
import { useDraft, useDraftState } from '../../../../../ui/editor/editor-context.ts';
import { useValue } from '../../../../../ui/editor/fields/bound.tsx';
import { Icon } from '../../../../../ui/kit/Icon.tsx';
import { Tabs } from '../../../../../ui/kit/Tabs.tsx';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { armyStatsOf } from '../../../rules/design/army-stats.ts';
import { entriesOf, type Army } from '../../../rules/design/army.ts';
import type { DesignProblem } from '../../../rules/design/problem.ts';
import { BrokenRules } from '../BrokenRules.tsx';
import { DesignView } from '../DesignView.tsx';
import { DraftFrame } from '../DraftFrame.tsx';
import { DuelCalculator } from '../duel/DuelCalculator.tsx';
import { ArmySheet } from '../print/ArmySheet.tsx';
import { Preview, WhenPrinting } from '../print/Paper.tsx';
import { placeOf, showValue, tabFor } from '../tabs.ts';
import { points } from '../wording.ts';
import { ArmyForm } from './ArmyForm.tsx';
import { Parade } from './Parade.tsx';

const TABS = { build: 'Army', card: 'Sheet and cards', duel: 'Duel' };

function Tally({ army }: { army: Army }): ReactNode {
  const { cost, left, models } = armyStatsOf(army, STANDARD_RULESET);
  return (
    <section className="army-tally" aria-label="Points">
      <p role="status">
        <b className="army-cost">{cost}</b> of {points(army.limit)} ·{' '}
        <b className={left < 0 ? 'bad' : 'good'}>{left < 0 ? `${-left} over` : `${left} left`}</b> ·{' '}
        {count(models, 'model')}
      </p>
      <div className="army-gauge" data-over={left < 0}>
        <div style={{ width: `${Math.max(0, Math.min(100, (100 * cost) / army.limit))}%` }} />
      </div>
    </section>
  );
}

function ArmyView(): ReactNode {
  const draft = useDraft();
  const army = useValue([]) as Army;
  const problems = useDraftState((state) => state.problems) as readonly DesignProblem[];
  const panel = useDraftState(({ tab }) => (Object.hasOwn(TABS, tab) ? tab : 'build'));
  return (
    <main className="design-body">
      <Tally army={army} />
      <Tabs<string> label="Panels" tabs={TABS} value={panel} onChange={(next) => draft.showTab(next)}>
        {panel === 'build' && <ArmyForm />}
        {panel === 'card' && (
          <Preview>
            <ArmySheet army={army} />
          </Preview>
        )}
        {panel === 'duel' && <DuelCalculator inHand={entriesOf(army).map(({ entry }) => entry.design)} />}
      </Tabs>
      <BrokenRules problems={problems} onShow={({ path }) => showValue(draft, path)} />
      <div className="design-ledger army-parade">
        <Parade army={army} size={170} most={24} />
      </div>
      <WhenPrinting>
        <ArmySheet army={army} />
      </WhenPrinting>
    </main>
  );
}

/** Edits an army, or one of the designs within it. */
export function ArmyScreen(): ReactNode {
  const draft = useDraft();
  // An address or an undo step may name a design that the army no longer has.
  const inHand = useDraftState(({ value, tab }) => {
    const wanted = placeOf(tab).at.join('.');
    return entriesOf(value as Army).some(({ path }) => tabFor(path, 'design') === wanted) ? wanted : null;
  });
  const at = useMemo(() => inHand?.split('.'), [inHand]);
  return (
    <DraftFrame>
      {at ? (
        <>
          <nav className="row army-return" aria-label="Army">
            <button onClick={() => draft.showTab('build')}>
              <Icon name="back" /> Back to the army
            </button>
            <span className="muted small">Changes here are to this army’s own copy.</span>
          </nav>
          <DesignView key={inHand} at={at} />
        </>
      ) : (
        <ArmyView />
      )}
    </DraftFrame>
  );
}
