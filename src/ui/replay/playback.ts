import type { ReplayState } from '../../store/replay.ts';
import { useSettings } from '../../store/settings.ts';
import { playSounds } from '../map/sounds.ts';
import { board } from '../map/the-board.ts';
import type { GameScreen } from '../screen.ts';
import type { Viewing } from './viewing.ts';

/** A beat is one step of playback. At normal speed it lasts at least this long, so that its log lines can be read. */
const BEAT_MS = 650;
const SILENT_BEAT_MS = 120;
/** Above this speed the sounds would run together, so they are left out. */
const LOUDEST_SPEED = 2;

async function perform(screen: GameScreen, { change, speed, view }: ReplayState): Promise<void> {
  const hasLines = change && screen.describe(change.events, view.scenario).length > 0;
  const pause = new Promise((resolve) => setTimeout(resolve, (hasLines ? BEAT_MS : SILENT_BEAT_MS) / speed));
  if (change) {
    if (!useSettings.getState().muted && speed <= LOUDEST_SPEED) playSounds(screen.sounds(change.events));
    const follow = useSettings.getState().camera && speed <= 1 ? 'fully' : 'no';
    await board.play(screen.animation(change.events, change.before), { speed, follow });
  } else {
    board.skip();
  }
  await pause;
}

/** Animates each step of a replay, and while it plays takes the next. The function returned ends that. */
export function runPlayback({ replay, screen }: Viewing): () => void {
  let beat = 0;
  const unsubscribe = replay.store.subscribe((now, before) => {
    const started = now.playing && !before.playing;
    if (now.at === before.at && !started) return;
    const mine = ++beat;
    void perform(screen, now).then(
      () => mine === beat && replay.store.getState().playing && replay.advance(),
    );
  });
  return () => {
    beat++;
    unsubscribe();
    replay.pause();
  };
}
