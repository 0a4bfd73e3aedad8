import { useEffect, useMemo, type ReactNode } from 'react';
import { known } from '../../../../core/known.ts';
import { openRule } from '../../../../store/help.ts';
import { useDraftList } from '../../../../ui/editor/workshop/use-draft-list.ts';
import { useHelpWith } from '../../../../ui/kit/GameInView.tsx';
import { Loading, Page } from '../../../../ui/kit/Page.tsx';
import { PATHS } from '../../../../ui/paths.ts';
import { navigate, useRoute } from '../../../../ui/routes.ts';
import { LADDER } from '../../content/arena/ladder.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import { BRIKWARS } from '../../game.ts';
import { entryProblemsOf } from '../../rules/design/arena-entry.ts';
import { nameOf } from '../workshop/wording.ts';
import { EntrantPanel, EntryProblems } from './EntrantPanel.tsx';
import { armyOf, CHAMPIONS, limitOf, mayEnter, ownFighters, READY_MADE, type Fighter } from './fighters.ts';
import { FighterSelect } from './FighterSelect.tsx';
import { FightPanel } from './FightPanel.tsx';
import { Ladder } from './Ladder.tsx';
import { Lineup, Sentences } from './Lineup.tsx';
import { useBeaten, useRuns } from './progress.ts';
import { useOwnDraft } from './use-own-draft.ts';
import './arena.css';

const withId = (fighters: readonly Fighter[], id: string | null): Fighter | undefined =>
  fighters.find((fighter) => fighter.id === id);

const addressOf = (entrant: string, opponent: string): string =>
  PATHS.arena(BRIKWARS.id, { with: entrant, against: opponent });

interface Props {
  readonly own: readonly Fighter[];
  readonly entrant: Fighter;
  readonly opponent: Fighter;
  readonly onChoose: (entrant: string, opponent: string) => void;
}

function Arena({ own, entrant, opponent, onChoose }: Props): ReactNode {
  const open = useOwnDraft(entrant.isOwn ? entrant.id : null);
  const content = (open?.state.value as Fighter['content'] | undefined) ?? entrant.content;
  const limit = limitOf(opponent);
  const [ours, theirs] = [armyOf(content, limit), armyOf(opponent.content, limit)];
  const [problems, theirProblems] = [
    entryProblemsOf(ours, STANDARD_RULESET),
    entryProblemsOf(theirs, STANDARD_RULESET),
  ];
  const [bar] = [problems, theirProblems].flatMap((some, n) =>
    some
      .filter(({ severity }) => severity === 'error')
      .map(({ message }) => `${n === 0 ? 'Your side' : 'The opponent'} may not enter. ${message}`),
  );
  const runs = useRuns((all) => all[opponent.id]) ?? [];
  const champion = LADDER.find(({ id }) => id === opponent.id);
  const face = (id: string): void => onChoose(entrant.id, id);
  return (
    <>
      <Ladder chosen={opponent.id} onChoose={face} />
      <FightPanel
        key={opponent.id}
        entrant={ours}
        opponent={theirs}
        opponentId={opponent.id}
        bar={bar}
        runs={runs}
        address={addressOf(entrant.id, opponent.id)}
        onChoose={face}
      />
      <div className="arena-sides">
        <EntrantPanel
          fighter={{ ...entrant, content }}
          own={own}
          army={ours}
          problems={problems}
          draft={open?.draft}
          run={runs.find((run) => run.entrant.name === ours.name)}
          onChoose={(id) => onChoose(id, opponent.id)}
        />
        <section className="card stack" aria-label="The opponent" data-side="cobalt">
          <h2 className="side-text">
            Against <bdi>{nameOf(theirs)}</bdi>
          </h2>
          {champion && <p>{theirs.about}</p>}
          <EntryProblems problems={theirProblems} />
          <Lineup army={theirs}>{({ program = [] }) => <Sentences program={program} />}</Lineup>
          {champion && (
            <details key={champion.id}>
              <summary>A tip</summary>
              <p>{champion.tip}</p>
            </details>
          )}
          <FighterSelect
            label="Or spar with"
            own={own}
            chosen={champion ? undefined : opponent}
            onChoose={face}
          />
        </section>
      </div>
    </>
  );
}

/** Two armies of Brains fight with no one at the controls. The address names both, so a reload keeps them. */
export function ArenaScreen(): ReactNode {
  const { query } = useRoute();
  const { list, refresh } = useDraftList();
  const beaten = useBeaten();
  useHelpWith(BRIKWARS);
  const own = useMemo(() => (list ? ownFighters(list) : []), [list]);
  const entrant = known(
    withId([...own, ...READY_MADE], query.get('with')) ?? own.find(mayEnter) ?? READY_MADE[0],
    'entrant',
  );
  const opponent = known(
    withId([...CHAMPIONS, ...own, ...READY_MADE], query.get('against')) ??
      CHAMPIONS.find(({ id }) => !beaten[id]?.finished) ??
      CHAMPIONS.at(-1),
    'opponent',
  );
  // A win must not change the opponent under the player's hands.
  const pinned = list && !query.has('against') && addressOf(query.get('with') ?? entrant.id, opponent.id);
  useEffect(() => void (pinned && navigate(pinned, { replace: true })), [pinned]);
  if (!list) return <Loading />;
  function choose(ours: string, theirs: string): void {
    // The list does not hear of this tab's own changes.
    refresh();
    navigate(addressOf(ours, theirs), { replace: true });
  }
  return (
    <Page title="BrikWars arena" actions={<button onClick={() => openRule('RV.4.1')}>Rules</button>}>
      <p>
        Robots fight here with no one at the controls. Each obeys its program to the letter, so you win by
        building a better robot, or by writing it a better program.
      </p>
      <Arena own={own} entrant={entrant} opponent={opponent} onChoose={choose} />
    </Page>
  );
}
