import type { ReactNode } from 'react';
import { capital, quoted } from '../../../../../core/text.ts';
import { parseHex } from '../../../../../hex/coords.ts';
import { setAt } from '../../../../../store/editor/paths.ts';
import { notify } from '../../../../../store/notices.ts';
import { EntryInput, NumberInput, Select } from '../../../../../ui/editor/fields/inputs.tsx';
import type { Options } from '../../../../../ui/editor/fields/options.ts';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { greyed } from '../../../../../ui/kit/greyed.ts';
import { Icon, IconButton } from '../../../../../ui/kit/Icon.tsx';
import { WORKSHOP_FIELDS } from '../../../content/design-fields.ts';
import { ACTION_MENU, CONDITION_MENU } from '../../../content/program-menus.ts';
import { PICK_WORDS } from '../../../content/program-words.ts';
import {
  ACTION_PHASES,
  PICKS,
  TARGET_KINDS,
  type Action,
  type Condition,
  type ProgramLine,
} from '../../../rules/design/program.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { Field } from '../forms/fields.tsx';
import '../../../../../ui/editor/fields/fields.css';
import '../forms/forms.css';
import './program.css';

/** `typed` marks a change that arrives a letter at a time. */
export type Change<T> = (value: T, typed?: boolean) => void;

const menuOf = <K extends string>(menu: Readonly<Record<K, { readonly label: string }>>): Options<K> =>
  (Object.keys(menu) as K[]).map((kind) => [kind, menu[kind].label]);

const CONDITIONS = menuOf<Condition['kind']>(CONDITION_MENU);
const ACTIONS = menuOf<Action['kind']>(ACTION_MENU);
const TARGETS = TARGET_KINDS.map((kind) => [kind, capital(kind)] as const);
const PICK_OPTIONS = PICKS.map((pick) => [pick, capital(PICK_WORDS[pick])] as const);
const NUMBERS = { distance: 'Inches', hits: 'Times', turn: 'Turn' } as const;

const readHex = (text: string): string | undefined =>
  text.trim() ? (parseHex(text.trim()) ?? undefined) : '';

/** Whatever else a condition or an action asks for. */
function Details<T extends Condition | Action>({
  value,
  onChange,
}: {
  value: T;
  onChange: Change<T>;
}): ReactNode {
  const set = (key: string, next: unknown, typed?: boolean): void =>
    onChange(setAt(value, [key], next), typed);
  const clause: Condition | Action = value;
  return (
    <>
      {'pick' in clause && (
        <Field label="Which one">
          <Select value={clause.pick} options={PICK_OPTIONS} onChange={(pick) => set('pick', pick)} />
        </Field>
      )}
      {'target' in clause && (
        <Field label="Kind of enemy">
          <Select value={clause.target} options={TARGETS} onChange={(target) => set('target', target)} />
        </Field>
      )}
      {(clause.kind === 'nearHex' || clause.kind === 'guard') && (
        <Field label="Hex">
          <EntryInput
            data-path="hex"
            value={clause.hex ?? ''}
            placeholder="My start"
            read={readHex}
            onChange={(hex) => set('hex', hex || undefined, true)}
            onEnter={(text) =>
              notify({ tone: 'refusal', text: `${quoted(text)} is not a hex number, such as 0412.` })
            }
          />
        </Field>
      )}
      {Object.entries(NUMBERS).map(
        ([key, label]) =>
          key in clause && (
            <Field key={key} label={label}>
              <NumberInput
                data-path={key}
                strict
                range={WORKSHOP_FIELDS.rangeOf(['brains', 0, 'program', 0, 'when', 0, key])}
                value={clause[key as keyof typeof clause] as unknown as number}
                onChange={(number) => set(key, number, true)}
              />
            </Field>
          ),
      )}
    </>
  );
}

/** Another kind of clause keeps the enemy that the last one named. */
function withSameEnemy<T extends Condition | Action>(fresh: T, last: T): T {
  const kept = Object.entries(last).filter(([key]) => key in fresh && (key === 'pick' || key === 'target'));
  return { ...fresh, ...Object.fromEntries(kept) };
}

interface ActionProps {
  readonly label: string;
  readonly action: Action;
  readonly canMove: boolean;
  readonly onChange: Change<Action>;
}

/** The menus that build one action. */
export function ActionFields({ label, action, canMove, onChange }: ActionProps): ReactNode {
  return (
    <div className="design-fields" role="group" aria-label="Action">
      <Field label={label} wide>
        <Select
          value={action.kind}
          options={ACTIONS.filter(
            ([kind]) => canMove || kind === action.kind || ACTION_PHASES[kind] === 'combat',
          )}
          onChange={(kind) => onChange(withSameEnemy<Action>(ACTION_MENU[kind].fresh, action))}
        />
      </Field>
      <Details value={action} onChange={onChange} />
    </div>
  );
}

interface Props {
  readonly line: ProgramLine;
  readonly canMove: boolean;
  readonly onChange: Change<ProgramLine>;
}

/** The menus that build one line. */
export function LineFields({ line, canMove, onChange }: Props): ReactNode {
  const { when, action } = line;
  const setCondition = (n: number, next: Condition | undefined, typed?: boolean): void =>
    onChange(setAt(line, ['when', n], next), typed);
  const setAction: Change<Action> = (next, typed) => onChange({ when, action: next }, typed);
  const full = when.length >= LIMITS.conditions;
  return (
    <div className="program-fields">
      {when.map((condition, n) => (
        <div key={n} className="design-fields" role="group" aria-label={`Condition ${n + 1}`}>
          <Field label={n === 0 ? 'If' : 'And'} wide>
            <Select
              value={condition.kind}
              options={CONDITIONS}
              onChange={(kind) =>
                setCondition(n, withSameEnemy<Condition>(CONDITION_MENU[kind].fresh, condition))
              }
            />
          </Field>
          <Details value={condition} onChange={(next, typed) => setCondition(n, next, typed)} />
          <Check
            checked={!!condition.not}
            onChange={(not) => setCondition(n, setAt(condition, ['not'], not || undefined))}
          >
            The opposite
          </Check>
          <IconButton
            icon="close"
            className="quiet"
            label={`Remove condition ${n + 1}`}
            onClick={() => setCondition(n, undefined)}
          />
        </div>
      ))}
      <div className="row">
        <button
          className="quiet"
          {...greyed(full && `A line takes at most ${LIMITS.conditions} conditions.`)}
          onClick={() => full || setCondition(when.length, CONDITION_MENU.enemyWithin.fresh)}
        >
          <Icon name="plus" /> Add a condition
        </button>
      </div>
      <ActionFields
        label={when.length > 0 ? 'Then' : 'Always'}
        action={action}
        canMove={canMove}
        onChange={setAction}
      />
    </div>
  );
}
