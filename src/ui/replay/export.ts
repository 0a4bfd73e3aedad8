import { slugOf } from '../../files/write.ts';
import { download } from '../kit/download.ts';
import { board } from '../map/the-board.ts';
import type { Viewing } from './viewing.ts';

export async function savePicture({ replay, screen }: Viewing): Promise<void> {
  const { turn } = screen.game.rules.status(replay.store.getState().view);
  download(`${slugOf(replay.source.details.name) || 'untitled'}-turn-${turn}.png`, await board.toPng());
}

/** The editor shows both sides' secrets, so it needs a source that has them. */
export const canEdit = ({ replay }: Viewing): boolean => replay.source.viewers.includes('all');

export function editAsScenario({ replay, screen }: Viewing): void {
  replay.withSecrets('all', () => {
    const view = replay.source.viewAt(replay.store.getState().at, 'all');
    void import('../editor/new-draft.ts').then(({ editMoment }) => editMoment(screen, view));
  });
}
