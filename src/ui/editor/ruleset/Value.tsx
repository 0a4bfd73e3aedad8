import type { ComponentType, ReactNode } from 'react';
import { valueAt, type ValuePath } from '../../../store/editor/paths.ts';
import { Icon } from '../../kit/Icon.tsx';
import { OriginTag } from '../../kit/RuleLink.tsx';
import { useDraft, useEditedScenario, useGameEditor } from '../editor-context.ts';
import { NumberAt, SelectAt, TextAt, useValue, type Bound } from '../fields/bound.tsx';
import type { Options } from '../fields/options.ts';

export interface ValueProps {
  /** Into the ruleset. */
  at: ValuePath;
  label: string;
  options?: Options<string | null>;
  blank?: string;
  /** For a value that is neither a number, a name nor a choice, such as dice. */
  Control?: ComponentType<Bound & { blank?: string }>;
}

type Plain = string | number | null;

/** One value of the ruleset, with its origin, and the standard value to go back to if it differs. */
export function Value({ at, label, options, blank, Control }: ValueProps): ReactNode {
  const path = ['ruleset', ...at];
  const value = useValue(path) as Plain;
  const draft = useDraft();
  const { parts } = useGameEditor();
  const standard = useEditedScenario((scenario) =>
    parts.standardAt ? parts.standardAt(scenario, path) : valueAt(parts.base, path),
  ) as Plain | undefined;
  const origin = parts.fields.originOf(path)?.origin;
  const standardText = options?.find(([option]) => option === standard)?.[1] ?? String(standard ?? blank);
  const bound = { path, label };
  return (
    <span className="rule-value" data-changed={value !== standard}>
      {/* The button comes before its control, so that Tab from a value just typed goes on to the next value. */}
      {value !== standard && standard !== undefined && (
        <button
          className="quiet rule-reset"
          aria-label={`Reset ${label} to ${standardText}`}
          data-tip={`Reset to the standard: ${standardText}`}
          onClick={({ currentTarget }) => {
            (currentTarget.nextElementSibling as HTMLElement).focus();
            draft.setValue(path, standard);
          }}
        >
          <Icon name="undo" />
          {standardText.length <= 2 && standardText}
        </button>
      )}
      {Control ? (
        <Control {...bound} blank={blank} />
      ) : options ? (
        <SelectAt {...bound} options={options} />
      ) : typeof value === 'string' ? (
        <TextAt {...bound} />
      ) : (
        <NumberAt {...bound} blank={blank} />
      )}
      {origin && <OriginTag origin={origin} />}
      {standard === undefined && <span className="rule-reset small">new</span>}
    </span>
  );
}
