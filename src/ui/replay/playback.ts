import { animationFor } from '../../games/salvage-wars/art/animation/animation-for.ts';
import { describeEvents } from '../../games/salvage-wars/ui/table/describe-event.ts';
import { soundsFor } from '../../games/salvage-wars/ui/table/sounds.ts';
import type { Replay, ReplayState } from '../../store/replay.ts';
import { useSettings } from '../../store/settings.ts';
import { playSounds } from '../map/sounds.ts';
import { board } from '../map/the-board.ts';

/** At normal speed, the least that a beat lasts: time to read it, if it has anything to say. */
const BEAT_MS = 650;
const SILENT_BEAT_MS = 120;
/** Any faster, and the sounds are a din. */
const LOUDEST_SPEED = 2;

async function perform({ change, speed, view }: ReplayState): Promise<void> {
  const told = change && describeEvents(change.events, view.scenario.ruleset).length > 0;
  const pause = new Promise((resolve) => setTimeout(resolve, (told ? BEAT_MS : SILENT_BEAT_MS) / speed));
  if (change) {
    if (!useSettings.getState().muted && speed <= LOUDEST_SPEED) playSounds(soundsFor(change.events));
    await board.play(animationFor(change.events, change.before), { speed });
  } else {
    board.skip();
  }
  await pause;
}

/** Animates each step of a replay, and while it plays takes the next. The function returned ends that. */
export function runPlayback(replay: Replay): () => void {
  let beat = 0;
  const unsubscribe = replay.store.subscribe((now, before) => {
    const started = now.playing && !before.playing;
    if (now.at === before.at && !started) return;
    const mine = ++beat;
    void perform(now).then(() => mine === beat && replay.store.getState().playing && replay.advance());
  });
  return () => {
    beat++;
    unsubscribe();
    replay.pause();
  };
}
