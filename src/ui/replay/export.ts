import { slugOf } from '../../files/write.ts';
import type { Replay } from '../../store/replay.ts';
import { download } from '../kit/download.ts';
import { board } from '../map/the-board.ts';

export async function savePicture(replay: Replay): Promise<void> {
  const { turn } = replay.store.getState().view;
  download(`${slugOf(replay.record.name) || 'untitled'}-turn-${turn}.png`, await board.toPng());
}

/** The editor shows both sides' programs. */
export function editAsScenario(replay: Replay): void {
  const state = replay.stateAt(replay.store.getState().at);
  replay.withSecrets(
    'all',
    () => void import('../editor/import.ts').then(({ editMoment }) => editMoment(state)),
  );
}
