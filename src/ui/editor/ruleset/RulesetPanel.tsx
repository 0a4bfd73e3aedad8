import type { ReactNode } from 'react';
import { ORIGINS, type Origin } from '../../../content/origins.ts';
import { COMPLEX_GRADES } from '../../../engine/pieces.ts';
import { ALL_VALUES } from '../../../store/editor/ruleset-edits.ts';
import { OriginTag } from '../../kit/RuleLink.tsx';
import { Hint } from '../fields/layout.tsx';
import { PartFields } from '../fields/PartFields.tsx';
import { NumbersChapter, ResetButton, type Numbers } from './Chapter.tsx';
import { CombatChapter, SalvageChapters } from './DiceChapters.tsx';
import { ComplexChapter, UnitsChapter } from './PieceChapters.tsx';
import './ruleset.css';

const COMBAT: Numbers = {
  'combat.range': 'Attack range',
  'combat.ruinsFactor': 'Strength in ruins, times',
  'combat.waterFactor': 'Strength in open water, times',
  'combat.damage.DR': 'Damage to a BCPC from DR',
  'combat.damage.DE': 'Damage to a BCPC from DE',
};

const MISSILES: Numbers = {
  'missiles.range': 'Missile range',
  'missiles.speed': 'Hexes flown in a turn',
  'missiles.strength.ground': 'Ground missile strength',
  'missiles.strength.air': 'Air missile strength',
  'missiles.batch.size': 'Missiles in a batch',
  'missiles.batch.bp': 'BPs for a batch',
  'missiles.batch.rp': 'RPs for a batch',
};

const MOVEMENT: Numbers = {
  'movement.clear': 'MPs for clear',
  'movement.bridge': 'MPs for a bridge',
  'movement.ruins': 'MPs for ruins',
  'movement.hill': 'MPs for a hill',
  'movement.woods': 'MPs for woods',
  'movement.water': 'MPs for open water',
  'movement.complex': 'MPs for a complex',
  'movement.upSlope': 'Extra MPs up a slope',
  'movement.flight': 'MPs for a hex in flight',
  'movement.amphibious.water': 'Amphibious: into open water',
  'movement.amphibious.alongCanal': 'Amphibious: along the canal',
  'movement.amphibious.leaveWater': 'Amphibious: extra to leave the water',
};

const LOADS: Numbers = {
  stacking: 'Ground units that may stop in a hex',
  cargo: 'RPs that an SB carries',
  chitBp: 'BPs to process a chit',
};

const SETUP: Numbers = {
  'setup.edgeRows': 'Rows along a side’s edge',
  'setup.siteSpacing': 'Least distance between sites',
  'setup.deployRadius': 'Deployment radius with a Neutral complex',
};

const SCORE: Numbers = {
  'score.damage': 'Points for each damage on the enemy BCPC',
  'score.neutral': 'Points for holding the Neutral complex',
};

export function RulesetPanel(): ReactNode {
  return (
    <div className="rule-chapters">
      <div className="stack">
        <PartFields part="ruleset" />
      </div>
      <div className="item-list small">
        {(Object.keys(ORIGINS) as Origin[]).map((origin) => (
          <p key={origin}>
            <OriginTag origin={origin} /> {ORIGINS[origin].meaning}
          </p>
        ))}
        <Hint>
          If you own Rivets, the X values are the ones to enter. Tab moves across a table, and Enter down.
        </Hint>
        <div className="row">
          <ResetButton paths={ALL_VALUES} label="Reset every value" />
        </div>
      </div>
      <UnitsChapter />
      <CombatChapter />
      {COMPLEX_GRADES.map((grade) => (
        <ComplexChapter key={grade} grade={grade} />
      ))}
      <NumbersChapter title="Combat" rule="8.1" numbers={COMBAT} />
      <SalvageChapters />
      <NumbersChapter title="Movement" rule="7.1" numbers={MOVEMENT} />
      <NumbersChapter title="Missiles" rule="8.3" numbers={MISSILES} />
      <NumbersChapter title="Stacking and cargo" rule="7.3" numbers={LOADS} />
      <NumbersChapter title="Set-up" rule="3.5" numbers={SETUP} />
      <NumbersChapter title="Score" rule="9.3" numbers={SCORE} />
    </div>
  );
}
