import { fileNameFor, writeGame } from '../../files/write.ts';
import type { GameRecord } from '../../match/record.ts';
import { download } from '../kit/download.ts';

export function exportGame(record: GameRecord): void {
  download(fileNameFor(record.name, 'game'), writeGame(record));
}
