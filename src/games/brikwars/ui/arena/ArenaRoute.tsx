import { lazy, useEffect, useState, type ReactNode } from 'react';
import { known } from '../../../../core/known.ts';
import { openRule } from '../../../../store/help.ts';
import { useDraftList } from '../../../../ui/editor/my-work/use-draft-list.ts';
import { Loading, Page } from '../../../../ui/kit/Page.tsx';
import { navigate, useRoute } from '../../../../ui/routes.ts';
import { Arena } from './Arena.tsx';
import {
  addressOf,
  CHAMPIONS,
  limitOf,
  mayEnter,
  ownFighters,
  READY_MADE,
  type Fighter,
} from './fighters.ts';
import { useBeaten } from './progress.ts';

const WatchedFight = lazy(() => import('./WatchedFight.tsx'));

/** `#/brikwars/arena/ENTRANT/OPPONENT` names both sides, so that a reload keeps them. A seed after them is a fight to watch. */
export function ArenaRoute(): ReactNode {
  const [, ours, theirs, seed] = useRoute().path;
  // The key has a fight read the drafts afresh, with the changes that were just made.
  return <Sides key={seed} ours={ours} theirs={theirs} seed={seed} />;
}

function Sides({ ours, theirs, seed }: Record<'ours' | 'theirs' | 'seed', string | undefined>): ReactNode {
  const { list, refresh } = useDraftList();
  // The list takes a moment to show a copy that has just been made.
  const [copy, setCopy] = useState<Fighter | null>(null);
  const beaten = useBeaten();
  const listed = list ? ownFighters(list) : [];
  const own = copy && !listed.some(({ id }) => id === copy.id) ? [copy, ...listed] : listed;
  const [named, rival] = [ours, theirs].map((wanted) =>
    [...own, ...READY_MADE, ...CHAMPIONS].find(({ id }) => id === wanted),
  );
  const entrant = known(named ?? own.find((fighter) => mayEnter(fighter)) ?? READY_MADE[0], 'entrant');
  const unbeaten = CHAMPIONS.filter(({ id }) => !beaten[id]?.finished);
  const suited = [...unbeaten, ...CHAMPIONS.toReversed()].find((each) => mayEnter(entrant, limitOf(each)));
  const opponent = known(rival ?? suited ?? unbeaten[0] ?? CHAMPIONS.at(-1), 'opponent');
  const isMissing = (ours && !named) || (theirs && !rival);
  // A win must not change the opponent under the player's hands.
  const pinned = list && !theirs && addressOf(ours || entrant.id, opponent.id);
  useEffect(() => {
    if (pinned) navigate(pinned, { replace: true });
  }, [pinned]);
  if (!list) return <Loading />;

  const isFight =
    !isMissing &&
    /^\d{1,15}$/.test(seed ?? '') &&
    [entrant, opponent].every((each) => mayEnter(each, limitOf(opponent)));
  if (isFight)
    return (
      <WatchedFight
        entrant={entrant}
        opponent={opponent}
        seed={Number(seed)}
        back={addressOf(entrant.id, opponent.id)}
      />
    );
  function go(address: string): void {
    // The list does not hear of this tab's own changes.
    refresh();
    navigate(address, { replace: true });
  }
  return (
    <Page title="BrikWars arena" actions={<button onClick={() => openRule('RV.4.1')}>Rules</button>}>
      <p>
        Robots fight here with no one at the controls. Each obeys its program to the letter, so you win by
        building a better robot, or by writing it a better program.
      </p>
      {isMissing && (
        <p role="alert" className="bad">
          This address names a design or army that is not in this browser, so another stands in for it.
        </p>
      )}
      <Arena
        own={own}
        entrant={entrant}
        opponent={opponent}
        onChoose={(one, other) => go(addressOf(one, other))}
        onCopy={(fighter) => {
          setCopy(fighter);
          go(addressOf(fighter.id, opponent.id));
        }}
      />
    </Page>
  );
}
