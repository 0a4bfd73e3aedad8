import { useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ReplaySource } from '../../match/replay-source.ts';
import { Replay } from '../../store/replay.ts';
import { useTheme } from '../appearance.ts';
import { useHelpWith } from '../kit/GameInView.tsx';
import { useKeys } from '../kit/use-keys.ts';
import { BoardView } from '../map/BoardView.tsx';
import { ScreenContext, type GameScreen } from '../screen.ts';
import { TableLayout } from '../table/TableLayout.tsx';
import { followAddress } from './address.ts';
import { replayKeys } from './keys.ts';
import type { Inspected, ReplayParts } from './parts.ts';
import { runPlayback } from './playback.ts';
import { ReplayBar } from './ReplayBar.tsx';
import { ReplayDialogs } from './ReplayDialogs.tsx';
import { ReplayLog, ReplayNow } from './ReplayPanels.tsx';
import { Transport } from './Transport.tsx';
import type { ReplayDialog, Viewing } from './viewing.ts';
import './replay.css';

export interface ReplayScreenProps {
  readonly screen: GameScreen;
  /** From `screen.replay()`. */
  readonly parts: ReplayParts;
  /** Another source starts the replay afresh. */
  readonly source: ReplaySource;
  /** The address at which the game can be played on, if it is unfinished. */
  readonly continueAt?: string;
  /** The address of a game that the bar's arrow leads back to, in place of the home screen. */
  readonly backTo?: string;
  /** That arrow's name, if it leads to something other than a game. */
  readonly backLabel?: string;
}

export function ReplayScreen({
  screen,
  parts,
  source,
  continueAt,
  backTo,
  backLabel,
}: ReplayScreenProps): ReactNode {
  const viewing = useMemo(
    (): Viewing => ({
      screen,
      parts,
      replay: new Replay(parts.secrets ? source : { ...source, spoils: () => false }, parts),
    }),
    [screen, parts, source],
  );
  const { replay } = viewing;
  const view = useStore(replay.store, (state) => state.view);
  const theme = useTheme();
  const [tab, setTab] = useState('now');
  const [inspected, setInspected] = useState<Inspected | null>(null);
  const [dialog, setDialog] = useState<ReplayDialog | null>(null);
  const scene = useMemo(
    () => screen.scene(view, theme, inspected?.piece ? [inspected.piece] : []),
    [screen, view, theme, inspected],
  );

  function open(name: ReplayDialog | null): void {
    replay.pause();
    setDialog(name);
  }
  function inspect(picked: Inspected | null): void {
    setInspected(picked);
    // A phone shows the selection in a tab of its own.
    if (tab === 'log') setTab('now');
  }
  const keys = replayKeys(viewing, open, () => setInspected(null));
  const panelProps = { view, inspected, onInspect: inspect };

  useHelpWith(screen.game, view.scenario);
  // These run before the first paint. Any later, the address would undo a step that the watcher had already taken.
  useLayoutEffect(() => runPlayback(viewing), [viewing]);
  useLayoutEffect(() => followAddress(replay, () => setDialog('report')), [replay]);
  useKeys(keys);

  return (
    <ScreenContext value={screen}>
      <TableLayout
        title={`Replay: ${source.details.name}`}
        bar={<ReplayBar replay={replay} backTo={backTo} backLabel={backLabel} open={open} />}
        map={
          <BoardView
            scene={scene}
            label="Map"
            onPick={inspect}
            describe={(hex) => screen.describeHex(view, hex)}
          />
        }
        footer={<Transport viewing={viewing} />}
        now={<ReplayNow viewing={viewing} {...panelProps} onClear={() => inspect(null)} />}
        tabs={{ ...parts.tabs, log: 'Log' }}
        tab={tab}
        fallback="log"
        onTab={setTab}
        panel={(shown: string) =>
          shown === 'log' ? <ReplayLog replay={replay} /> : parts.panel(shown, panelProps)
        }
      />
      <ReplayDialogs viewing={viewing} continueAt={continueAt} keys={keys} shown={dialog} open={open} />
    </ScreenContext>
  );
}
