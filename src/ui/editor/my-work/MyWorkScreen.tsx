import { useEffect, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { loadKnown } from '../../../core/catalog.ts';
import { purgeDraft, restoreDraft } from '../../../storage/deleted-drafts.ts';
import { kindOf } from '../../../store/editor/content.ts';
import { useApp } from '../../app-context.ts';
import { Choice } from '../../kit/Choice.tsx';
import { Loading, Page } from '../../kit/Page.tsx';
import { ImportButton } from '../../library/ImportButton.tsx';
import { RecentlyDeleted } from '../../library/RecentlyDeleted.tsx';
import type { Shelf } from '../parts.ts';
import { ShelfSection } from './ShelfSection.tsx';
import { BlockedWarning, DamagedDrafts } from './Troubles.tsx';
import { contentsIn, useDraftList } from './use-draft-list.ts';
import './my-work.css';

/** The shelves of the last game stay until this one's have loaded. */
function useShelves(gameId: string): readonly Shelf[] | null {
  const { screens } = useApp();
  const [shelves, setShelves] = useState<readonly Shelf[] | null>(null);
  useEffect(() => {
    let left = false;
    loadKnown(screens, gameId)
      .then((screen) => screen.editor())
      .then(
        (parts) => left || setShelves(parts.shelves),
        // Thrown while rendering, a script that failed to load reaches the page's own boundary.
        (error: unknown) =>
          setShelves(() => {
            throw error;
          }),
      );
    return () => void (left = true);
  }, [screens, gameId]);
  return shelves;
}

/** The choice outlasts the screen, since every piece of work is edited on another. */
const useChosenGame = create<string | null>()(() => null);

export function MyWorkScreen(): ReactNode {
  const { frontDoor, gameNames } = useApp();
  const { list, refresh } = useDraftList();
  const gameId = useChosenGame() ?? frontDoor.game.id;
  const shelves = useShelves(gameId);
  if (!shelves) return <Loading />;
  const kinds = new Set([
    'scenario',
    'map',
    ...shelves.map(({ kind }) => kind),
    ...contentsIn(list).map(kindOf),
  ]);
  return (
    <Page title="Editor" actions={<ImportButton />}>
      <p>
        Your work is saved in this browser as you go. The New game screen offers whatever is ready to play.
      </p>
      <BlockedWarning list={list} />
      {Object.keys(gameNames).length > 1 && (
        <Choice
          label="Make new work for"
          value={gameId}
          options={gameNames}
          onChange={(id) => useChosenGame.setState(id)}
        />
      )}
      {[...kinds].map((kind) => (
        <ShelfSection
          key={kind}
          kind={kind}
          shelf={shelves.find((shelf) => shelf.kind === kind)}
          drafts={list?.drafts.filter(({ content }) => kindOf(content) === kind) ?? []}
          refresh={refresh}
        />
      ))}
      <DamagedDrafts list={list} />
      <RecentlyDeleted deleted={list?.deleted ?? []} restore={restoreDraft} purge={purgeDraft} />
    </Page>
  );
}
