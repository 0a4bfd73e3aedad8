import type { ReactNode } from 'react';
import { ranked } from '../../../../../core/best.ts';
import { isRefusal } from '../../../../../core/result.ts';
import { groupName } from '../../../ai/hints/words.ts';
import { assaultBy, attackOf } from '../../../ai/standing/assault.ts';
import { attackOdds } from '../../../rules/combat/attack.ts';
import { isInStrikingRange, missileOdds } from '../../../rules/combat/missiles.ts';
import { legalShots } from '../../../rules/combat/targets.ts';
import { getComplex } from '../../../rules/lookup.ts';
import type { Order } from '../../../rules/orders.ts';
import { isComplex, type Complex, type Unit } from '../../../rules/pieces.ts';
import type { View } from '../../../rules/view.ts';
import { oddsText, openingsOn, type Opening } from '../modes/assault.ts';
import { chooseTarget } from '../modes/targets.ts';
import type { ActingScope } from '../scope.ts';
import { giveAndDeselect } from '../selection.ts';
import { TargetRow } from './TargetRow.tsx';

/** The best way to attack a target. It has no order where a secret program may change the odds, or they are too poor. */
interface Way {
  readonly target: Unit | Complex;
  readonly column: number;
  readonly detail: string;
  readonly order: Order | null;
}

function byMissile(view: View, target: Unit | Complex): Way[] {
  const order = legalShots(view, target).find((shot) => shot.type === 'launch');
  if (!order || isComplex(target)) return [];
  const odds = missileOdds(view, target);
  if (isRefusal(odds)) return [];
  const when = isInStrikingRange(view, getComplex(view, order.complex).hex, target) ? 'at once' : 'next turn';
  return [
    {
      target,
      column: odds.column,
      detail: `${oddsText(view, odds)} in ${target.hex}; strikes ${when}`,
      order,
    },
  ];
}

function byForce(view: View, { assault, volunteers, doubtful }: Opening): Way[] {
  const { target, posts } = assault;
  const ways = legalShots(view, target).flatMap((order): Way[] => {
    const odds = order.type === 'attack' && attackOdds(view, order.attackers, target.id);
    if (!odds || !odds.ok) return [];
    return [
      {
        target,
        column: odds.value.column,
        detail: `${oddsText(view, odds.value)} with a complex’s own attack`,
        order,
      },
    ];
  });
  if (doubtful.length > 0) {
    const most = assaultBy(view, target, [...volunteers, ...doubtful]);
    ways.unshift({
      target,
      column: most.column,
      detail: `${oddsText(view, most)} at best, if your programs allow`,
      order: null,
    });
  } else if (posts.length > 0) {
    const detail = `${oddsText(view, assault)} with ${groupName(posts.map(({ unit }) => unit))}`;
    ways.unshift({
      target,
      column: assault.column,
      detail,
      order: assault.column < 0 ? null : attackOf(assault),
    });
  }
  return ranked(ways, ({ column }) => column).slice(0, 1);
}

/** What can be attacked, the best odds first. It reads only the View on screen. */
export function TargetList({ scope: { session, view, actingView } }: { scope: ActingScope }): ReactNode {
  const openings = openingsOn(view);
  const launches = openings.flatMap(({ assault }) => byMissile(view, assault.target));
  const attacks = openings.flatMap((opening) => byForce(view, opening));
  if (launches.length + attacks.length === 0) return null;
  const list = (label: string, note: string, ways: readonly Way[], verb: string | null): ReactNode =>
    ways.length > 0 && (
      <div>
        <h3>{label}</h3>
        {note && <p className="muted small">{note}</p>}
        <ul className="plain-list" aria-label={label}>
          {ranked(ways, ({ column }) => column).map((way) => {
            const { target, detail, order } = way;
            return (
              <TargetRow
                key={target.id}
                view={view}
                target={target}
                detail={detail}
                onPick={() => chooseTarget(session, actingView, target)}
                quick={
                  order && verb
                    ? {
                        label: `${verb} ${oddsText(view, way)}`,
                        run: () => giveAndDeselect(session, [order]),
                      }
                    : null
                }
              />
            );
          })}
        </ul>
      </div>
    );
  return (
    <div className="stack">
      {list(
        'In missile range',
        attacks.length > 0 ? 'Launch first: any other attack ends the chance.' : '',
        launches,
        'Launch',
      )}
      {/* While a missile is on offer an attack opens its plan, which warns of that. */}
      {list('Targets', '', attacks, launches.length > 0 ? null : 'Roll')}
    </div>
  );
}
