import type { ReactNode } from 'react';
import { exportSession } from './export-game.ts';
import { useSession } from './session-context.ts';

export function UnsavedWarning(): ReactNode {
  const session = useSession();
  return (
    <div className="unsaved row" role="alert">
      <p className="grow">
        <b>This game is not being saved:</b> the browser’s storage is full or blocked. You can play on, but
        export it before you leave this tab: a phone may close it without asking.
      </p>
      <button onClick={() => exportSession(session)}>Export</button>
    </div>
  );
}
