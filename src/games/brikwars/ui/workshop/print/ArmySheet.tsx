import type { ReactNode } from 'react';
import { sameData } from '../../../../../core/same-data.ts';
import { sum } from '../../../../../core/sum.ts';
import { count } from '../../../../../core/text.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { armyProblemsOf, armyStatsOf } from '../../../rules/design/army-stats.ts';
import { entriesOf, type Army, type Entry } from '../../../rules/design/army.ts';
import { printDice } from '../../../rules/dice.ts';
import {
  effectText,
  LIMB_KER_POW,
  rollLabel,
  VEHICLE_KER_POW,
  type KerPowTable,
} from '../../../rules/ker-pow.ts';
import { standardStats } from '../standard-stats.ts';
import { nameOf, points } from '../wording.ts';
import { BrokenMark } from './BrokenMark.tsx';
import { StatCard } from './StatCard.tsx';

/** With more copies than this, the boxes would fill the line. */
const MOST_BOXES = 10;

function RosterGroup({
  title,
  cost,
  entries,
}: {
  title: string;
  cost: number;
  entries: readonly Entry[];
}): ReactNode {
  return (
    <tbody>
      <tr className="roster-group">
        <th scope="rowgroup" colSpan={6}>
          <bdi>{title}</bdi>
        </th>
        <td className="bill-value">{cost}</td>
      </tr>
      {entries.map(({ count: copies, design }, n) => {
        const { move, armor, skill, weapons, cost: each } = standardStats(design);
        return (
          <tr key={n}>
            <th scope="row">
              {copies} × <bdi>{nameOf(design)}</bdi>
            </th>
            <td>{move}"</td>
            <td>{printDice(armor)}</td>
            <td>{skill ? printDice(skill) : '–'}</td>
            <td>{weapons.map(({ name }) => name).join(', ')}</td>
            <td>
              {Array.from({ length: Math.min(copies, MOST_BOXES) }, (_, box) => (
                <span key={box} className="tick-box" />
              ))}
            </td>
            <td className="bill-value roster-each">{copies * each}</td>
          </tr>
        );
      })}
    </tbody>
  );
}

function KerPow({ table, usedFor }: { table: KerPowTable; usedFor: string }): ReactNode {
  return (
    <table className="ker-pow">
      <caption>
        {table.name}{' '}
        <small>
          When Damage beats the Armor of {usedFor}, roll 1d{table.die} and add the difference (rule{' '}
          {table.rule}).
        </small>
      </caption>
      <tbody>
        {table.lines.map((line) => (
          <tr key={line.id}>
            <th scope="row">{rollLabel(table, line)}</th>
            <td>
              <b>{line.title}</b>
            </td>
            <td>{effectText(line, STANDARD_RULESET.battle)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A design that serves in several squads has one card. */
function cardsOf(army: Army): Entry[] {
  const cards: Entry[] = [];
  for (const { entry } of entriesOf(army)) {
    const n = cards.findIndex(({ design }) => sameData(design, entry.design));
    const copies = entry.count + (cards[n]?.count ?? 0);
    cards[n < 0 ? cards.length : n] = { count: copies, design: entry.design };
  }
  return cards;
}

/** The roster, a card for each design, and then both Ker-Pow tables on a page of their own. */
export function ArmySheet({ army }: { army: Army }): ReactNode {
  const { cost, models, squads, machines } = armyStatsOf(army, STANDARD_RULESET);
  return (
    <>
      <header className="army-head">
        <h2 className="grow">{nameOf(army)}</h2>
        <p>
          <b>{cost}</b> of {points(army.limit)} · {count(models, 'model')}
        </p>
      </header>
      {army.about && <p className="briefing">{army.about}</p>}
      <BrokenMark problems={armyProblemsOf(army, STANDARD_RULESET)} />
      <table className="roster">
        <thead>
          <tr>
            {['Models', 'Move', 'Armor', 'Skill', 'Weapons', 'Lost', 'Points'].map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        {army.squads.map((squad, n) => (
          <RosterGroup key={n} title={nameOf(squad)} cost={squads[n] ?? 0} entries={squad.members} />
        ))}
        {army.machines.length > 0 && (
          <RosterGroup title="Machines" cost={sum(machines, Number)} entries={army.machines} />
        )}
      </table>
      <div className="stat-cards">
        {cardsOf(army).map(({ design, count: copies }, n) => (
          <StatCard key={n} design={design} copies={copies} />
        ))}
      </div>
      <div className="ker-pow-page">
        <KerPow table={VEHICLE_KER_POW} usedFor="a vehicle or a robot’s torso" />
        <KerPow table={LIMB_KER_POW} usedFor="a limb" />
      </div>
    </>
  );
}
