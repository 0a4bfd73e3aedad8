import type { ReactNode } from 'react';
import { capital } from '../../../../../core/text.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Die } from '../../../../../ui/map/Die.tsx';
import { combatantOf } from '../../../rules/combat/losses.ts';
import { columnName, type Odds } from '../../../rules/combat/odds.ts';
import type { Complex, Unit } from '../../../rules/pieces.ts';
import type { Ruleset } from '../../../rules/ruleset.ts';
import { resultText } from '../../table/describe-event.ts';

interface Props {
  odds: Odds;
  target: Unit | Complex;
  byBoppers: boolean;
  ruleset: Ruleset;
}

/** The column, and every way that the roll can go, with its exact chance. */
export function OddsTable({ odds, target, byBoppers, ruleset }: Props): ReactNode {
  const rolls = odds.results.map((result, n) => ({
    result,
    roll: n + 1,
    text: resultText(result, byBoppers, combatantOf(target), ruleset),
  }));
  const outcomes = [...new Set(rolls.map(({ text }) => text))]
    .reverse()
    .map((text) => ({ text, ways: rolls.filter((roll) => roll.text === text) }));
  return (
    <table className="odds" data-testid="odds">
      <caption>
        Strength {odds.attack} against {odds.defence}:{' '}
        <b>{columnName(ruleset.combat.columns[odds.column])}</b>
      </caption>
      <tbody>
        {outcomes.map(({ text, ways }) => (
          <tr key={text}>
            <th scope="row">
              <WithGlossary
                quiet
              >{`${capital(text)} (${[...new Set(ways.map(({ result }) => result))].join(', ')})`}</WithGlossary>
            </th>
            <td>
              {ways.map(({ roll }) => (
                <Die key={roll} value={roll} />
              ))}
            </td>
            <td>
              {ways.length}/{rolls.length} · {Math.round((100 * ways.length) / rolls.length)}%
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
