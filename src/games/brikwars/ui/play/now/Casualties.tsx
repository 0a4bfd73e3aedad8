import type { ReactNode } from 'react';
import { enemyOf } from '../../../../../core/sides.ts';
import { listOf } from '../../../../../core/text.ts';
import { nameOf } from '../../../rules/lookup.ts';
import { buyerOf } from '../../../rules/roster.ts';
import { useScope } from '../scope.ts';

/** What the other side's last turn cost, which the last few lines of the log may not reach back to. */
export function Casualties(): ReactNode {
  const { view, snapshot } = useScope();
  const span = snapshot.lastTurns[enemyOf(view.side)];
  const events = span ? snapshot.log.slice(span.from, span.to).flat() : [];
  const struck = (type: 'Destroyed' | 'KerPow'): string[] => [
    ...new Set(events.flatMap((event) => (event.type === type ? event.model : []))),
  ];
  const lost = struck('Destroyed');
  const damaged = struck('KerPow').filter((id) => !lost.includes(id));
  const names = (ids: readonly string[], own: boolean): string =>
    listOf(ids.filter((id) => (buyerOf(id) === view.side) === own).map((id) => nameOf(view, id)));
  const news = [
    names(lost, true) && `You lost ${names(lost, true)}.`,
    names(damaged, true) && `Your ${names(damaged, true)} took damage.`,
    names(lost, false) && `The enemy lost ${names(lost, false)}.`,
  ].filter(Boolean);
  if (news.length === 0) return null;
  return (
    <section>
      <h4>In the enemy’s turn</h4>
      <p className="small">{news.join(' ')}</p>
    </section>
  );
}
