import type { ReactNode } from 'react';
import { SIDE_NAMES, type Side } from '../../../../../core/sides.ts';
import { count, isolated } from '../../../../../core/text.ts';
import { hasFormat } from '../../../../../storage/draft-entry.ts';
import { setAt } from '../../../../../store/editor/paths.ts';
import { notify } from '../../../../../store/notices.ts';
import { useApp } from '../../../../../ui/app-context.ts';
import { useEditor } from '../../../../../ui/editor/editor-context.ts';
import { useMarks } from '../../../../../ui/editor/fields/bound.tsx';
import { NumberInput, Picker } from '../../../../../ui/editor/fields/inputs.tsx';
import { Fold, Labelled } from '../../../../../ui/editor/fields/layout.tsx';
import { startDraft } from '../../../../../ui/editor/new-draft.ts';
import { contentsIn, useDraftList } from '../../../../../ui/editor/my-work/use-draft-list.ts';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { modelPicture } from '../../../art/model-picture.ts';
import { ARMIES } from '../../../content/armies.ts';
import { WORKSHOP_FIELDS } from '../../../content/design-fields.ts';
import { QUICK_START } from '../../../content/scenarios.ts';
import { armyStatsOf } from '../../../rules/design/army-stats.ts';
import type { Army } from '../../../rules/design/army.ts';
import { useScenario } from '../context.ts';
import { batchesOf } from '../pieces.ts';

const BUILT_IN: readonly Army[] = [...Object.values(ARMIES), ...Object.values(QUICK_START.armies)];

/** One side's army, which is chosen here and designed in the workshop. */
export function ArmyFields({ side }: { side: Side }): ReactNode {
  const app = useApp();
  const editor = useEditor();
  const scenario = useScenario();
  const { armies, ruleset, position } = scenario;
  const army = armies[side];
  const { cost, models } = armyStatsOf(army, ruleset);
  const batches = batchesOf(scenario, side);
  const own = contentsIn(useDraftList('brikwars/army').list).filter((each) =>
    hasFormat<Army>(each, 'brikwars/army'),
  );
  const limit = { path: ['armies', side, 'limit'], label: `${SIDE_NAMES[side]}’s points limit` };

  /** A position names models by their places in the army, so those of the old one must leave it. */
  function field(chosen: Army | null): void {
    if (!chosen) return notify({ tone: 'refusal', text: 'Choose an army from the list first.' });
    const placed = position?.models ?? [];
    const kept = placed.filter(({ id }) => !batches.some(({ ids }) => ids.includes(id)));
    const next = setAt(scenario, ['armies', side], chosen);
    const clears = next !== scenario && kept.length < placed.length;
    editor.edit(() => (clears ? setAt(next, ['position', 'models'], kept) : next));
    if (clears)
      notify({
        tone: 'info',
        text: `${SIDE_NAMES[side]}’s old models have left the position. Place the new ones.`,
      });
  }

  return (
    <Fold title={`${SIDE_NAMES[side]}’s army`}>
      <p>
        <b>{isolated(army.name)}</b>: {count(models, 'model')}
        {Number.isFinite(cost) && `, ${count(cost, 'point')}`}
      </p>
      <ul className="plain-list row compact" aria-label={`${SIDE_NAMES[side]}’s models`}>
        {batches.map(({ name, sample: { id, design }, ids }) => (
          <li key={id} data-tip={`${ids.length} × ${name}`} aria-label={`${ids.length} × ${name}`}>
            <Counter
              picture={modelPicture({ design, side, tag: ids.length > 1 ? `×${ids.length}` : '' })}
              size={44}
            />
          </li>
        ))}
      </ul>
      <Picker
        label={`Another army for ${SIDE_NAMES[side]}`}
        action={`Give it to ${SIDE_NAMES[side]}`}
        choices={[null, ...own, ...BUILT_IN]}
        nameOf={(each) => (each ? `${isolated(each.name)} (${each.limit})` : 'Choose another army…')}
        onPick={field}
      />
      <div className="entry-row">
        <Labelled label="Points limit">
          <NumberInput
            {...useMarks(limit)}
            strict
            value={army.limit}
            range={WORKSHOP_FIELDS.rangeOf(['limit'])}
            onChange={(points) => editor.typeValue(limit.path, points)}
            onBlur={() => editor.endRun()}
          />
        </Labelled>
        <button onClick={() => void startDraft(app, army)}>Copy to the workshop</button>
      </div>
    </Fold>
  );
}
