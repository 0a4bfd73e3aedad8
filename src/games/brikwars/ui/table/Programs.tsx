import type { ReactNode } from 'react';
import { actionWords, sentenceOf } from '../../content/program-words.ts';
import { brainsOf, programsOf } from '../../rules/crew.ts';
import { linesNow } from '../../rules/preview.ts';
import type { KnownState, Model, Obedience } from '../../rules/state.ts';

const PHASES = ['move', 'combat'] as const;

/** What its Brains have obeyed in their latest turn, and for a phase that is still to come, what they would obey now. */
export function obediencesOf(view: KnownState, model: Model): (Obedience & { readonly done: boolean })[] {
  return PHASES.flatMap((phase) => {
    const done = model.obeying.filter((each) => each.phase === phase);
    return (done.length > 0 ? done : linesNow(view, model.id, phase)).map((each) => ({
      ...each,
      done: done.length > 0,
    }));
  });
}

/** Each Brain's program, with the lines in force picked out. */
export function Programs({ view, model }: { view: KnownState; model: Model }): ReactNode {
  const brains = brainsOf(view, model);
  const inForce = brains.length > 0 ? obediencesOf(view, model) : [];
  return brains.map((brain) => {
    const program = programsOf(view, model)[brain] ?? [];
    return (
      <section key={brain}>
        <h4>{brains.length > 1 ? `Brain ${brain + 1}’s program` : 'Its program'}</h4>
        {model.instruction && (
          <p className="brain-told small">First, as it was told: {actionWords(model.instruction)}.</p>
        )}
        {program.length === 0 && <p className="muted small">It is blank.</p>}
        <ol className="brain-lines small">
          {program.map((line, n) => {
            const obedience = inForce.find((each) => each.brain === brain && each.line === n);
            return (
              <li key={n} aria-current={obedience !== undefined}>
                {sentenceOf(line)} {obedience && <b>{obedience.done ? 'obeyed' : 'holds now'}</b>}
              </li>
            );
          })}
        </ol>
      </section>
    );
  });
}
