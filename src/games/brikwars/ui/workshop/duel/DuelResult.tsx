import type { ReactNode } from 'react';
import { signed } from '../../../../../core/text.ts';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { BATTLE_RULES } from '../../../content/battle-rules.ts';
import type { DesignKind } from '../../../rules/design/design.ts';
import { printDice } from '../../../rules/dice.ts';
import type { DuelOdds } from '../../../rules/duel.ts';
import { effectText, rollLabel } from '../../../rules/ker-pow.ts';
import { chanceText } from '../wording.ts';

const HARMS: Readonly<Record<DesignKind, string>> = {
  trooper: 'to hit and kill',
  building: 'to hit and breach',
  robot: 'to hit and harm',
  vehicle: 'to hit and harm',
};

export function DuelResult({ odds, kind }: { odds: DuelOdds; kind: DesignKind }): ReactNode {
  const { hit, harm, armor, modifiers, table, results } = odds;
  const likeliest = Math.max(Number.MIN_VALUE, ...results.map(({ chance }) => chance));
  return (
    <>
      <p className="duel-odds" role="status">
        <span>
          <b>{chanceText(hit)}</b> to hit
        </span>{' '}
        <span>
          <b>{chanceText(harm)}</b> {HARMS[kind]}
        </span>
      </p>
      <p className="muted small">
        {modifiers.map(({ label, value }) => `${label}: ${signed(value)} Skill. `)}
        The Damage must beat Armor {printDice(armor)}. All ones never hit, and never harm (
        <RuleLink rule="4.1" />
        ).
      </p>
      {table && (
        <table className="duel-results">
          <caption>{table.name}: each result’s chance, for one shot</caption>
          <tbody>
            {results.map(({ line, chance }) => (
              <tr key={line.id} className={chance > 0 ? undefined : 'muted'}>
                <th scope="row">{rollLabel(table, line)}</th>
                <td>
                  <b>{line.title}</b> <span className="muted small">{effectText(line, BATTLE_RULES)}</span>
                </td>
                <td className="duel-chance">
                  {chanceText(chance)}
                  <div style={{ width: `${(100 * chance) / likeliest}%` }} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
