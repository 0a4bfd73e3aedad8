import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../../../../core/sides.ts';
import { CheckAt, ListAt, NumberAt } from '../../../../../ui/editor/fields/bound.tsx';
import { FieldNote, Fold, SidesTable, type SideRow } from '../../../../../ui/editor/fields/layout.tsx';
import { SIDE_OPTIONS, type Options } from '../../../../../ui/editor/fields/options.ts';
import { TitleFields } from '../../../../../ui/editor/fields/PartFields.tsx';
import type { Victory } from '../../../rules/scenario.ts';
import { useHelltankEditor, useScenario } from '../context.ts';
import { NumberField, SelectField } from '../../../../../ui/editor/fields/labelled.tsx';
import { EDGE_OPTIONS, PERIOD_OPTIONS } from '../options.ts';
import { Force, HeldEdges, Limits } from './Forces.tsx';
import { OptionalRule, PlaceField, somePlace } from './OptionalRule.tsx';

const KINDS: Options<Victory['kind']> = [
  ['points', 'Scoring VPs'],
  ['hold', 'Holding a place'],
  ['breakthrough', 'A Helltank’s breakthrough'],
];

function VictoryFields(): ReactNode {
  const editor = useHelltankEditor();
  const { victory, map } = useScenario();
  const starts: Record<Victory['kind'], Victory> = {
    points: { kind: 'points' },
    hold: { kind: 'hold', side: 'rust', place: somePlace(map) },
    breakthrough: { kind: 'breakthrough', side: 'cobalt', edge: 'east', weapons: 3, damage: 20 },
  };
  return (
    <div className="field-grid">
      <SelectField
        path={['victory', 'kind']}
        label="Won by"
        options={KINDS}
        onChange={(kind) => editor.setValue(['victory'], starts[kind])}
      />
      <NumberField path={['lastTurn']} label="Last turn" blank="None" />
      {victory.kind !== 'points' && (
        <SelectField path={['victory', 'side']} label="Whose task it is" options={SIDE_OPTIONS} />
      )}
      {victory.kind === 'hold' && <PlaceField path={['victory', 'place']} label="Place to hold" />}
      {victory.kind === 'breakthrough' && (
        <>
          <SelectField path={['victory', 'edge']} label="Edge to leave by" options={EDGE_OPTIONS} />
          <NumberField path={['victory', 'weapons']} label="Fewest working weapons" />
          <NumberField path={['victory', 'damage']} label="Most Damage Points" />
        </>
      )}
    </div>
  );
}

function ExtraPoints(): ReactNode {
  const { map, sides, victory } = useScenario();
  const places = Object.keys({ ...map.places, ...sides.rust.objectives, ...sides.cobalt.objectives });
  const rows: SideRow[] = [
    [
      'No enemy over the canal',
      (side, label) => <NumberAt path={['sides', side, 'canalPoints']} label={label} />,
    ],
    ...places.map((place): SideRow => [
      `Each hex of ${place}`,
      (side, label) => <NumberAt path={['sides', side, 'objectives', place]} label={label} unset="None" />,
    ]),
  ];
  return (
    <Fold title="Extra VPs" closed={victory.kind !== 'points'}>
      <OptionalRule
        path={['recon']}
        label="Units score by making a recon"
        start={{ points: 6, turnsAway: 4, within: 8 }}
      >
        <NumberField path={['recon', 'points']} label="VPs for each" />
        <NumberField path={['recon', 'turnsAway']} label="Turns away" />
        <NumberField path={['recon', 'within']} label="Back within hexes" />
      </OptionalRule>
      {SIDES.map((side) => (
        <OptionalRule
          key={side}
          path={['sides', side, 'escape']}
          label={`${SIDE_NAMES[side]} scores for Helltanks that escape`}
          start={{ edge: 'south', points: 20 }}
        >
          <NumberField path={['sides', side, 'escape', 'points']} label="VPs for each" />
          <SelectField path={['sides', side, 'escape', 'edge']} label="By the edge" options={EDGE_OPTIONS} />
        </OptionalRule>
      ))}
      <FieldNote>
        A hex scores once, when a tracked unit or a hovercraft enters it. Name more places on the Map tab.
      </FieldNote>
      <SidesTable rows={rows} />
    </Fold>
  );
}

export function ScenarioPanel(): ReactNode {
  return (
    <div className="stack">
      <TitleFields />
      <SelectField path={['period']} label="Period" options={PERIOD_OPTIONS} />
      <ListAt path={['periods']} label="Periods that New game offers" options={PERIOD_OPTIONS} />
      {SIDES.map((side) => (
        <Force key={side} side={side} />
      ))}
      <Limits />
      <Fold title="Time and victory">
        <VictoryFields />
        <HeldEdges />
        <CheckAt path={['highways']} label="Highways and bridges count" />
      </Fold>
      <ExtraPoints />
    </div>
  );
}
