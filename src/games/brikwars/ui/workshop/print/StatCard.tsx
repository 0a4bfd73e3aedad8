import type { ReactNode } from 'react';
import { sentenceOf } from '../../../content/program-words.ts';
import { brainName, troopersIn } from '../../../rules/design/crew.ts';
import type { Design } from '../../../rules/design/design.ts';
import type { RobotStats, Stats, WeaponStats } from '../../../rules/design/stat-types.ts';
import { diceOf, printDice } from '../../../rules/dice.ts';
import { Figures } from '../Figures.tsx';
import { Portrait } from '../Portrait.tsx';
import { standardProblems, standardStats } from '../standard-stats.ts';
import { damageText, FACING_NAMES, kindText, nameOf, rangeText } from '../wording.ts';
import { BrokenMark } from './BrokenMark.tsx';
import { factsOf } from './card-facts.ts';

function CardTable({
  heads,
  rows,
}: {
  heads: readonly string[];
  rows: readonly (readonly string[])[];
}): ReactNode {
  if (rows.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, n) => (
          <tr key={n}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const weaponRow = (weapon: WeaponStats, holder?: string): string[] => [
  holder ? `${weapon.name} (${holder})` : weapon.name,
  rangeText(weapon),
  `${weapon.usage}+`,
  damageText(weapon),
  weapon.arc === 'all' ? 'All' : (FACING_NAMES[weapon.arc] ?? ''),
];

function weaponRows(design: Design, stats: Stats): string[][] {
  const limbs = stats.kind === 'robot' ? stats.limbs : [];
  const own = stats.weapons.map((weapon) => weaponRow(weapon, limbs[weapon.limb ?? -1]?.name));
  if (design.kind === 'trooper' || stats.kind === 'trooper') return own;
  const crew = [...(stats.pilot ? [stats.pilot] : []), ...stats.gunners];
  const sidearms = troopersIn(design).flatMap(({ role, trooper }, n) =>
    trooper.weapons?.length ? (crew[n]?.weapons ?? []).map((weapon) => weaponRow(weapon, role)) : [],
  );
  return [...own, ...sidearms];
}

const limbRows = ({ limbs }: RobotStats): string[][] =>
  limbs.map(({ name, power, armor, blow }) => [
    name,
    String(power),
    printDice(armor),
    blow ? printDice(blow) : '–',
  ]);

/** All that is needed to play one design at a real table. */
export function StatCard({ design, copies = 1 }: { design: Design; copies?: number }): ReactNode {
  const stats = standardStats(design);
  const brains = ('brains' in design && design.brains) || [];
  return (
    <article className="stat-card" aria-label={`Card of ${nameOf(design)}`}>
      <header>
        <div className="grow">
          <h2>{nameOf(design)}</h2>
          <p>
            <bdi>{kindText(design, stats)}</bdi>
            {copies > 1 && ` · ${copies} in this army`}
          </p>
        </div>
        <p className="stat-card-cost">
          <b>{stats.cost}</b> {stats.cost === 1 ? 'point' : 'points'}
        </p>
      </header>
      <div className="stat-card-top">
        <Portrait design={design} size={112} />
        <Figures stats={stats} withCost={false} />
      </div>
      <CardTable heads={['Weapon', 'Range', 'Hits on', 'Damage', 'Arc']} rows={weaponRows(design, stats)} />
      {stats.kind === 'robot' && (
        <CardTable heads={['Limb', 'Power', 'Armor', 'Blow']} rows={limbRows(stats)} />
      )}
      {factsOf(design, stats).map(([label, text], n) => (
        <p key={n}>
          <b>{label}:</b> {text}
        </p>
      ))}
      {brains.map(({ skill, drives, program = [] }, n) => (
        <div key={n}>
          <b>{brainName(brains, n)}:</b> Skill {printDice(diceOf(skill))},{' '}
          {drives ? 'drives and fires' : 'only fires'}
          <ol>
            {program.map((line, place) => (
              <li key={place}>{sentenceOf(line)}</li>
            ))}
          </ol>
        </div>
      ))}
      {design.about && <p className="briefing stat-card-notes">{design.about}</p>}
      <BrokenMark problems={standardProblems(design)} />
    </article>
  );
}
