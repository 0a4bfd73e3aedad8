import type { ReactNode } from 'react';
import { sameData } from '../../../../core/same-data.ts';
import { isolated } from '../../../../core/text.ts';
import { percent } from '../../../../ui/editor/balance/RateBar.tsx';
import { RefusableButton } from '../../../../ui/kit/RefusableButton.tsx';
import { entrantRate, FIGHTS, isVictory } from '../../ai/simulate/arena.ts';
import { LADDER } from '../../content/arena/ladder.ts';
import type { Army } from '../../rules/design/army.ts';
import { nameOf } from '../workshop/wording.ts';
import { keepRun, useBeaten, type Run } from './progress.ts';
import { Results, scoreText } from './Results.tsx';
import { useRunner } from './use-run.ts';

interface Props {
  readonly entrant: Army;
  readonly opponent: Army;
  readonly opponentId: string;
  /** Why they may not fight. */
  readonly bar: string | undefined;
  readonly runs: readonly Run[];
  readonly onWatch: () => void;
  readonly onChoose: (opponent: string) => void;
}

const rateText = ({ tally }: Run): string => percent(entrantRate(tally).rate);

/** Starts the fights, and says how they went. Give it the opponent as its key, so that a run ends when that changes. */
export function FightPanel({
  entrant,
  opponent,
  opponentId,
  bar,
  runs,
  onWatch,
  onChoose,
}: Props): ReactNode {
  const rung = LADDER.findIndex(({ id }) => id === opponentId);
  const runner = useRunner((run) => {
    keepRun(opponentId, run);
    if (rung >= 0 && isVictory(run.tally)) useBeaten.setState({ [opponentId]: { finished: true } });
  });
  const refusal = bar === undefined ? null : { code: 'barred', message: bar };
  const [last, earlier] = runs;
  const isFresh = last && sameData(last.entrant, entrant) && sameData(last.opponent, opponent);
  const won = !runner.running && isFresh && isVictory(last.tally);
  const next = rung >= 0 ? LADDER[rung + 1] : undefined;

  function verdict(): string {
    if (runner.running) return 'Fighting…';
    if (bar !== undefined) return bar;
    if (!last) return `Win more than you lose in ${FIGHTS} fights to beat ${isolated(nameOf(opponent))}.`;
    if (!isFresh) return 'Something has changed since the last run. Run again to compare.';
    const score = `${scoreText(last.tally)}: ${rateText(last)}${earlier ? `, after ${rateText(earlier)} last time` : ''}`;
    if (!won) return `${score}. See below how each line did, change one, and run again.`;
    return `${score}. You beat ${isolated(nameOf(opponent))}!${rung >= 0 && !next ? ' That was the hardest of them.' : ''}`;
  }
  return (
    <>
      <section className="card arena-fight" aria-label="Fight">
        <div className="row">
          <RefusableButton
            className={runner.running || won ? undefined : 'primary'}
            refusal={runner.running ? null : refusal}
            onClick={() => (runner.running ? runner.cancel() : runner.start({ entrant, opponent }))}
          >
            {runner.running ? 'Cancel' : `Run ${FIGHTS} fights`}
          </RefusableButton>
          <RefusableButton refusal={refusal} onClick={onWatch}>
            Watch one fight
          </RefusableButton>
        </div>
        <p role="status" className={runner.running ? 'visually-hidden' : won ? 'grow good' : 'grow'}>
          {verdict()}
        </p>
        {runner.running && (
          <p className="grow">
            <progress aria-label="Fights run" value={runner.tally?.games ?? 0} max={FIGHTS} />
            {runner.tally ? `${scoreText(runner.tally)} so far` : 'Starting…'}
          </p>
        )}
        {won && next && (
          <button className="primary" onClick={() => onChoose(next.id)}>
            Next: {next.army.name}
          </button>
        )}
      </section>
      {last && (
        <section className="card stack" aria-label="Results">
          <Results runs={runs} />
        </section>
      )}
    </>
  );
}
