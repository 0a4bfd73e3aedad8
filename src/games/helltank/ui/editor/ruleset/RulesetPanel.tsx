import type { ReactNode } from 'react';
import { ROLLS } from '../../../../../core/dice.ts';
import { LIMITS } from '../../../../../files/limits.ts';
import { useEditedScenario } from '../../../../../ui/editor/editor-context.ts';
import { ListAt } from '../../../../../ui/editor/fields/bound.tsx';
import { FieldNote, Fold } from '../../../../../ui/editor/fields/layout.tsx';
import { plainOptions } from '../../../../../ui/editor/fields/options.ts';
import { Grid, linesOf, type Line } from '../../../../../ui/editor/ruleset/Grid.tsx';
import { NumbersChapter, RulesetChapter } from '../../../../../ui/editor/ruleset/RulesetChapter.tsx';
import { RulesetFrame } from '../../../../../ui/editor/ruleset/RulesetFrame.tsx';
import { CLASS_NAMES, COLUMN_NAMES, HIT_COLUMNS, ROW_NAMES, TERRAIN_NAMES } from '../../../content/names.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { MOBILITY_CLASSES, PERIODS, UNIT_TYPES, WEAPON_KINDS } from '../../../rules/ruleset.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import { ROUND_NAMES } from '../../../rules/wording.ts';
import { useHelltankEditor } from '../context.ts';
import { PERIOD_OPTIONS, weaponOptions } from '../options.ts';

// The standard names head the rows, so that a table stays readable while a name is being typed.
const { units, weapons } = STANDARD_RULESET;
const UNITS = UNIT_TYPES.map((type): Line => [type, units[type].name]);
const CLASSES = linesOf(CLASS_NAMES);
const AVAILABILITY = linesOf({ from: 'First period', until: 'Last period' }, { options: PERIOD_OPTIONS });

const COUNTER_COLUMNS: readonly Line[] = [
  ['mobility', 'Class', { options: plainOptions(MOBILITY_CLASSES) }],
  ['sma', 'SMA'],
  ['ema', 'EMA', { blank: 'none' }],
  ['mounts', 'Weapons'],
  ['counters', 'Counters'],
  ['name', 'Name'],
];

const TERRAIN_ROWS = linesOf(TERRAIN_NAMES, { blank: 'NO' }).with(-1, [
  'highwayHexes',
  'Highway hexes for 1 MP',
  { blank: 'none' },
]);

function HitsChapter(): ReactNode {
  const editor = useHelltankEditor();
  const hits = useEditedScenario((scenario) => (scenario as Scenario).ruleset.helltank.hits);
  const path = ['ruleset', 'helltank', 'hits'];
  const last = hits.at(-1) ?? { range: -1, points: HIT_COLUMNS.map(() => 1) };
  return (
    <RulesetChapter title="Helltank Hits" rule="11.4" paths={[path.slice(1)]} wide>
      <FieldNote>
        The Damage Points of a direct hit, by its modified roll. The last row serves for all longer ranges.
      </FieldNote>
      <Grid
        corner="Row"
        rows={hits.map((_, n) => [n, `Row ${n + 1}`])}
        columns={[['range', 'Up to range'], ...HIT_COLUMNS.map((roll, n): Line => [n, `Roll ${roll}`])]}
        at={(row, column) => ['helltank', 'hits', row, ...(column === 'range' ? [] : ['points']), column]}
      />
      <div className="row">
        {hits.length < LIMITS.columns && (
          <button onClick={() => editor.setValue(path, [...hits, { ...last, range: last.range + 1 }])}>
            Add a row
          </button>
        )}
        {hits.length > 1 && (
          <button onClick={() => editor.setValue(path, hits.slice(0, -1))}>Remove the last row</button>
        )}
      </div>
    </RulesetChapter>
  );
}

export function RulesetPanel(): ReactNode {
  return (
    <RulesetFrame printed="Helltank">
      <RulesetChapter
        title="Counters"
        rule="2.2"
        paths={UNIT_TYPES.flatMap((type) =>
          ['weapons', ...COUNTER_COLUMNS.map(([key]) => key)].map((key) => ['units', type, key]),
        )}
        wide
      >
        <Grid corner="Unit" rows={UNITS} columns={COUNTER_COLUMNS} at={(type, key) => ['units', type, key]} />
        <Fold title="What each unit may mount" closed>
          {UNIT_TYPES.map((type) => (
            <ListAt
              key={type}
              path={['ruleset', 'units', type, 'weapons']}
              label={units[type].name}
              options={weaponOptions(STANDARD_RULESET, [...units[type].weapons, ...WEAPON_KINDS])}
            />
          ))}
        </Fold>
      </RulesetChapter>
      <RulesetChapter title="Weapons" rule="2.2" paths={[['weapons']]} wide>
        <FieldNote>The range on a counter is its weapon’s, so enter it here.</FieldNote>
        <Grid
          corner="Weapon"
          rows={WEAPON_KINDS.map((kind) => [kind, weapons[kind].name])}
          columns={[['range', 'Range'], ...AVAILABILITY, ['name', 'Name']]}
          at={(kind, key) => ['weapons', kind, key]}
        />
      </RulesetChapter>
      <RulesetChapter
        title="Costs"
        rule="13.1"
        paths={UNIT_TYPES.map((type) => ['units', type, 'costs'])}
        wide
      >
        <FieldNote>In millions of dollars. Empty a box where the unit is not for sale.</FieldNote>
        <Grid
          corner="Unit"
          rows={UNITS}
          columns={PERIODS.map((period) => [period, `Period ${period}`, { blank: '–' }])}
          at={(type, period) => ['units', type, 'costs', period]}
        />
      </RulesetChapter>
      <RulesetChapter title="Combat Results Table" rule="15.0" paths={[['combat']]} wide>
        <FieldNote>The highest modified roll that hits. Empty a box for NO.</FieldNote>
        <Grid
          corner="Weapon"
          rows={linesOf(ROW_NAMES)}
          columns={linesOf(COLUMN_NAMES, { blank: 'NO' })}
          at={(row, column) => ['combat', row, column]}
        />
      </RulesetChapter>
      <RulesetChapter title="Terrain" rule="4.1" paths={[['terrain']]} wide>
        <FieldNote>The MPs to enter a hex. Slopes and cliffs add theirs. Empty a box for NO.</FieldNote>
        <Grid
          corner="Ground"
          rows={TERRAIN_ROWS}
          columns={CLASSES}
          at={(key, mobility) => ['terrain', mobility, key]}
        />
      </RulesetChapter>
      <HitsChapter />
      <RulesetChapter
        title="Modifiers for cover"
        rule="15.0"
        paths={[
          ['modifiers', 'woods'],
          ['modifiers', 'town'],
        ]}
      >
        <Grid
          corner="Target"
          rows={CLASSES}
          columns={linesOf({ woods: 'In woods', town: 'In a town' })}
          at={(mobility, terrain) => ['modifiers', terrain, mobility]}
        />
      </RulesetChapter>
      <NumbersChapter title="Other modifiers" rule="15.0" group="modifiers" />
      <RulesetChapter title="Launchers’ rounds" rule="8.1" paths={[['rounds']]}>
        <Grid
          corner="Round"
          rows={linesOf(ROUND_NAMES)}
          columns={AVAILABILITY}
          at={(round, key) => ['rounds', round, key]}
        />
      </RulesetChapter>
      <NumbersChapter title="Sleepers and Quakes" rule="8.4" group="rounds" />
      <NumbersChapter title="Helltanks" rule="11.3" group="helltank" />
      <RulesetChapter title="Helltanks from a depot" rule="13.10" paths={[['depot']]}>
        <Grid
          corner="Die"
          rows={ROLLS.map((roll, n) => [n, `Roll ${roll}`])}
          columns={linesOf({ disabled: 'Disabled', damage: 'Damage', allowance: 'Allowance' })}
          at={(n, key) => ['depot', key, n]}
        />
      </RulesetChapter>
      <NumbersChapter title="Victory" rule="13.5" group="victory" />
    </RulesetFrame>
  );
}
