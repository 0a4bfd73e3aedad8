import type { GameRecord } from '../../records/record.ts';
import { download } from '../kit/download.ts';

export function exportGame(record: GameRecord): void {
  download(`${record.name}.json`, JSON.stringify(record));
}
