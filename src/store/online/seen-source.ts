import { known } from '../../core/known.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Rules } from '../../core/rules.ts';
import { recordSource, type ReplaySource } from '../../match/replay-source.ts';
import type { OnlineMatch } from '../../online/online-match.ts';

/** An online game to replay: the whole record once it is over, and until then only what this viewer has seen. */
export async function seenSource(rules: Rules, match: OnlineMatch): Promise<Result<ReplaySource>> {
  const { details, status, log, view, revision } = match.getSnapshot();
  if (status.outcome) {
    const record = await match.record();
    return record.ok ? ok(recordSource(rules, record.value)) : record;
  }
  const fetched = await match.views();
  if (!fetched.ok) return fetched;
  const now = match.getSnapshot();
  // After an undo meanwhile, the Views no longer go with the log.
  if (now.revision !== revision && now.log[log.length - 1] !== log.at(-1)) return seenSource(rules, match);
  const views = fetched.value.slice(0, log.length);
  return ok({
    details,
    statuses: views.map((each) => rules.status(each)),
    viewers: [view.viewer],
    firstViewer: view.viewer,
    spoils: () => false,
    logFor: () => log,
    viewAt: (at) => known(views[at], 'moment'),
  });
}
