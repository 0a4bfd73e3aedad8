import { useState, type ReactNode } from 'react';
import { capital } from '../../../core/text.ts';
import { STANDARD_RULESET } from '../../../games/salvage-wars/content/standard-ruleset.ts';
import { purgeDraft, restoreDraft } from '../../../storage/deleted-drafts.ts';
import { copyOf, isDesign, kindOf, type Kind } from '../../../store/editor/designs.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Page } from '../../kit/Page.tsx';
import { ImportButton } from '../../library/ImportButton.tsx';
import { RecentlyDeleted } from '../../library/RecentlyDeleted.tsx';
import { startWork } from '../import.ts';
import { NewMap, NewScenario } from './NewWork.tsx';
import { designsIn, useWorkList } from './use-work-list.ts';
import { DamagedCard, WorkCard } from './WorkCard.tsx';
import './workshop.css';

const SHELVES: readonly (readonly [Kind, string])[] = [
  [
    'scenario',
    'Set the forces and the victory conditions, or prepare a position. A scenario carries its own map and ruleset.',
  ],
  [
    'map',
    'Own Helltank? Most of our map is a guess. Lay your scan under the grid and trace the real one, or draw a new land.',
  ],
  [
    'ruleset',
    'Own Rivets? Many of our numbers are reconstructed. Enter the printed ones, or try house rules.',
  ],
];

export function WorkshopScreen(): ReactNode {
  const { list, refresh } = useWorkList();
  const [starting, setStarting] = useState<Kind | null>(null);
  const items = list?.drafts ?? [];
  const damaged = list?.damaged ?? [];
  const start = (kind: Kind): void =>
    kind === 'ruleset' ? void startWork(copyOf(STANDARD_RULESET, 'My ruleset')) : setStarting(kind);
  return (
    <Page title="Editor" actions={<ImportButton />}>
      <p>
        Your work is saved in this browser as you go. The New game screen offers whatever is ready to play.
      </p>
      {list?.blocked && (
        <p className="editor-warning" role="alert">
          This browser’s storage is blocked. What you make lasts only while this tab is open, so export it.
        </p>
      )}
      {SHELVES.map(([kind, note]) => (
        <section key={kind} className="stack work-shelf" aria-label={`${capital(kind)}s`}>
          <div className="item-row">
            <h2 className="grow">{capital(kind)}s</h2>
            <button className="primary" onClick={() => start(kind)}>
              <Icon name="plus" /> New {kind}
            </button>
          </div>
          <p className="muted">{note}</p>
          <ul className="plain-list work-cards">
            {items.map(
              ({ content, ...item }) =>
                isDesign(content) &&
                kindOf(content) === kind && (
                  <WorkCard key={item.key} item={{ ...item, content }} refresh={refresh} />
                ),
            )}
          </ul>
        </section>
      ))}
      {damaged.length > 0 && (
        <section className="stack work-shelf" aria-label="Damaged">
          <h2>Damaged</h2>
          <ul className="plain-list work-cards">
            {damaged.map((item) => (
              <DamagedCard key={item.key} item={item} />
            ))}
          </ul>
        </section>
      )}
      <RecentlyDeleted deleted={list?.deleted ?? []} restore={restoreDraft} purge={purgeDraft} />
      {starting === 'scenario' && (
        <NewScenario
          own={designsIn(list).filter((design) => design.format === 'salvage-wars/scenario')}
          onClose={() => setStarting(null)}
        />
      )}
      {starting === 'map' && <NewMap onClose={() => setStarting(null)} />}
    </Page>
  );
}
