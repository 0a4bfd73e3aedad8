import type { ReactNode } from 'react';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { IconButton } from '../../../../../ui/kit/Icon.tsx';
import { jobRequests } from '../../../rules/factory/jobs.ts';
import type { QueuedJob } from '../../../rules/notes.ts';
import type { Complex } from '../../../rules/pieces.ts';
import { missilesText } from '../../table/phrases.ts';
import type { ActingScope } from '../scope.ts';
import { showPlans } from '../selection.ts';
import { changeNotes, ownNotes, showsPlans } from './plans.ts';

function queuedText(job: QueuedJob): string {
  if (job.kind === 'process') return 'Process whatever is in the bay';
  return job.kind === 'build' ? `Build a ${job.type}` : `Make ${missilesText(job.missiles)}`;
}

const chipText = (job: QueuedJob): string =>
  job.kind === 'build' ? job.type : job.kind === 'process' ? 'Process' : 'Missiles';

/** The jobs that a complex takes up, in order, when standing orders are carried out. */
export function JobQueue({ scope, complex }: { scope: ActingScope; complex: Complex }): ReactNode {
  if (!showsPlans(scope)) return <button onClick={() => showPlans(scope.session)}>Show the job queue</button>;
  const notes = ownNotes(scope);
  const queue = notes.queues[complex.id] ?? [];
  const setQueue = (jobs: readonly QueuedJob[]): void =>
    changeNotes(scope.session, { ...notes, queues: { ...notes.queues, [complex.id]: jobs } });
  const repeats = queue.some((job) => job.kind === 'build' && job.repeat);
  const repeating = (jobs: readonly QueuedJob[], repeat: boolean): QueuedJob[] =>
    jobs.map((job) =>
      job.kind === 'build' ? { kind: 'build', type: job.type, ...(repeat && { repeat }) } : job,
    );
  const processing: QueuedJob[] = queue.some(({ kind }) => kind === 'process') ? [] : [{ kind: 'process' }];
  const choices = [
    ...processing,
    ...jobRequests(scope.actingView, complex).filter((job) => job.kind !== 'process'),
  ];
  return (
    <div role="group" aria-label="Job queue">
      <h4>Queue, worked with your standing orders</h4>
      <ol className="items plain-list">
        {queue.map((job, n) => (
          <li key={n}>
            <span className="grow">
              <WithGlossary quiet>{`${n + 1}. ${queuedText(job)}`}</WithGlossary>
            </span>
            {n > 0 && (
              <IconButton
                icon="up"
                label={`Do job ${n + 1} sooner`}
                className="quiet"
                onClick={() => setQueue(queue.toSpliced(n, 1).toSpliced(n - 1, 0, job))}
              />
            )}
            <IconButton
              icon="close"
              label={`Take job ${n + 1} out of the queue`}
              className="quiet"
              onClick={() => setQueue(queue.toSpliced(n, 1))}
            />
          </li>
        ))}
      </ol>
      <div className="row compact">
        {choices.map((job) => (
          <button
            key={chipText(job)}
            aria-label={`Queue: ${queuedText(job)}`}
            data-tip={queuedText(job)}
            onClick={() => setQueue(repeating([...queue, job], repeats))}
          >
            + {chipText(job)}
          </button>
        ))}
      </div>
      {queue.some(({ kind }) => kind === 'build') && (
        <Check checked={repeats} onChange={() => setQueue(repeating(queue, !repeats))}>
          Build these again and again
        </Check>
      )}
    </div>
  );
}
