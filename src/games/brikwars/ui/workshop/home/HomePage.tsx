import { useState, type ReactNode } from 'react';
import { purgeDraft, restoreDraft } from '../../../../../storage/deleted-drafts.ts';
import { hasFormat } from '../../../../../storage/draft-entry.ts';
import type { ListedDraft } from '../../../../../storage/drafts.ts';
import { openRule } from '../../../../../store/help.ts';
import { useApp } from '../../../../../ui/app-context.ts';
import { startDraft } from '../../../../../ui/editor/new-draft.ts';
import { DraftCard } from '../../../../../ui/editor/my-work/DraftCard.tsx';
import { BlockedWarning, DamagedDrafts } from '../../../../../ui/editor/my-work/Troubles.tsx';
import { useDraftList } from '../../../../../ui/editor/my-work/use-draft-list.ts';
import { Dialog } from '../../../../../ui/kit/Dialog.tsx';
import { useHelpWith } from '../../../../../ui/kit/GameInView.tsx';
import { Loading, Page } from '../../../../../ui/kit/Page.tsx';
import { ImportButton } from '../../../../../ui/library/ImportButton.tsx';
import { RecentlyDeleted } from '../../../../../ui/library/RecentlyDeleted.tsx';
import { PATHS } from '../../../../../ui/paths.ts';
import { ARMIES } from '../../../content/armies.ts';
import { DESIGNS } from '../../../content/designs.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { BRIKWARS } from '../../../game.ts';
import { armyStatsOf } from '../../../rules/design/army-stats.ts';
import type { Army } from '../../../rules/design/army.ts';
import type { Design } from '../../../rules/design/design.ts';
import { Parade } from '../army/Parade.tsx';
import { DesignButton } from '../DesignButton.tsx';
import { DuelCalculator } from '../duel/DuelCalculator.tsx';
import { Portrait } from '../Portrait.tsx';
import { standardStats } from '../standard-stats.ts';
import { brokenText, freeName, kindText, points } from '../wording.ts';
import { BLANK_ARMY, BLANK_DESIGNS } from './blanks.ts';

const armyText = (army: Army): string =>
  `${armyStatsOf(army, STANDARD_RULESET).cost} of ${points(army.limit)}`;

function OwnCard({ draft, refresh }: { draft: ListedDraft; refresh: () => void }): ReactNode {
  const { content, errors } = draft;
  const card = (picture: ReactNode, text: string): ReactNode => (
    <DraftCard
      draft={draft}
      refresh={refresh}
      picture={picture}
      summary={
        <>
          <bdi>{text}</bdi>
          {errors > 0 && <b className="bad"> · {brokenText(errors)}</b>}
        </>
      }
    />
  );
  if (hasFormat<Army>(content, 'brikwars/army'))
    return card(<Parade army={content} size={76} most={1} />, `Army · ${armyText(content)}`);
  if (!hasFormat<Design>(content, 'brikwars/design')) return null;
  const stats = standardStats(content);
  return card(<Portrait design={content} size={76} />, `${kindText(content, stats)} · ${points(stats.cost)}`);
}

function Shelf({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <section className="stack work-shelf" aria-label={title}>
      <h2>{title}</h2>
      {note && <p className="muted">{note}</p>}
      {children}
    </section>
  );
}

/** The player's designs and armies, and all that a new one can start from. */
export function HomePage(): ReactNode {
  const app = useApp();
  const { list, refresh } = useDraftList();
  const [duelling, setDuelling] = useState(false);
  useHelpWith(BRIKWARS);
  if (!list) return <Loading />;
  const own = list.drafts.filter(({ content }) =>
    ['brikwars/design', 'brikwars/army'].includes(content.format),
  );
  function start(content: Design | Army): void {
    const name = freeName(
      content.name,
      own.map((draft) => draft.content),
    );
    void startDraft(app, { ...content, name });
  }
  return (
    <Page title="BrikWars workshop">
      <p>
        Built something in bricks? Say what it is made of, and get its cost, its speed and a card to print.
        Your work is saved in this browser as you go.
      </p>
      <BlockedWarning list={list} />
      <div className="design-gallery design-starts">
        {BLANK_DESIGNS.map((design) => (
          <button key={design.kind} className="design-button" onClick={() => start(design)}>
            <Portrait design={design.kind === 'robot' ? DESIGNS.bouncer : design} size={104} />
            <b>New {design.kind}</b>
          </button>
        ))}
        <button className="design-button" onClick={() => start(BLANK_ARMY)}>
          <Parade army={ARMIES.bailiffs} size={52} most={3} />
          <b>New army</b>
        </button>
      </div>
      <div className="row">
        <a className="button" href={PATHS.arena(BRIKWARS.id)}>
          Arena
        </a>
        <button onClick={() => setDuelling(true)}>Duel calculator</button>
        <button onClick={() => openRule()}>Rules</button>
        <ImportButton />
      </div>
      {own.length > 0 && (
        <Shelf title="Your designs and armies">
          <ul className="plain-list work-cards">
            {own.map((draft) => (
              <OwnCard key={draft.key} draft={draft} refresh={refresh} />
            ))}
          </ul>
        </Shelf>
      )}
      <Shelf title="Ready-made designs" note="Choose one to get a copy of your own, to change or to print.">
        <div className="design-gallery">
          {Object.values(DESIGNS).map((design) => (
            <DesignButton key={design.name} design={design} onPick={() => start(design)} />
          ))}
        </div>
      </Shelf>
      <Shelf title="Ready-made armies">
        <div className="design-gallery army-gallery">
          {Object.values(ARMIES).map((army) => (
            <button key={army.name} className="design-button" onClick={() => start(army)}>
              <Parade army={army} size={72} most={3} />
              <b>{army.name}</b>{' '}
              <span className="muted small">
                {armyText(army)}. {army.about}
              </span>
            </button>
          ))}
        </div>
      </Shelf>
      <DamagedDrafts list={list} />
      <RecentlyDeleted deleted={list.deleted} restore={restoreDraft} purge={purgeDraft} />
      {duelling && (
        <Dialog title="Duel calculator" size="large" onClose={() => setDuelling(false)}>
          <DuelCalculator />
        </Dialog>
      )}
    </Page>
  );
}
