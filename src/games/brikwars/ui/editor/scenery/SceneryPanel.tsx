import type { ReactNode } from 'react';
import { count, isolated } from '../../../../../core/text.ts';
import { useDraftState, useEditor, useEditorTool } from '../../../../../ui/editor/editor-context.ts';
import { TextAt } from '../../../../../ui/editor/fields/bound.tsx';
import { Select } from '../../../../../ui/editor/fields/inputs.tsx';
import { NumberField, SelectField } from '../../../../../ui/editor/fields/labelled.tsx';
import { FieldNote, Labelled } from '../../../../../ui/editor/fields/layout.tsx';
import type { Options } from '../../../../../ui/editor/fields/options.ts';
import { ToolButton } from '../../../../../ui/editor/fields/ToolButton.tsx';
import { TypedHexes } from '../../../../../ui/editor/fields/TypedHexes.tsx';
import { board } from '../../../../../ui/map/the-board.ts';
import { masonryPicture } from '../../../art/masonry.ts';
import { MASONRY } from '../../../content/table-drawing.ts';
import type { Scenery } from '../../../rules/scenario.ts';
import { useScenario } from '../context.ts';
import { buildingTool, DEMOLISH, PICK, sceneryAt, trimmed } from './edits.ts';

const KINDS: Options<Scenery['kind']> = [
  ['wall', 'Wall'],
  ['building', 'Building'],
];

function SceneryCard({ n, scenery: { hexes, ...masonry } }: { n: number; scenery: Scenery }): ReactNode {
  const editor = useEditor();
  const { building } = useScenario().ruleset;
  const at = ['scenery', n];
  const ratings: Options<number> = building.ratings.map(({ name, armor }, m) => [m + 1, `${name}, ${armor}`]);
  return (
    <section className="card stack" aria-label={`${masonry.name} in ${hexes[0] ?? 'no hex'}`}>
      <div className="field-grid">
        <Labelled>
          <TextAt path={[...at, 'name']} label="Name" />
        </Labelled>
        <SelectField path={[...at, 'kind']} label="Kind" options={KINDS} />
        <SelectField path={[...at, 'rating']} label="Armor" options={ratings} />
        {masonry.kind === 'wall' && <NumberField path={[...at, 'height']} label="Height, in inches" />}
      </div>
      <div className="row">
        <button onClick={() => board.flash(hexes)}>Show its {count(hexes.length, 'hex', 'hexes')}</button>
        <ToolButton tool={buildingTool(masonry, JSON.stringify(masonry))} label="Build more of it" />
        <button className="danger" onClick={() => editor.setValue(at, undefined)}>
          Remove
        </button>
      </div>
    </section>
  );
}

/** The walls and buildings that belong to no one. */
export function SceneryPanel(): ReactNode {
  const editor = useEditor();
  const scenario = useScenario();
  const { scenery, ruleset } = scenario;
  const selected = sceneryAt(
    scenario,
    useEditorTool(({ piece }) => piece),
  );
  const problems = useDraftState((state) => state.problems);
  const isFaulty = (n: number): boolean =>
    problems.some(({ path }) => path[0] === 'scenery' && path[1] === n);
  const onMap = trimmed(scenario);

  function choose(n: number): void {
    const hexes = scenery[n]?.hexes ?? [];
    editor.selectPiece(hexes[0] ?? null);
    if (hexes.length > 0) board.flash(hexes);
  }

  return (
    <div className="stack">
      <div className="tool-grid four" role="group" aria-label="Walls and buildings to place">
        {Object.values(MASONRY).map((masonry) => (
          <ToolButton
            key={masonry.name}
            tool={buildingTool(masonry, masonry.name)}
            label={masonry.name}
            picture={masonryPicture(masonry.kind === 'wall' ? 'wall' : 'room', { ...masonry, side: null })}
          />
        ))}
      </div>
      <div className="row">
        <ToolButton tool={PICK} label="Pick one to change" />
        <ToolButton tool={DEMOLISH} label="Take away" />
      </div>
      <FieldNote>
        {`All of these block sight and give cover. Troopers can enter a building, and climb a wall of up to ${ruleset.battle.highestClimb} inches. Hexes of one kind that touch are joined.`}
      </FieldNote>
      <TypedHexes />
      {onMap !== scenario && (
        <button onClick={() => editor.edit(() => onMap)}>Take away what stands off the map</button>
      )}
      <Select
        aria-label="Wall or building to change"
        value={selected}
        options={[
          [-1, 'Choose a wall or building to change…'],
          ...scenery.map(
            ({ name, hexes }, n) => [n, `${isolated(name)} in ${hexes[0] ?? 'no hex'}`] as const,
          ),
        ]}
        onChange={choose}
      />
      {scenery.map(
        (each, n) => (n === selected || isFaulty(n)) && <SceneryCard key={n} n={n} scenery={each} />,
      )}
    </div>
  );
}
