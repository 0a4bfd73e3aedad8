import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES, type Side } from '../../../../../core/sides.ts';
import { CheckAt, ListAt, NumberAt } from '../../../../../ui/editor/fields/bound.tsx';
import { FieldNote, Fold, SidesTable, type SideRow } from '../../../../../ui/editor/fields/layout.tsx';
import { IconButton } from '../../../../../ui/kit/Icon.tsx';
import { MOST_GROUPS } from '../../../files/problems/problems.ts';
import { UNIT_TYPES } from '../../../rules/ruleset.ts';
import type { Group } from '../../../rules/scenario.ts';
import { useHelltankEditor, useScenario } from '../context.ts';
import { NumberField, SelectField } from '../../../../../ui/editor/fields/labelled.tsx';
import { EDGE_OPTIONS, REGION_OPTIONS } from '../options.ts';
import { OptionalRule, PlaceField, somePlace } from './OptionalRule.tsx';

const NEW_GROUP: Group = { budget: 20, turn: 0, earlyOn: null, edges: [], region: 'anywhere' };

function GroupFields({ side, n, group }: { side: Side; n: number; group: Group }): ReactNode {
  const editor = useHelltankEditor();
  const at = ['sides', side, 'groups', n];
  const name = `${SIDE_NAMES[side]}’s group ${n + 1}`;
  return (
    <section className="card stack" aria-label={name}>
      <div className="item-row">
        <b className="grow">{name}</b>
        <IconButton
          icon="close"
          label={`Remove ${name}`}
          className="quiet"
          onClick={() => editor.setValue(at, undefined)}
        />
      </div>
      <div className="field-grid">
        <NumberField path={[...at, 'budget']} label="Budget, in millions" />
        <NumberField path={[...at, 'turn']} label="Turn (0 is on the map)" />
        <SelectField path={[...at, 'region']} label="Where" options={REGION_OPTIONS} />
        {(group.turn > 0 || group.earlyOn !== null) && (
          <NumberField path={[...at, 'earlyOn']} label="Sooner on a roll of" blank="Never" />
        )}
      </div>
      {group.turn > 0 && (
        <ListAt path={[...at, 'edges']} label="By one of these edges" options={EDGE_OPTIONS} />
      )}
    </section>
  );
}

export function Force({ side }: { side: Side }): ReactNode {
  const editor = useHelltankEditor();
  const { sides, position, map } = useScenario();
  const { groups } = sides[side];
  const at = ['sides', side];
  return (
    <Fold title={`${SIDE_NAMES[side]}’s force${position ? ' (skipped)' : ''}`} closed={position !== null}>
      {position && <FieldNote>This scenario starts from its position, so nothing is bought.</FieldNote>}
      {groups.map((group, n) => (
        <GroupFields key={n} side={side} n={n} group={group} />
      ))}
      {groups.length < MOST_GROUPS && (
        <button onClick={() => editor.setValue([...at, 'groups', groups.length], NEW_GROUP)}>
          Add a group for {SIDE_NAMES[side]}
        </button>
      )}
      <NumberField path={[...at, 'minefields']} label={`${SIDE_NAMES[side]}’s minefields`} />
      <CheckAt path={[...at, 'camouflage']} label="Units in woods or towns start face down" />
      <OptionalRule
        path={[...at, 'depot']}
        label="It is given damaged Helltanks"
        start={{ helltanks: 1, place: somePlace(map), radius: 2 }}
      >
        <NumberField path={[...at, 'depot', 'helltanks']} label="How many" />
        <NumberField path={[...at, 'depot', 'radius']} label="Within hexes" />
        <PlaceField path={[...at, 'depot', 'place']} label="Of" />
      </OptionalRule>
    </Fold>
  );
}

const totalRow = (title: string, key: string): SideRow => [
  title,
  (side, label) => <NumberAt path={['sides', side, key]} label={label} blank="Any" />,
];

export function Limits(): ReactNode {
  const { ruleset } = useScenario();
  const byType = (key: 'most' | 'least', word: string, unset: string): SideRow[] =>
    UNIT_TYPES.map((type) => [
      `${word} ${ruleset.units[type].name}s`,
      (side, label) => <NumberAt path={['sides', side, key, type]} label={label} unset={unset} />,
    ]);
  return (
    <Fold title="Limits on buying" closed>
      <SidesTable
        rows={[
          totalRow('Most units', 'mostUnits'),
          totalRow('Most aircraft', 'mostAircraft'),
          ...byType('most', 'Most', 'Any'),
          ...byType('least', 'Fewest', 'None'),
        ]}
      />
    </Fold>
  );
}

export const HeldEdges = (): ReactNode =>
  SIDES.map((side) => (
    <ListAt
      key={side}
      path={['sides', side, 'heldEdges']}
      label={`Edges that ${SIDE_NAMES[side]} holds`}
      options={EDGE_OPTIONS}
    />
  ));
