import type { Rules, Status } from '../../core/rules.ts';
import { fileNameFor } from '../../files/write.ts';
import { recordText } from '../../match/record-text.ts';
import type { GameRecord } from '../../match/record.ts';
import { tellRefusal } from '../../store/notices.ts';
import type { Session } from '../../store/session.ts';
import { download } from '../kit/download.ts';

export function exportGame(rules: Rules, record: GameRecord): void {
  download(fileNameFor(record.name, 'game'), recordText(rules, record));
}

/** Such as `ann-v-bo.turn-3-cobalt.game.json`. Set-up takes many files, so those are numbered. */
export function turnFileName({ name, entries }: GameRecord, { turn, toAct }: Status): string {
  const when = turn > 0 ? `turn-${turn}` : `set-up-${entries.length}`;
  return fileNameFor(name, 'game').replace(/\.game\.json$/, `.${when}-${toAct ?? 'end'}$&`);
}

/** Saves the game as a file for the other player, and gives the file's name. */
export function sendTurn(rules: Rules, record: GameRecord, status: Status): string {
  const name = turnFileName(record, status);
  download(name, recordText(rules, record));
  return name;
}

/** Does something that needs the whole game, or says why that cannot be had. */
export function withRecord({ match }: Session, task: (record: GameRecord) => unknown): void {
  void match.record().then((record) => (record.ok ? task(record.value) : tellRefusal(record.error)));
}

export const exportSession = (session: Session): void =>
  withRecord(session, (record) => exportGame(session.game.rules, record));
