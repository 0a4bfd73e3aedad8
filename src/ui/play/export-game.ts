import type { Rules } from '../../core/rules.ts';
import { fileNameFor } from '../../files/write.ts';
import { recordText } from '../../match/record-text.ts';
import type { GameRecord } from '../../match/record.ts';
import { tellRefusal } from '../../store/notices.ts';
import { Session } from '../../store/session.ts';
import { download } from '../kit/download.ts';

export function exportGame(rules: Rules, record: GameRecord): void {
  download(fileNameFor(record.name, 'game'), recordText(rules, record));
}

/** Does something that needs the whole game, or says why that cannot be had. */
export function withRecord({ match }: Session, task: (record: GameRecord) => unknown): void {
  void match.record().then((record) => (record.ok ? task(record.value) : tellRefusal(record.error)));
}

export const exportSession = (session: Session): void =>
  withRecord(session, (record) => exportGame(session.game.rules, record));
