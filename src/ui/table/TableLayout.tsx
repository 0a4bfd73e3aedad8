import { useState, type MouseEvent, type ReactNode } from 'react';
import { PHONE, useMedia } from '../appearance.ts';
import { FaultBoundary } from '../kit/FaultBoundary.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Tabs } from '../kit/Tabs.tsx';
import './panels.css';
import './short-windows.css';
import './table.css';

export interface TablePanels<T extends string> {
  /** What matters now: above the tabs, or on a phone in a tab of its own. */
  now: ReactNode;
  /** Without tabs, `now` has the whole panel. */
  tabs: Readonly<Partial<Record<T, string>>> | null;
  /** `now` shows `fallback` where the screen has room for both. */
  tab: T | 'now';
  fallback: T;
  onTab: (tab: T | 'now') => void;
  panel: (tab: T) => ReactNode;
}

interface Props<T extends string> extends TablePanels<T> {
  /** For screen readers. */
  title: string;
  bar: ReactNode;
  map: ReactNode;
  /** Under the map. */
  footer?: ReactNode;
  /** At the head of the panels. */
  standing?: ReactNode;
  /** A raised sheet drops again when this changes. */
  stage?: string;
  /** Set while the panels lag behind the game. A press on one of their controls then calls this instead. */
  onHeldPress?: () => void;
}

/** The map as the hero, with a bar above and panels beside it. On a phone the panels are a sheet. */
export function TableLayout<T extends string>(props: Props<T>): ReactNode {
  const { title, bar, map, footer, now, tabs, tab, fallback, onTab, panel, stage = '' } = props;
  const phone = useMedia(PHONE);
  const [raisedIn, setRaisedIn] = useState<string | null>(null);
  const raised = raisedIn === stage;
  const wideTab = tab === 'now' ? fallback : tab;
  function hold(event: MouseEvent): void {
    if (!props.onHeldPress || !(event.target as Element).closest('.now, [role=tabpanel]')) return;
    event.preventDefault();
    event.stopPropagation();
    props.onHeldPress();
  }
  const nowSection = (
    <section className="now stack" aria-label="Selection" tabIndex={phone && tabs ? undefined : 0}>
      {now}
    </section>
  );
  return (
    <div className="table-screen">
      <header className="bar table-bar">
        <h1 className="visually-hidden">{title}</h1>
        {bar}
      </header>
      <main className="table-map">
        <div className="table-board">
          <FaultBoundary>{map}</FaultBoundary>
        </div>
        {footer}
      </main>
      <aside
        className="table-side"
        aria-label="Panels"
        data-raised={raised}
        data-whole={!tabs}
        data-held={props.onHeldPress !== undefined}
        onClickCapture={hold}
      >
        <h2 className="visually-hidden">Panels</h2>
        {props.standing}
        {phone && (
          <button
            className="sheet-handle quiet"
            aria-label={raised ? 'Lower the panels' : 'Raise the panels'}
            onClick={() => setRaisedIn(raised ? null : stage)}
          >
            <Icon name={raised ? 'down' : 'up'} />
          </button>
        )}
        <FaultBoundary>
          {(!phone || !tabs) && nowSection}
          {tabs && (
            <Tabs<T | 'now'>
              label="Panels"
              tabs={{ ...(phone && { now: 'Now' }), ...tabs } as Record<T | 'now', string>}
              value={phone ? tab : wideTab}
              onChange={onTab}
            >
              {phone && tab === 'now' ? nowSection : panel(wideTab)}
            </Tabs>
          )}
        </FaultBoundary>
      </aside>
    </div>
  );
}
