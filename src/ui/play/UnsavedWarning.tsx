import type { ReactNode } from 'react';
import type { GameRecord } from '../../match/record.ts';
import { exportGame } from './export-game.ts';

export function UnsavedWarning({ record }: { record: GameRecord }): ReactNode {
  return (
    <div className="unsaved row" role="alert">
      <p className="grow">
        <b>This game is not being saved:</b> the browser’s storage is full or blocked. You can play on, but
        export it before you close this tab.
      </p>
      <button onClick={() => exportGame(record)}>Export</button>
    </div>
  );
}
