import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../../../../core/sides.ts';
import { CheckAt, ListAt, NumberAt, SelectAt } from '../../../../../ui/editor/fields/bound.tsx';
import {
  FieldNote,
  Fold,
  Labelled,
  SidesTable,
  type SideRow,
} from '../../../../../ui/editor/fields/layout.tsx';
import { sideOr } from '../../../../../ui/editor/fields/options.ts';
import { TitleFields } from '../../../../../ui/editor/fields/PartFields.tsx';
import { OriginTag } from '../../../../../ui/kit/RuleLink.tsx';
import { GRADES } from '../../../rules/pieces.ts';
import { useScenario } from '../context.ts';
import { BCPC_OPTIONS, TYPE_OPTIONS } from '../options.ts';
import { FirstSites, Objectives, ScrapyardHexes } from './HexLists.tsx';

const numberRow = (title: string, key: string): SideRow => [
  title,
  (side, label) => <NumberAt path={['sides', side, key]} label={label} />,
];

const SETUP_ROWS: readonly SideRow[] = [
  numberRow('RPs', 'rp'),
  numberRow('Force allowance', 'allowance'),
  ['BCPC', (side, label) => <SelectAt path={['sides', side, 'bcpc']} label={label} options={BCPC_OPTIONS} />],
];

const SCORE_ROWS = [
  numberRow('Starting score', 'startingScore'),
  numberRow('Points for each RP processed', 'scorePerRp'),
];

function SetupFields(): ReactNode {
  const prepared = useScenario((scenario) => scenario.position !== null);
  return (
    <Fold title={prepared ? 'Set-up (skipped)' : 'Set-up'} closed={prepared}>
      {prepared && (
        <FieldNote>
          This scenario starts from its position, so set the RPs, complexes, sites and first player there.
        </FieldNote>
      )}
      <SidesTable rows={SETUP_ROWS} />
      <div className="field-grid">
        <Labelled>
          <SelectAt path={['first']} label="First player" options={sideOr('By roll-off')} />
        </Labelled>
        <Labelled>
          <SelectAt path={['north']} label="North edge" options={sideOr('First player chooses')} />
        </Labelled>
      </div>
      <CheckAt path={['neutral']} label="With a Neutral complex" />
      <div className="field-grid four">
        {GRADES.map((grade) => (
          <Labelled key={grade}>
            <NumberAt path={['chits', grade]} label={`${grade} chits`} />
          </Labelled>
        ))}
      </div>
      <FirstSites />
    </Fold>
  );
}

export function ScenarioPanel(): ReactNode {
  return (
    <div className="stack">
      <TitleFields />
      <SetupFields />
      <Fold title="Types and missiles">
        {SIDES.map((side) => (
          <ListAt
            key={side}
            path={['sides', side, 'types']}
            label={`${SIDE_NAMES[side]} may buy and build`}
            options={TYPE_OPTIONS}
          />
        ))}
        <CheckAt path={['builtMissiles']} label="Missiles must be built" />
      </Fold>
      <Fold title="Scrapyards">
        <FieldNote>
          Each pays the side that has a ground unit in it, as that side’s turn begins. A scenario may have
          none.
        </FieldNote>
        <ScrapyardHexes />
        <Labelled>
          <NumberAt path={['scrapyards', 'rp']} label="RPs from each, every turn" />
        </Labelled>
        <p className="muted small">
          <OriginTag origin="X" /> These are our own, and no part of the printed games.
        </p>
      </Fold>
      <Fold title="Time and victory">
        <div className="field-grid">
          <Labelled>
            <NumberAt path={['productionTurn']} label="Production from turn" />
          </Labelled>
          <Labelled>
            <NumberAt path={['lastTurn']} label="Last turn" blank="None" />
          </Labelled>
        </div>
        <Labelled>
          <SelectAt
            path={['timeWinner']}
            label="Winner when time runs out"
            options={sideOr('The higher score')}
          />
        </Labelled>
        <SidesTable rows={SCORE_ROWS} />
        {SIDES.map((side) => (
          <Objectives key={side} side={side} />
        ))}
      </Fold>
    </div>
  );
}
