import { useState, type ReactNode } from 'react';
import type { Failure } from '../../core/result.ts';
import { isPassing, OUTDATED } from '../../online/failures.ts';
import { fetchUpdate } from '../../store/updates.ts';
import { Page } from '../kit/Page.tsx';

/** A plain reload would only bring back the version that is kept for offline play. */
function ReloadButton(): ReactNode {
  const [state, setState] = useState<'ready' | 'busy' | 'blocked'>('ready');
  function reload(): void {
    setState('busy');
    void fetchUpdate().then((done) => done || setState('blocked'));
  }
  return (
    <>
      {state === 'blocked' && <p>Close this site’s other tabs and windows first.</p>}
      <button className="primary" disabled={state === 'busy'} onClick={reload}>
        {state === 'busy' ? 'Reloading…' : 'Reload'}
      </button>
    </>
  );
}

/** What went wrong with the server, and what will mend it. */
export function Trouble({ failure, className }: { failure: Failure; className: string }): ReactNode {
  return (
    <div className={`row ${className}`} role="alert">
      <p className="grow">
        {failure.message}
        {isPassing(failure) && ' This page keeps trying.'}
      </p>
      {failure.code === OUTDATED.code && <ReloadButton />}
    </div>
  );
}

export function CannotOpen({ failure }: { failure: Failure }): ReactNode {
  return (
    <Page title={isPassing(failure) ? 'Waiting for the server' : 'This game cannot be opened'}>
      <Trouble failure={failure} className="card" />
    </Page>
  );
}
