import type { ReactNode } from 'react';
import { SIDES } from '../../../../../core/sides.ts';
import { useEditorTool } from '../../../../../ui/editor/editor-context.ts';
import { ListAt } from '../../../../../ui/editor/fields/bound.tsx';
import { FieldNote, Fold } from '../../../../../ui/editor/fields/layout.tsx';
import { SIDE_OPTIONS, sideOr } from '../../../../../ui/editor/fields/options.ts';
import { PieceTools } from '../../../../../ui/editor/fields/PieceFields.tsx';
import { DropPosition, NoPosition, SelectedPiece } from '../../../../../ui/editor/fields/PositionFrame.tsx';
import { ToolButton } from '../../../../../ui/editor/fields/ToolButton.tsx';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { sleeperPrey } from '../../../rules/combat/mines.ts';
import type { PreparedPosition, PreparedReserve } from '../../../rules/prepared/format.ts';
import { typesIn } from '../../../rules/ruleset.ts';
import { useHelltankEditor, useScenario } from '../context.ts';
import { NumberField, SelectField } from '../../../../../ui/editor/fields/labelled.tsx';
import { EDGE_OPTIONS, PERIOD_OPTIONS, REGION_OPTIONS, typeOptions } from '../options.ts';
import { nameOf, pictureOf, placedIn, placingTool, type Placed, type Template } from '../pieces.ts';
import { readyPosition } from '../scenario-at.ts';
import { UnitFields } from './UnitFields.tsx';

/** The period's units and both mines, for each side. */
function Palette(): ReactNode {
  const { ruleset, period } = useScenario();
  return SIDES.map((side) => {
    const templates: Template[] = [
      ...typesIn(ruleset, period).map((type) => ({ side, type })),
      { side, round: 'emf' },
      { side, round: 'sleeper' },
    ];
    return (
      <div key={side} className="tool-grid eight" role="group" aria-label="Pieces to place">
        {templates.map((template, n) => (
          <ToolButton
            key={n}
            tool={placingTool(ruleset, template)}
            label={nameOf(ruleset, template)}
            short=""
            picture={pictureOf(template)}
          />
        ))}
      </div>
    );
  });
}

function Particulars({ placed: { path, template } }: { placed: Placed }): ReactNode {
  const editor = useHelltankEditor();
  const scenario = useScenario();
  if (!('round' in template)) return <UnitFields at={path} unit={template} />;
  const triggers = [...path, 'triggers'];
  return (
    <>
      <SelectField path={[...path, 'side']} label="Side" options={SIDE_OPTIONS} />
      {template.round === 'sleeper' && (
        <div className="whole-row">
          <Check
            checked={template.triggers !== undefined}
            onChange={(on) => editor.setValue(triggers, on ? sleeperPrey(scenario) : undefined)}
          >
            It waits for certain types
          </Check>
        </div>
      )}
      {template.triggers && (
        <ListAt path={triggers} label="It waits for" options={typeOptions(scenario.ruleset)} />
      )}
    </>
  );
}

function Reserves({ position: { turn, reserves = [] } }: { position: PreparedPosition }): ReactNode {
  const editor = useHelltankEditor();
  const { ruleset } = useScenario();
  const { id: _taken, ...another }: PreparedReserve = reserves.at(-1) ?? {
    side: 'rust',
    type: 'tank',
    turn,
    edge: 'north',
  };
  return (
    <Fold title="Reinforcements">
      {reserves.map((reserve, n) => {
        const at = ['position', 'reserves', n];
        return (
          <Fold key={n} title={`${nameOf(ruleset, reserve)}, turn ${reserve.turn}`} closed>
            <div className="field-grid three">
              <NumberField path={[...at, 'turn']} label="Enters on turn" />
              <SelectField path={[...at, 'edge']} label="Edge" options={EDGE_OPTIONS} />
              <SelectField
                path={[...at, 'region']}
                label="Part of it"
                options={REGION_OPTIONS}
                unset="anywhere"
              />
              <UnitFields at={at} unit={reserve} />
            </div>
            <button className="danger" onClick={() => editor.setValue(at, undefined)}>
              Remove this reinforcement
            </button>
          </Fold>
        );
      })}
      <button onClick={() => editor.setValue(['position', 'reserves'], [...reserves, another])}>
        Add a reinforcement
      </button>
    </Fold>
  );
}

export function PositionPanel(): ReactNode {
  const editor = useHelltankEditor();
  const scenario = useScenario();
  const id = useEditorTool(({ piece }) => piece);
  const selected = placedIn(scenario).find((placed) => placed.id === id);
  if (!scenario.position)
    return (
      <NoPosition
        setup="buy their forces and deploy them"
        bare={() => ({ turn: 1, units: [] })}
        ready={(seed) => readyPosition(scenario, seed)}
      />
    );
  return (
    <div className="stack">
      <div className="field-grid three">
        <SelectField path={['period']} label="Period" options={PERIOD_OPTIONS} />
        <NumberField path={['position', 'turn']} label="Turn" />
        <SelectField
          path={['position', 'side']}
          label="Executes next"
          options={sideOr('By roll')}
          onChange={(side) => editor.setValue(['position', 'side'], side ?? undefined)}
        />
      </div>
      <Palette />
      <PieceTools />
      {selected ? (
        <SelectedPiece piece={selected} picture={pictureOf(selected.template)}>
          <Particulars placed={selected} />
        </SelectedPiece>
      ) : (
        <FieldNote>Select a piece to set its weapons, damage or camouflage.</FieldNote>
      )}
      <Reserves position={scenario.position} />
      <DropPosition />
    </div>
  );
}
