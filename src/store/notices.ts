import { create } from 'zustand';
import { isRefusal, type Failure } from '../core/result.ts';
import { messageOf } from '../core/text.ts';

export interface Notice {
  readonly id: number;
  readonly text: string;
  /** A `problem` stays until it is dismissed; the others fade. */
  readonly tone: 'info' | 'refusal' | 'problem';
  readonly rule?: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export const useNotices = create<{ notices: readonly Notice[] }>()(() => ({ notices: [] }));

const MOST_SHOWN = 3;
let lastId = 0;

/** A new refusal replaces the last, and the same words show twice only if each has its own action. */
export function notify(notice: Omit<Notice, 'id'>): void {
  const outdated = (old: Notice): boolean =>
    (old.text === notice.text && !old.action) || (old.tone === 'refusal' && notice.tone === 'refusal');
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((old) => !outdated(old)), { ...notice, id: ++lastId }].slice(-MOST_SHOWN),
  }));
}

export function dismiss(matches: (notice: Notice) => boolean): void {
  const { notices } = useNotices.getState();
  if (notices.some(matches)) useNotices.setState({ notices: notices.filter((notice) => !matches(notice)) });
}

export function reportFault(fault: unknown): void {
  notify({
    tone: 'problem',
    text: `Something went wrong on this screen, and your game is kept. ${messageOf(fault)}`,
  });
}

/** Says why the rules, or the state of play, do not allow something. */
export function tellRefusal(failure: Failure, action?: Notice['action']): void {
  const [text, rule] = isRefusal(failure) ? [failure.reason, failure.rule] : [failure.message];
  notify({ tone: 'refusal', text, rule, action });
}

export const dismissRefusals = (): void => dismiss(({ tone }) => tone === 'refusal');
