import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { greyed } from '../../../../../ui/kit/greyed.ts';
import { Icon, IconButton } from '../../../../../ui/kit/Icon.tsx';
import { ACTION_MENU, CONDITION_MENU } from '../../../content/program-menus.ts';
import { PHASE_WORDS, sentenceOf } from '../../../content/program-words.ts';
import { PROGRAMS } from '../../../content/programs.ts';
import { ACTION_PHASES, type Program, type ProgramLine } from '../../../rules/design/program.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { LineFields, type Change } from './LineFields.tsx';
import './program.css';

interface Props {
  readonly program: Program;
  readonly onChange: Change<Program>;
  /** Whether the Brain's body could move at all. */
  readonly canMove?: boolean;
  /** Advice on a line, by its place in the program. */
  readonly notesOn?: (line: number) => readonly string[];
  /** More to show below a line. */
  readonly under?: (line: number) => ReactNode;
}

const MOVE: ProgramLine = { when: [], action: ACTION_MENU.approach.fresh };
const FIGHT: ProgramLine = { when: [CONDITION_MENU.enemyInRange.fresh], action: ACTION_MENU.fire.fresh };

const fights = ({ action }: ProgramLine): boolean => ACTION_PHASES[action.kind] === 'combat';

/** A Brain's program as sentences, each of which opens into its menus. It needs no open draft. */
export function ProgramBuilder({ program, onChange, canMove = true, notesOn, under }: Props): ReactNode {
  const [open, setOpen] = useState<number | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const focusIn = (line: number, control: string): void =>
    list.current?.children[line]?.querySelector<HTMLElement>(control)?.focus();

  function add(line: ProgramLine): void {
    flushSync(() => {
      onChange([...program, line]);
      setOpen(program.length);
    });
    focusIn(program.length, 'select');
  }
  function shift(line: ProgramLine, from: number, way: 'up' | 'down'): void {
    const to = from + (way === 'up' ? -1 : 1);
    if (!program[to]) return;
    flushSync(() => {
      onChange(program.toSpliced(from, 1).toSpliced(to, 0, line));
      setOpen(open === from ? to : open === to ? from : open);
    });
    focusIn(to, `[data-way=${way}]`);
  }
  function replace(lines: Program): void {
    onChange(lines);
    setOpen(null);
  }
  const full = program.length >= LIMITS.programLines;
  const addButton = (line: ProgramLine, label: string): ReactNode => (
    <button
      {...greyed(full && `A program has at most ${LIMITS.programLines} lines.`)}
      onClick={() => full || add(line)}
    >
      <Icon name="plus" /> {label}
    </button>
  );
  return (
    <div className="stack">
      {program.length === 0 && <p className="muted">It has no program yet, so it will do nothing.</p>}
      <ol ref={list} className="plain-list program" aria-label="Program">
        {program.map((line, n) => (
          <li key={n} data-phase={ACTION_PHASES[line.action.kind]}>
            <div className="program-line">
              <button
                className="quiet program-sentence"
                aria-expanded={open === n}
                onClick={() => setOpen(open === n ? null : n)}
              >
                <span className="muted small">
                  {n + 1}. {PHASE_WORDS[ACTION_PHASES[line.action.kind]]} ·{' '}
                  <u aria-hidden="true">{open === n ? 'done' : 'change'}</u>
                </span>{' '}
                {sentenceOf(line)}
              </button>
              {(['up', 'down'] as const).map((way) => (
                <IconButton
                  key={way}
                  icon={way}
                  className="quiet"
                  label={`Move line ${n + 1} ${way}`}
                  data-way={way}
                  data-repeats
                  {...greyed(
                    n === (way === 'up' ? 0 : program.length - 1) &&
                      `It is the ${way === 'up' ? 'first' : 'last'} line.`,
                    `Move ${way}`,
                  )}
                  onClick={() => shift(line, n, way)}
                />
              ))}
              <IconButton
                icon="close"
                className="quiet"
                label={`Erase line ${n + 1}`}
                onClick={() => replace(program.toSpliced(n, 1))}
              />
            </div>
            {notesOn?.(n).map((note) => (
              <p key={note} className="small program-note">
                {note}
              </p>
            ))}
            {under?.(n)}
            {open === n && (
              <LineFields
                line={line}
                canMove={canMove}
                onChange={(next, typed) => onChange(program.with(n, next), typed)}
              />
            )}
          </li>
        ))}
      </ol>
      <div className="row">
        {canMove && addButton(MOVE, 'Add a movement line')}
        {addButton(FIGHT, 'Add a combat line')}
      </div>
      <details className="editor-fold" open={program.length === 0}>
        <summary>
          <Icon name="next" />{' '}
          {program.length === 0 ? 'Or start from one of these' : 'Replace it with one of these'}
        </summary>
        <div className="program-samples">
          {Object.values(PROGRAMS)
            .filter(({ lines }) => canMove || lines.some(fights))
            .map(({ name, about, lines }) => (
              <button key={name} onClick={() => replace(canMove ? lines : lines.filter(fights))}>
                <b>{name}</b> <span className="muted small">{about}</span>
              </button>
            ))}
        </div>
      </details>
    </div>
  );
}
