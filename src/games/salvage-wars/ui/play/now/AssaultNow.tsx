import type { ReactNode } from 'react';
import { ranked } from '../../../../../core/best.ts';
import { isRefusal } from '../../../../../core/result.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { toggled } from '../../../../../ui/play/picking.ts';
import { groupName } from '../../../ai/hints/words.ts';
import { oddsFor, strengthOf } from '../../../rules/combat/odds.ts';
import { isComplex } from '../../../rules/pieces.ts';
import { unitName } from '../../../rules/wording.ts';
import { canSend, oddsText, openingsOn, pickEnemy, send, type Opening } from '../modes/assault.ts';
import type { ActingScope } from '../scope.ts';
import { changePlan } from '../selection.ts';
import { OddsTable } from './OddsTable.tsx';
import { TargetRow } from './TargetRow.tsx';
import { YourPrograms } from './YourPrograms.tsx';

const namesOf = (some: readonly Pick<Opening['volunteers'][number], 'unit'>[]): string =>
  groupName(some.map(({ unit }) => unit));

/** Who can reach the enemy that is picked, from where, and at what odds. */
export function AssaultPlan({
  scope: { session, view, selection },
  plan,
}: {
  scope: ActingScope;
  plan: Opening;
}): ReactNode {
  const { volunteers, doubtful, assault } = plan;
  const { target, posts } = assault;
  const { ruleset } = view.scenario;
  const going = selection.sending ?? posts.map(({ unit }) => unit.id);
  const odds = oddsFor(ruleset, assault.attack, strengthOf(view, target).value);
  if (volunteers.length + doubtful.length === 0) return isComplex(target) ? null : <YourPrograms />;
  return (
    <section className="stack" aria-label="Plan of attack">
      {canSend(assault) && (
        <button className="primary" aria-keyshortcuts="A" onClick={() => send(session, assault)}>
          Send them: {oddsText(view, assault)}
        </button>
      )}
      <div className="attackers" role="group" aria-label="Can reach it">
        {volunteers.map(({ unit }) => {
          const post = posts.find((each) => each.unit.id === unit.id);
          const from = post
            ? `${post.strength} from ${post.hex}`
            : going.includes(unit.id)
              ? 'no room'
              : 'stays';
          return (
            <Check
              key={unit.id}
              checked={going.includes(unit.id)}
              onChange={() => changePlan(session, { sending: toggled(going, unit.id) })}
            >
              <WithGlossary quiet>{`${unitName(unit)}: ${from}`}</WithGlossary>
            </Check>
          );
        })}
      </div>
      {doubtful.length > 0 && (
        <div className="row compact">
          <p className="muted small grow">
            <WithGlossary
              quiet
            >{`${namesOf(doubtful)} could reach it, if programmed to. Have the other player look away.`}</WithGlossary>
          </p>
          <button onClick={() => changePlan(session, { counting: true, sending: null })}>
            Use my secret programs
          </button>
        </div>
      )}
      {posts.length > 0 &&
        (isRefusal(odds) ? (
          <p className="muted small">{odds.reason}</p>
        ) : (
          <OddsTable odds={odds} target={target} byBoppers ruleset={ruleset} />
        ))}
    </section>
  );
}

/** The enemies that could be attacked this turn, the best odds first. */
export function InReach({ scope: { session, view } }: { scope: ActingScope }): ReactNode {
  const openings = openingsOn(view).filter(
    ({ assault, doubtful }) => assault.column >= 0 || doubtful.length > 0,
  );
  if (openings.length === 0) return null;
  return (
    <div>
      <h3>In reach this turn</h3>
      <ul className="plain-list" aria-label="In reach this turn">
        {ranked(openings, ({ assault }) => assault.column).map(({ assault, doubtful }) => {
          const { target, posts, column } = assault;
          const sure =
            column >= 0 &&
            `${oddsText(view, assault)} with ${namesOf(posts)}${canSend(assault) ? '' : ', in place'}`;
          const maybe = doubtful.length > 0 && `${namesOf(doubtful)} if programmed`;
          return (
            <TargetRow
              key={target.id}
              view={view}
              target={target}
              detail={[sure, maybe].filter(Boolean).join('; ')}
              onPick={() => pickEnemy(session, target)}
              quick={
                sure && canSend(assault)
                  ? { label: `Send ${oddsText(view, assault)}`, run: () => send(session, assault) }
                  : null
              }
            />
          );
        })}
      </ul>
    </div>
  );
}
