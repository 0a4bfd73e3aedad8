import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Viewer } from '../../core/sides.ts';
import { SALVAGE_WARS } from '../../games/salvage-wars/game.ts';
import { PANEL_TABS, type Tab } from '../../games/salvage-wars/ui/table/panel-tabs.ts';
import { hexText } from '../../games/salvage-wars/ui/table/phrases.ts';
import { sceneOf } from '../../games/salvage-wars/ui/table/scene-of.ts';
import { helpWith } from '../../store/help.ts';
import type { Replay } from '../../store/replay.ts';
import { useTheme } from '../appearance.ts';
import { Icon, IconButton } from '../kit/Icon.tsx';
import { useKeys } from '../kit/use-keys.ts';
import { BoardView } from '../map/BoardView.tsx';
import { PATHS } from '../paths.ts';
import { PhaseSteps } from '../table/PhaseSteps.tsx';
import { TableLayout } from '../table/TableLayout.tsx';
import { followAddress, VIEWERS } from './address.ts';
import { keysOf } from './keys.ts';
import { runPlayback } from './playback.ts';
import { ReplayDialogs, type DialogName } from './ReplayDialogs.tsx';
import { ReplayNow, ReplayPanel, type Focus } from './ReplayPanels.tsx';
import { Transport } from './Transport.tsx';
import './replay.css';

interface Props {
  replay: Replay;
  /** The saved game's id, if it is one. */
  savedAs: string | null;
}

export function ReplayScreen({ replay, savedAs }: Props): ReactNode {
  const { record } = replay;
  const view = useStore(replay.store, (state) => state.view);
  const theme = useTheme();
  const [tab, setTab] = useState<Tab | 'now'>('now');
  const [focus, setFocus] = useState<Focus | null>(null);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const scene = useMemo(() => sceneOf(view, theme, focus?.piece ? [focus.piece] : []), [view, theme, focus]);

  function open(name: DialogName | null): void {
    replay.pause();
    setDialog(name);
  }
  function choose(chosen: Focus | null): void {
    setFocus(chosen);
    // A phone shows the selection in a tab of its own.
    if (tab === 'log') setTab('now');
  }
  useEffect(() => helpWith(SALVAGE_WARS, record.scenario), [record.scenario]);
  // Before the first paint, or the address would undo a step that the viewer has already taken.
  useLayoutEffect(() => runPlayback(replay), [replay]);
  useLayoutEffect(() => followAddress(replay, () => setDialog('report')), [replay]);
  useKeys([{ keys: '', action: '', run: { ...keysOf(replay, open), Escape: () => setFocus(null) } }]);

  const bar = (
    <>
      <a className="button quiet icon-button" href={PATHS.home} aria-label="Home" data-tip="Home">
        <Icon name="back" />
      </a>
      <PhaseSteps view={view} players={record.players} />
      <p className="replay-name grow">{record.name}</p>
      <div className="replay-actions">
        <label>
          <span className="muted">Watch as</span>
          <select value={view.viewer} onChange={(event) => replay.watchAs(event.target.value as Viewer)}>
            {Object.entries(VIEWERS).map(([viewer, name]) => (
              <option key={viewer} value={viewer}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <button onClick={() => open('report')}>Report</button>
        <button className="primary" onClick={() => open('branch')}>
          Play from here
        </button>
      </div>
      <IconButton icon="menu" label="Menu" className="quiet" onClick={() => open('menu')} />
    </>
  );
  return (
    <>
      <TableLayout
        title={`Replay: ${record.name}`}
        bar={bar}
        map={<BoardView scene={scene} label="Map" onPick={choose} describe={(hex) => hexText(view, hex)} />}
        footer={<Transport replay={replay} />}
        now={<ReplayNow replay={replay} focus={focus} onFocus={choose} />}
        tabs={PANEL_TABS}
        tab={tab}
        fallback="log"
        onTab={setTab}
        panel={(shown) => <ReplayPanel replay={replay} tab={shown} focus={focus} onFocus={choose} />}
      />
      <ReplayDialogs replay={replay} savedAs={savedAs} shown={dialog} open={open} />
    </>
  );
}
