import { memo, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { AnyScenario } from '../../core/rules.ts';
import type { Log } from '../../match/match.ts';
import { useScreen } from '../screen.ts';
import { LogLines } from './LogLines.tsx';

/** A long game has far too many entries to draw at once. */
const PAGE = 40;

interface StepProps {
  events: Log[number];
  scenario: AnyScenario;
  moment: number;
  when: 'past' | 'now' | 'future';
  onJump?: (moment: number) => void;
}

const Step = memo(function Step({ events, scenario, moment, when, onJump }: StepProps): ReactNode {
  const lines = useScreen().describe(events, scenario);
  if (lines.length === 0) return null;
  return (
    <li className={`log-${when}`} aria-current={onJump && when === 'now' ? 'step' : undefined}>
      <LogLines tabIndex={-1} lines={lines} onChoose={onJump && (() => onJump(moment))} />
    </li>
  );
});

/** The log is one stop for the Tab key, or its many lines would wall off the rest of the screen. */
function walkLines(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll('button')];
  const at = stops.findIndex((stop) => stop === event.target);
  (at < 0 ? stops.at(-1) : stops[at + (event.key === 'ArrowUp' ? -1 : 1)])?.focus();
}

interface Props {
  scenario: AnyScenario;
  log: Log;
  /** In a replay: how many orders have happened, and what to do when a line is chosen. */
  at?: number;
  onJump?: (moment: number) => void;
}

export function LogPanel({ scenario, log, at = log.length - 1, onJump }: Props): ReactNode {
  const orders = log.length - 1;
  const [earlier, setEarlier] = useState(PAGE);
  const [later, setLater] = useState(PAGE / 2);
  const list = useRef<HTMLOListElement>(null);
  const from = Math.max(0, at - earlier);
  const to = Math.min(orders, at + later);
  useLayoutEffect(() => {
    // A new ResizeObserver fires just after the next layout, so scrolling from it forces no layout of its own.
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      const shown = list.current?.querySelectorAll('.log-past, .log-now');
      shown?.item(shown.length - 1)?.scrollIntoView({ block: 'nearest' });
    });
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [at]);
  const moments = Array.from({ length: to - from + 1 }, (_, n) => from + n);
  const whenOf = (moment: number): StepProps['when'] =>
    moment > at ? 'future' : onJump && moment === at ? 'now' : 'past';
  return (
    <div className="stack">
      {orders === 0 && log[0]?.length === 0 && <p className="muted">Nothing has happened yet.</p>}
      {from > 0 && <button onClick={() => setEarlier(earlier * 3)}>Show earlier</button>}
      <ol
        ref={list}
        className="log plain-list"
        aria-label="Log"
        aria-description="The up and down arrows go through its lines."
        tabIndex={0}
        onKeyDown={walkLines}
      >
        {moments.map((moment) => (
          <Step
            key={moment}
            events={log[moment] ?? []}
            scenario={scenario}
            moment={moment}
            when={whenOf(moment)}
            onJump={onJump}
          />
        ))}
      </ol>
      {to < orders && <button onClick={() => setLater(later * 3)}>Show later</button>}
    </div>
  );
}
