import type { ReactNode } from 'react';
import { capital, count, isolated } from '../../../../core/text.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { RuleLink } from '../../../../ui/kit/RuleLink.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { counterOf, piecePicture } from '../../art/counter.ts';
import { rangeOf, weaponsOf } from '../../rules/combat/arms.ts';
import { shieldOf } from '../../rules/combat/targets.ts';
import { crewSkill } from '../../rules/crew.ts';
import { flat, printDice, type Dice } from '../../rules/dice.ts';
import { battleRules, findModel, nameOf } from '../../rules/lookup.ts';
import { mainGait, NEVER } from '../../rules/movement/gaits.ts';
import { pieceOf, type Arm, type Piece } from '../../rules/roster.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import { statusOf } from './phrases.ts';
import { Programs } from './Programs.tsx';
import { troubleOf } from './troubles.ts';
import './cards.css';

const ARC_NAMES = ['ahead', 'ahead right', 'behind right', 'behind', 'behind left', 'ahead left'];

function reachText(arm: Arm, skill: Dice): string {
  if (arm.kind === 'bomb') return 'dropped';
  const range = rangeOf(arm, skill);
  if (range === 0) return arm.kind === 'lance' ? 'in a ram' : 'close';
  return `${arm.thrown ? 'thrown ' : ''}${range}″${arm.arc === 'all' ? '' : ` ${ARC_NAMES[arm.arc]}`}`;
}

/** A row for each weapon. Those that are alike share one, as a walker's legs do. */
function weaponRows(
  view: KnownState,
  { arms, stats }: Piece,
  model?: Model,
): { name: string; cells: string[]; isGone: boolean }[] {
  const working = model && weaponsOf(view, model).map(({ weapon }) => weapon);
  const rows = arms.flatMap((arm, n) => {
    if (arm.natural && arm.limb === null && arms.length > 1) return [];
    const isGone = working?.includes(n) === false;
    const state = isGone
      ? ' (out of action)'
      : model?.side === view.side && model.used.includes(n)
        ? ' (used)'
        : '';
    const usage = arm.thrown ? battleRules(view).throwUsage : arm.usage;
    const cells = [
      reachText(arm, stats.skill ?? flat(0)),
      String(usage),
      `${printDice(arm.damage)}${arm.explosive ? ' blast' : ''}`,
    ];
    const stem = isolated(arm.natural ? arm.name.replace(/ \d+$/, '') : arm.name);
    return [{ name: isolated(arm.name), stem, state, cells, isGone, key: [stem, state, ...cells].join() }];
  });
  return rows.flatMap((row) => {
    const alike = rows.filter(({ key }) => key === row.key);
    return alike[0] === row
      ? [{ ...row, name: (alike.length > 1 ? `${alike.length} × ${row.stem}` : row.name) + row.state }]
      : [];
  });
}

function Weapons({ view, piece, model }: { view: KnownState; piece: Piece; model?: Model }): ReactNode {
  const rows = weaponRows(view, piece, model);
  if (rows.length === 0) return null;
  return (
    <table className="model-weapons">
      <thead>
        <tr>
          {['Weapon', 'Range', 'Usage', 'Damage'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cells, isGone }, n) => (
          <tr key={n} className={isGone ? 'bad' : undefined}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function figuresOf(view: KnownState, { stats }: Piece, model?: Model): string {
  const gait = model && mainGait(view, model);
  const move = model ? (gait?.inches ?? 0) : stats.move;
  const skill = (model && crewSkill(view, model)) ?? stats.skill;
  const shield = model && shieldOf(view, model);
  return [
    stats.kind !== 'building' &&
      `Move ${move}″${gait && gait.hexes < move ? ` (only ${gait.hexes}″ until it gathers speed)` : ''}`,
    gait &&
      gait.turnEvery > 0 &&
      (gait.turnEvery < NEVER ? `turns 60° every ${gait.turnEvery}″` : 'cannot turn'),
    `Armor ${printDice(stats.armor)}${shield ? ` and a shield of ${shield.armor}` : ''}`,
    skill && `Skill ${printDice(skill)}`,
    count(stats.cost, 'point'),
  ]
    .filter(Boolean)
    .join(', ');
}

interface Props {
  readonly view: KnownState;
  readonly id: string;
  /** What can be done with it, which comes before its weapons. */
  readonly children?: ReactNode;
}

/** A model as it now is, or as it was bought if it is not on the table. */
export function ModelCard({ view, id, children }: Props): ReactNode {
  const [piece, model] = [pieceOf(view, id), findModel(view, id)];
  const { design } = piece;
  const gear = design.kind === 'trooper' ? (design.equipment ?? []) : [];
  const notes = [...(model ? statusOf(view, { ...model, damage: [] }) : []), ...gear];
  return (
    <>
      <div className="unit-card" data-side={model?.side ?? piece.side}>
        <Counter picture={model ? counterOf(view, model) : piecePicture(view, piece)} size={72} />
        <div className="grow">
          <h3 className="side-text">{nameOf(view, id)}</h3>
          <p className="small">
            <WithGlossary quiet>{`${figuresOf(view, piece, model)}.`}</WithGlossary>
          </p>
          {notes.length > 0 && <p className="muted small">{capital(notes.join(', '))}.</p>}
        </div>
      </div>
      {model && model.damage.length > 0 && (
        <ul className="plain-list troubles small" aria-label="Damage">
          {model.damage.map((damage, n) => {
            const { title, effect, rule } = troubleOf(view, model, damage);
            return (
              <li key={n}>
                <b>{title}.</b> {effect} <RuleLink rule={rule} short />
              </li>
            );
          })}
        </ul>
      )}
      {children}
      {model && <Programs view={view} model={model} />}
      <Weapons view={view} piece={piece} model={model} />
    </>
  );
}
