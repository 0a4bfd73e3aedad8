import type { ReactNode } from 'react';
import { sameData } from '../../../../core/same-data.ts';
import { sum } from '../../../../core/sum.ts';
import { timesObeyed } from '../../ai/simulate/arena.ts';
import type { Brain } from '../../rules/design/design.ts';
import { ACTION_PHASES, type Program, type ProgramPhase } from '../../rules/design/program.ts';
import type { Change } from '../workshop/program/LineFields.tsx';
import { ProgramBuilder } from '../workshop/program/ProgramBuilder.tsx';
import { Sentences } from './Lineup.tsx';
import type { Run } from './progress.ts';
import { percent } from '../../../../ui/editor/balance/RateBar.tsx';

interface Props {
  readonly brain: Brain;
  /** Its machine's place in the army, and its own in the machine. */
  readonly at: readonly [machine: number, brain: number];
  /** The last run of this entrant. */
  readonly run: Run | undefined;
  /** Without it, the program can only be read. */
  readonly onChange: Change<Program> | undefined;
}

const DEEDS: Readonly<Record<ProgramPhase, readonly [turns: string, idle: string, unled: string]>> = {
  move: ['moves', 'it stayed put', 'it stands still'],
  combat: ['chances to attack', 'it had no such enemy in range, arc and sight', 'it holds its fire'],
};

/** A program, with how much use each line had in the last run. */
export function BrainReport({ brain, at: [machine, n], run, onChange }: Props): ReactNode {
  const program = brain.program ?? [];
  const design = run?.entrant.machines[machine]?.design;
  const ran = (design && design.kind !== 'vehicle' && design.brains?.[n]?.program) || [];
  const times = (line: number | ProgramPhase): ReturnType<typeof timesObeyed> =>
    run ? timesObeyed(run.entrant, run.tally, machine, n, line) : { obeyed: 0, idle: 0 };
  const total = (phase: ProgramPhase): number =>
    times(phase).obeyed +
    sum([...ran.entries()], ([line, { action }]) =>
      ACTION_PHASES[action.kind] === phase ? times(line).obeyed : 0,
    );

  const alwaysHolds = (phase: ProgramPhase): boolean =>
    ran.some(({ when, action }) => when.length === 0 && ACTION_PHASES[action.kind] === phase);

  function under(line: number): ReactNode {
    const now = program[line];
    if (!run || !now) return null;
    const then = sameData(ran[line], now) ? line : ran.findIndex((each) => sameData(each, now));
    if (then < 0) return <p className="small muted arena-count">Changed since the last run.</p>;
    const { obeyed, idle } = times(then);
    if (obeyed === 0)
      return (
        <p className="small bad arena-count">Never obeyed: it never held, or an earlier line came first.</p>
      );
    const phase = ACTION_PHASES[now.action.kind];
    const [turns, inVain] = DEEDS[phase];
    const isMeant = now.action.kind === 'stay' || now.action.kind === 'holdFire';
    return (
      <p className={`small arena-count${!isMeant && phase === 'combat' && idle === obeyed ? ' bad' : ''}`}>
        <meter value={obeyed} max={total(phase)} aria-hidden="true" /> Obeyed in{' '}
        {percent(obeyed / total(phase))} of its {turns}.
        {!isMeant && idle >= obeyed / 10 && ` In ${percent(idle / obeyed)} of those, ${inVain}.`}
      </p>
    );
  }
  return (
    <>
      {onChange ? (
        <ProgramBuilder program={program} canMove={brain.drives === true} under={under} onChange={onChange} />
      ) : (
        <Sentences program={program} under={under} />
      )}
      {(['move', 'combat'] as const).map(
        (phase) =>
          times(phase).obeyed > total(phase) / 100 && (
            <p key={phase} className="small muted">
              It obeyed no line in {percent(times(phase).obeyed / total(phase))} of its {DEEDS[phase][0]}:{' '}
              {alwaysHolds(phase)
                ? 'a hit had made it swear a vendetta'
                : `where none holds, ${DEEDS[phase][2]}`}
              .
            </p>
          ),
      )}
    </>
  );
}
