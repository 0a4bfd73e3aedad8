import type { GameRecord } from '../../records/record.ts';
import { fileNameFor, writeGame } from '../../records/write.ts';
import { download } from '../kit/download.ts';

export function exportGame(record: GameRecord): void {
  download(fileNameFor(record.name, 'game'), writeGame(record));
}
