import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SIDE_NAMES, type Viewer } from '../../core/sides.ts';
import type { Replay } from '../../store/replay.ts';
import { Icon, IconButton } from '../kit/Icon.tsx';
import { PATHS } from '../paths.ts';
import { PhaseSteps } from '../table/PhaseSteps.tsx';
import type { ReplayDialog } from './viewing.ts';

const VIEWER_NAMES: Readonly<Record<Viewer, string>> = {
  public: 'Onlooker',
  ...SIDE_NAMES,
  all: 'See everything',
};

export function ReplayBar({
  replay,
  backTo,
  backLabel = 'Back to the game',
  open,
}: {
  replay: Replay;
  backTo: string | undefined;
  backLabel: string | undefined;
  open: (dialog: ReplayDialog) => void;
}): ReactNode {
  const { details, viewers, whole } = replay.source;
  const view = useStore(replay.store, (state) => state.view);
  const back = backTo ? backLabel : 'Home';
  return (
    <>
      <a className="button quiet icon-button" href={backTo ?? PATHS.home} aria-label={back} data-tip={back}>
        <Icon name="back" />
      </a>
      <PhaseSteps view={view} players={details.players} />
      <p className="replay-name grow">{details.name}</p>
      <div className="replay-actions">
        {viewers.length > 1 && (
          <label>
            <span className="muted">Watch as</span>
            <select value={view.viewer} onChange={(event) => replay.watchAs(event.target.value as Viewer)}>
              {viewers.map((viewer) => (
                <option key={viewer} value={viewer}>
                  {VIEWER_NAMES[viewer]}
                </option>
              ))}
            </select>
          </label>
        )}
        <button onClick={() => open('report')}>Report</button>
        {whole && (
          <button className="primary" onClick={() => open('branch')}>
            Play from here
          </button>
        )}
      </div>
      <IconButton icon="menu" label="Menu" className="quiet" onClick={() => open('menu')} />
    </>
  );
}
