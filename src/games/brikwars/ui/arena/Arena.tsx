import type { ReactNode } from 'react';
import { freshSeed } from '../../../../match/play-seed.ts';
import { useHelpWith } from '../../../../ui/kit/GameInView.tsx';
import { navigate } from '../../../../ui/routes.ts';
import { LADDER } from '../../content/arena/ladder.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import { BRIKWARS } from '../../game.ts';
import { entryProblemsOf } from '../../rules/design/arena-entry.ts';
import { nameOf } from '../workshop/wording.ts';
import { EntrantPanel, EntryProblems } from './EntrantPanel.tsx';
import { addressOf, armyOf, limitOf, type Fighter } from './fighters.ts';
import { FighterSelect } from './FighterSelect.tsx';
import { FightPanel } from './FightPanel.tsx';
import { Ladder } from './Ladder.tsx';
import { Lineup, Sentences } from './Lineup.tsx';
import { useRuns } from './progress.ts';
import { useOwnDraft } from './use-own-draft.ts';
import './arena.css';

interface Props {
  readonly own: readonly Fighter[];
  readonly entrant: Fighter;
  readonly opponent: Fighter;
  readonly onChoose: (entrant: string, opponent: string) => void;
  /** Hears of the player's new copy of something ready-made. */
  readonly onCopy: (fighter: Fighter) => void;
}

/** Two armies of Brains, and all that a player can do with them. */
export function Arena({ own, entrant, opponent, onChoose, onCopy }: Props): ReactNode {
  useHelpWith(BRIKWARS);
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
        onWatch={() => navigate(addressOf(entrant.id, opponent.id, freshSeed()))}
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
          onCopy={onCopy}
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
