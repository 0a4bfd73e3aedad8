import type { Catalog } from '../../core/catalog.ts';
import { ok, type Result } from '../../core/result.ts';
import { count } from '../../core/text.ts';
import { makeBackup } from '../../storage/backup/make-backup.ts';
import { restoreBackup } from '../../storage/backup/restore-backup.ts';
import { notify } from '../../store/notices.ts';
import { allSeats } from '../../store/online/seats.ts';
import { download } from '../kit/download.ts';

const TOPIC = 'backup';
const MOST_FAILURES = 3;

const holding = (games: number, seats: number, drafts: number): string =>
  `${count(games, 'game')}, ${seats > 0 ? `${count(seats, 'private seat')} in online games, ` : ''}${count(drafts, 'piece')} of editor work, and your settings and lessons`;

export async function downloadBackup(catalog: Catalog): Promise<void> {
  const { bytes, games, drafts, damaged, blocked } = await makeBackup(catalog);
  // The Swedish form of a local date is the one that sorts. Safari would unpack a file named .zip.
  const name = `salvage-wars-${new Date().toLocaleDateString('sv')}.backup`;
  download(name, new Blob([bytes], { type: 'application/octet-stream' }));
  const gaps = [
    blocked && 'The browser’s storage is blocked, so it holds only what this tab does.',
    damaged > 0 && `It will not restore ${count(damaged, 'damaged item')}.`,
  ].filter(Boolean);
  const text = [`${name} holds ${holding(games, allSeats().length, drafts)}.`, ...gaps].join(' ');
  notify({ tone: gaps.length > 0 ? 'problem' : 'info', topic: TOPIC, text });
}

/** Resolves to what could not be restored. */
export async function restoreFrom(catalog: Catalog, file: File): Promise<Result<readonly string[]>> {
  const seats = allSeats().length;
  const report = await restoreBackup(catalog, file);
  if (!report.ok) return report;
  const { games, drafts, failures } = report.value;
  const present = games.present + drafts.present;
  const text = [
    `Restored ${holding(games.restored, allSeats().length - seats, drafts.restored)}.`,
    present > 0 && `You had ${present} already.`,
    drafts.newer > 0 &&
      `You have a newer version of ${count(drafts.newer, 'piece')}; the backup’s is under Recently deleted in the editor.`,
  ];
  notify({ tone: 'info', topic: TOPIC, text: text.filter(Boolean).join(' ') });
  const more = failures.length - MOST_FAILURES;
  return ok(
    more > 0 ? [`${count(more, 'other problem')}, and these:`, ...failures.slice(-MOST_FAILURES)] : failures,
  );
}
