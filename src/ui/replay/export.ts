import { slugOf } from '../../files/write.ts';
import { SALVAGE_SCREEN } from '../../games/salvage-wars/screen.ts';
import type { Replay } from '../../store/replay.ts';
import { download } from '../kit/download.ts';
import { board } from '../map/the-board.ts';

export async function savePicture(replay: Replay): Promise<void> {
  const { turn } = replay.store.getState().view;
  download(`${slugOf(replay.record.name) || 'untitled'}-turn-${turn}.png`, await board.toPng());
}

/** The editor shows both sides' programs. */
export function editAsScenario(replay: Replay): void {
  const view = SALVAGE_SCREEN.game.rules.viewFor(replay.stateAt(replay.store.getState().at), 'all');
  replay.withSecrets(
    'all',
    () => void import('../editor/new-draft.ts').then(({ editMoment }) => editMoment(SALVAGE_SCREEN, view)),
  );
}
