import { useState, type ReactNode } from 'react';
import { count, isolated } from '../../../../../core/text.ts';
import type { ValuePath } from '../../../../../store/editor/paths.ts';
import { useDraft } from '../../../../../ui/editor/editor-context.ts';
import { useValue } from '../../../../../ui/editor/fields/bound.tsx';
import { Icon, IconButton } from '../../../../../ui/kit/Icon.tsx';
import { Stepper } from '../../../../../ui/kit/Stepper.tsx';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { armyStatsOf, squadSize } from '../../../rules/design/army-stats.ts';
import type { Army, Entry } from '../../../rules/design/army.ts';
import type { Design } from '../../../rules/design/design.ts';
import { NumberField, TextField } from '../forms/fields.tsx';
import { Section, type At } from '../forms/parts.tsx';
import { useOwnDesigns } from '../own-work.ts';
import { Portrait } from '../Portrait.tsx';
import { standardStats } from '../standard-stats.ts';
import { tabFor } from '../tabs.ts';
import { nameOf, points } from '../wording.ts';
import { DesignPicker } from './DesignPicker.tsx';
import { otherVersion, withDesign, withNewSquad } from './edits.ts';

function EntryRow({ at, entry, own }: At & { entry: Entry; own: readonly Design[] }): ReactNode {
  const draft = useDraft();
  const { design } = entry;
  const name = isolated(nameOf(design));
  const { cost } = standardStats(design);
  const other = otherVersion(own, design);
  return (
    <li className="army-entry" aria-label={name}>
      <Portrait design={design} size={52} />
      <div className="grow">
        <b>{name}</b>
        <p className="muted small">
          {entry.count > 1 ? `${entry.count} × ${cost} = ${points(entry.count * cost)}` : points(cost)}
        </p>
        {other && (
          <button className="link small" onClick={() => draft.setValue([...at, 'design'], other)}>
            Take your saved version ({points(standardStats(other).cost)})
          </button>
        )}
      </div>
      <div className="item-row">
        <Stepper
          label={`of ${name}`}
          value={entry.count}
          least={1}
          onChange={(copies) => draft.setValue([...at, 'count'], copies)}
        />
        <button aria-label={`Edit ${name}`} onClick={() => draft.showTab(tabFor([...at, 'design'], 'build'))}>
          Edit
        </button>
        <IconButton
          icon="close"
          className="quiet"
          label={`Remove ${name}`}
          onClick={() => draft.setValue(at, undefined)}
        />
      </div>
    </li>
  );
}

export function ArmyForm(): ReactNode {
  const draft = useDraft();
  const army = useValue([]) as Army;
  const own = useOwnDesigns();
  const [addingTo, addTo] = useState<ValuePath | null>(null);
  const costs = armyStatsOf(army, STANDARD_RULESET).squads;
  const { least, most } = STANDARD_RULESET.squad;
  const edit = (change: (army: Army) => Army): void => draft.edit((value) => change(value as Army));
  const entries = (list: ValuePath, all: readonly Entry[], add: string): ReactNode => (
    <>
      <ul className="plain-list">
        {all.map((entry, n) => (
          <EntryRow key={n} at={[...list, n]} entry={entry} own={own} />
        ))}
      </ul>
      <div className="row">
        <button onClick={() => addTo(list)}>
          <Icon name="plus" /> {add}
        </button>
      </div>
    </>
  );
  return (
    <>
      <div className="design-fields design-name">
        <TextField path={['name']} label="Name" />
        <NumberField path={['limit']} label="Points limit" />
      </div>
      <Section
        title="Squads"
        rule="2"
        note={`A squad has ${least} to ${most} troopers, and one of them carries a CB radio.`}
      >
        {army.squads.map((squad, n) => (
          <div key={n} className="design-part" role="group" aria-label={nameOf(squad)}>
            <div className="design-fields design-name">
              <TextField path={['squads', n, 'name']} label="Squad’s name" />
              <p className="muted small part-cost">
                {count(squadSize(squad), 'trooper')} <br />
                {points(costs[n] ?? 0)}
              </p>
              <IconButton
                icon="close"
                className="quiet"
                label={`Remove ${isolated(nameOf(squad))}`}
                onClick={() => draft.setValue(['squads', n], undefined)}
              />
            </div>
            {entries(['squads', n, 'members'], squad.members, 'Add a trooper')}
          </div>
        ))}
        <div className="row">
          <button onClick={() => edit(withNewSquad)}>
            <Icon name="plus" /> Add a squad
          </button>
        </div>
      </Section>
      <Section title="Machines" rule="7.1" note="Robots, vehicles and buildings, each with its crew.">
        {entries(['machines'], army.machines, 'Add a machine')}
      </Section>
      <div className="design-section">
        <TextField path={['about']} label="Notes for its sheet" long />
      </div>
      {addingTo && (
        <DesignPicker
          troopers={addingTo[0] === 'squads'}
          own={own}
          onClose={() => addTo(null)}
          onPick={(design) => {
            edit((value) => withDesign(value, addingTo, design));
            addTo(null);
          }}
        />
      )}
    </>
  );
}
