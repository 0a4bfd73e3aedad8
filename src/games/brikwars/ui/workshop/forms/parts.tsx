import { createContext, Fragment, use, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { sum } from '../../../../../core/sum.ts';
import { startsWith, valueAt, type ValuePath } from '../../../../../store/editor/paths.ts';
import { useDraft, useDraftState } from '../../../../../ui/editor/editor-context.ts';
import { focusValue } from '../../../../../ui/editor/show-problem.ts';
import { greyed } from '../../../../../ui/kit/greyed.ts';
import { Icon, IconButton } from '../../../../../ui/kit/Icon.tsx';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import type { Design } from '../../../rules/design/design.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { standardStats } from '../standard-stats.ts';
import { points } from '../wording.ts';

export interface At {
  /** The way from the open draft to what these fields edit. */
  readonly at: ValuePath;
}

/** Where the design in hand lies: at the root of its own draft, or within an army. */
export const DesignAt = createContext<ValuePath>([]);

export const useCount = (path: ValuePath): number =>
  useDraftState(({ value }) => (valueAt(value, path) as readonly unknown[] | undefined)?.length ?? 0);

/** What the bill charges for one part, with all that is on it. */
function PartCost({ at }: At): ReactNode {
  const root = use(DesignAt);
  const cost = useDraftState(({ value }) => {
    const design = valueAt(value, root) as Design | undefined;
    const bill = design ? standardStats(design).bill : [];
    const lines = bill.filter(({ path }) => startsWith([...root, ...path], at));
    return lines.length > 0 ? sum(lines, (line) => line.value) : null;
  });
  return cost !== null && <span className="muted small part-cost">{points(cost)}</span>;
}

interface SectionProps {
  readonly title: string;
  readonly rule: string;
  /** The part whose cost is shown. */
  readonly at?: ValuePath;
  readonly note?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, rule, at, note, children }: SectionProps): ReactNode {
  return (
    <section className="design-section" aria-label={title}>
      <div className="item-row">
        <h2>{title}</h2>
        <span className="muted small grow">
          <RuleLink rule={rule} />
        </span>
        {at && <PartCost at={at} />}
      </div>
      {note && <p className="muted small">{note}</p>}
      {children}
    </section>
  );
}

interface PartProps extends At {
  readonly name: string;
  /** Buttons beside Remove. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** One thing that can be taken off a design. */
export function Part({ at, name, actions, children }: PartProps): ReactNode {
  const draft = useDraft();
  return (
    <div className="design-part" role="group" aria-label={name}>
      <div className="item-row">
        <h3 className="grow">{name}</h3>
        <PartCost at={at} />
        {actions}
        <IconButton
          icon="close"
          className="quiet"
          label={`Remove ${name}`}
          onClick={() => draft.setValue(at, undefined)}
        />
      </div>
      {children}
    </div>
  );
}

export function PartList({
  at,
  children,
}: At & { children: (at: ValuePath, n: number) => ReactNode }): ReactNode {
  return Array.from({ length: useCount(at) }, (_, n) => (
    <Fragment key={n}>{children([...at, n], n)}</Fragment>
  ));
}

interface AddProps<T> extends At {
  /** Given the design as it is, so that a new part can suit it. */
  readonly fresh: (design: Design) => readonly T[];
  readonly quiet?: boolean;
  readonly children: string;
}

/** Adds to the end of a list, and goes to what it added. */
export function AddPart<T>({ at, fresh, quiet, children }: AddProps<T>): ReactNode {
  const draft = useDraft();
  const root = use(DesignAt);
  const count = useCount(at);
  function add(): void {
    const parts = (valueAt(draft.value, at) ?? []) as readonly T[];
    const added = fresh(valueAt(draft.value, root) as Design);
    flushSync(() => draft.setValue(at, [...parts, ...added].slice(0, LIMITS.parts)));
    focusValue([...at, count]);
  }
  const full = count >= LIMITS.parts;
  return (
    <button
      className={quiet ? 'quiet' : undefined}
      data-path={at.join('.')}
      {...greyed(full && `The most that one list takes is ${LIMITS.parts}.`)}
      onClick={() => full || add()}
    >
      <Icon name="plus" /> {children}
    </button>
  );
}
