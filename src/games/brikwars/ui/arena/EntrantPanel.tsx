import { useEffect, useRef, type ReactNode } from 'react';
import type { OpenDraft } from '../../../../store/editor/open-draft.ts';
import { useApp } from '../../../../ui/app-context.ts';
import { addDraft } from '../../../../ui/editor/new-draft.ts';
import { greyed } from '../../../../ui/kit/greyed.ts';
import { IconButton } from '../../../../ui/kit/Icon.tsx';
import { PATHS } from '../../../../ui/paths.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import { BRIKWARS } from '../../game.ts';
import { armyStatsOf } from '../../rules/design/army-stats.ts';
import type { Army } from '../../rules/design/army.ts';
import type { DesignProblem } from '../../rules/design/problem.ts';
import { faultOf, freeName, points } from '../workshop/wording.ts';
import { BrainReport } from './BrainReport.tsx';
import type { Fighter } from './fighters.ts';
import { FighterSelect } from './FighterSelect.tsx';
import { Lineup } from './Lineup.tsx';
import type { Run } from './progress.ts';

export function EntryProblems({ problems }: { problems: readonly DesignProblem[] }): ReactNode {
  if (problems.length === 0) return null;
  const isBarred = problems.some(({ severity }) => severity === 'error');
  return (
    <div className="arena-problems">
      <b className={isBarred ? 'bad' : undefined}>{isBarred ? 'It may not enter' : 'It may enter, but'}</b>
      <ul>
        {problems.slice(0, 8).map((problem, n) => (
          <li key={n}>
            {faultOf(problem)} <b>{problem.mend}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  readonly fighter: Fighter;
  readonly own: readonly Fighter[];
  /** What it fields in this fight. */
  readonly army: Army;
  readonly problems: readonly DesignProblem[];
  readonly draft: OpenDraft | undefined;
  readonly run: Run | undefined;
  readonly onChoose: (id: string) => void;
  readonly onCopy: (fighter: Fighter) => void;
}

/** The player's side: who enters, and the programs to change. */
export function EntrantPanel({
  fighter,
  own,
  army,
  problems,
  draft,
  run,
  onChoose,
  onCopy,
}: Props): ReactNode {
  const app = useApp();
  const { content, isOwn } = fighter;
  const isArmy = content.format === 'brikwars/army';
  const name = freeName(
    content.name,
    own.map((each) => each.content),
  );
  const panel = useRef<HTMLElement>(null);
  const copying = useRef(false);
  async function copy(): Promise<void> {
    if (copying.current) return;
    copying.current = true;
    onCopy({ id: await addDraft(app, { ...content, name }), content: { ...content, name }, isOwn: true });
  }
  // The button that made the copy is gone, so the focus goes to its first line.
  useEffect(() => {
    if (!draft || !copying.current) return;
    copying.current = false;
    panel.current?.querySelector<HTMLElement>('.program-sentence')?.focus();
  }, [draft]);
  return (
    <section ref={panel} className="card stack" aria-label="Your side" data-side="rust">
      <h2 className="side-text">Your side</h2>
      <FighterSelect label="Fight with" own={own} chosen={fighter} onChoose={onChoose} />
      <p className="small muted">
        {armyStatsOf(army, STANDARD_RULESET).cost} of {points(army.limit)}.
        {!isArmy && ' A single design enters with as many copies as fit.'}
      </p>
      {!isOwn && <p>{content.about}</p>}
      <EntryProblems problems={problems} />
      <Lineup army={army}>
        {(brain, machine, n) => {
          const path = [...(isArmy ? ['machines', machine, 'design'] : []), 'brains', n, 'program'];
          return (
            <BrainReport
              brain={brain}
              at={[machine, n]}
              run={run}
              onChange={
                draft &&
                ((program, typed) => (typed ? draft.typeValue(path, program) : draft.setValue(path, program)))
              }
            />
          );
        }}
      </Lineup>
      <div className="row">
        {isOwn ? (
          <a className="button" href={PATHS.editor(fighter.id)}>
            Open it in the workshop
          </a>
        ) : (
          <button data-tip="It becomes a copy of your own" onClick={() => void copy()}>
            Change its program
          </button>
        )}
        <a className="button" href={PATHS.designer(BRIKWARS.id)}>
          Design another
        </a>
        {draft && (
          <>
            <span className="grow" />
            <span className="muted small" data-testid="save-state">
              {draft.state.saveFailure
                ? 'Not saved: storage is ' + draft.state.saveFailure
                : draft.state.saveState === 'saved'
                  ? 'Saved'
                  : 'Saving…'}
            </span>
            <IconButton
              icon="undo"
              label="Undo"
              data-repeats
              {...greyed(draft.state.past.length === 0 && 'Nothing to undo yet.', 'Undo')}
              onClick={() => draft.undo()}
            />
          </>
        )}
      </div>
    </section>
  );
}
