import { use, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useHelpWith } from '../kit/GameInView.tsx';
import { noteQuestion } from '../kit/press-guard.ts';
import { useKeys, type KeyRow } from '../kit/use-keys.ts';
import { board } from '../map/the-board.ts';
import { useScreen, type PlayExtras } from '../screen.ts';
import { TableLayout, type TablePanels } from '../table/TableLayout.tsx';
import { VerdictContext } from '../table/Verdict.tsx';
import { rerunKey } from './AgainButton.tsx';
import { PlayDialogs } from './dialogs/PlayDialogs.tsx';
import { playKeys } from './play-keys.ts';
import { useSession, useSnapshot } from './session-context.ts';
import { Standing } from './Standing.tsx';
import { useBeforeDie } from './told.ts';
import { TopBar } from './TopBar.tsx';
import { TurnBanner } from './TurnBanner.tsx';
import { UnsavedWarning } from './UnsavedWarning.tsx';
import { useAnimation } from './use-animation.ts';
import './assist.css';
import './play.css';
import './small-screens.css';

interface Props<Tab extends string> extends Omit<PlayExtras, 'marks'> {
  /** One sentence that says what to do now, while a person here must decide or the game is over. */
  readonly prompt: string | null;
  /** The button that moves play on. */
  readonly mainButton: ReactNode;
  /** A `PlayMap`, and whatever the game lays over it. */
  readonly map: ReactNode;
  readonly panels: TablePanels<Tab>;
  /** The game's own keys. */
  readonly keys: readonly KeyRow[];
  /** What Escape does. */
  readonly onDeselect: () => void;
  readonly legend: ReactNode;
  /** How the game ended, for the result dialog. */
  readonly result: ReactNode;
}

/** What every game's play screen has: the bar, the map, the panels, the dialogs and the keys. */
export function PlayScreen<Tab extends string>(props: Props<Tab>): ReactNode {
  const { prompt, mainButton, map, panels, overlay, footer, legend, result, dialogs } = props;
  const screen = useScreen();
  const session = useSession();
  const snapshot = useSnapshot();
  const verdict = use(VerdictContext);
  const { details, status, view, latest, handOver, link, log, revision } = snapshot;

  const { scenario } = view;
  const held = useBeforeDie(session);
  const rolling = held !== null;
  // The next turn is not announced over the last one's dice.
  const { turn, side, outcome } = held?.snapshot.status ?? status;
  const keys = playKeys(session, snapshot, [...props.keys, rerunKey(screen, session)], props.onDeselect);
  const announcement = useMemo(
    () =>
      screen
        .describe(latest?.events ?? [], scenario)
        .map(({ text }) => text)
        .join(' '),
    [screen, latest, scenario],
  );

  useHelpWith(screen.game, scenario);
  useAnimation(screen, session, latest);
  useKeys(keys);
  useLayoutEffect(noteQuestion, [status.toAct]);

  return (
    <>
      <TableLayout
        {...panels}
        title={details.name}
        stage={`${status.side} ${status.phase}`}
        standing={<Standing />}
        onHeldPress={rolling ? () => board.skip() : undefined}
        bar={<TopBar prompt={verdict ?? prompt} mainButton={mainButton} />}
        map={
          <>
            {map}
            {turn > 0 && !outcome && !handOver && (
              <TurnBanner
                key={screen.passesAfter ? turn : `${turn} ${side}`}
                side={side}
                turn={turn}
                first={screen.passesAfter !== undefined}
                name={details.players[side].name}
              />
            )}
            {overlay}
          </>
        }
        footer={
          <>
            {link === 'unsaved' && <UnsavedWarning />}
            {footer}
          </>
        }
      />
      <PlayDialogs keys={keys} legend={legend} result={result} replaced={dialogs} ending={props.ending} />
      <p
        className="visually-hidden"
        aria-live="polite"
        data-testid="game"
        data-entries={log.length - 1}
        data-revision={revision}
      >
        {announcement}
      </p>
    </>
  );
}
