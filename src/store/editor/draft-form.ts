import type { Problem } from '../../core/formats.ts';
import type { Draft, DraftContent, Scan } from '../../storage/draft-entry.ts';
import { countErrors } from './content.ts';

/** How one kind of draft is edited. Its `Value` is what the fields' paths and the problems' paths lead into. */
export interface DraftForm<Value = unknown> {
  open(content: DraftContent): Value;
  content(value: Value): DraftContent;
  problems(value: Value): readonly Problem[];
  /** Whatever must follow from every edit. */
  afterEdit?(edited: Value, before: Value): Value;
}

export type PlainChecks = Pick<DraftForm<DraftContent>, 'problems' | 'afterEdit'>;

/** For a draft that is edited just as its file holds it. */
export const plainForm = (checks: PlainChecks): DraftForm<DraftContent> => ({
  ...checks,
  open: (content) => content,
  content: (content) => content,
});

export const checkedDraft = (form: DraftForm, content: DraftContent, scan: Scan | null = null): Draft => ({
  content,
  scan,
  errors: countErrors(form.problems(form.open(content))),
});
