import { create } from 'zustand';
import { isRefusal, type Failure } from '../core/result.ts';

export interface Notice {
  readonly id: number;
  readonly text: string;
  /** A `problem` stays until it is dismissed or mended; the others fade. */
  readonly tone: 'info' | 'refusal' | 'problem';
  /** What it is about. A later notice about the same replaces it, and `mended` takes it away. */
  readonly topic?: string;
  readonly rule?: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export const useNotices = create<{ notices: readonly Notice[] }>()(() => ({ notices: [] }));

/** Of the notices that fade. Nothing pushes a problem out. */
const MOST_KEPT = 3;
let lastId = 0;

/** A new refusal replaces the last, and the same words show twice only if each has its own action. */
export function notify(notice: Omit<Notice, 'id'>): void {
  const outdated = (old: Notice): boolean =>
    (old.text === notice.text && !old.action) ||
    (old.tone === 'refusal' && notice.tone === 'refusal') ||
    (old.topic !== undefined && old.topic === notice.topic);
  const notices = [
    ...useNotices.getState().notices.filter((old) => !outdated(old)),
    { ...notice, id: ++lastId },
  ];
  // Good news gives way before a refusal does.
  const fading = ['info', 'refusal'].flatMap((tone) => notices.filter((other) => other.tone === tone));
  const dropped = fading.slice(0, -MOST_KEPT);
  useNotices.setState({ notices: notices.filter((other) => !dropped.includes(other)) });
}

export function dismiss(matches: (notice: Notice) => boolean): void {
  const { notices } = useNotices.getState();
  if (notices.some(matches)) useNotices.setState({ notices: notices.filter((notice) => !matches(notice)) });
}

/** Takes away the notice about something that has now gone right. */
export const mended = (topic: string): void => dismiss((notice) => notice.topic === topic);

/** Says why the rules, or the state of play, do not allow something. */
export function tellRefusal(failure: Failure, action?: Notice['action']): void {
  const [text, rule] = isRefusal(failure) ? [failure.reason, failure.rule] : [failure.message];
  notify({ tone: 'refusal', text, rule, action });
}

export const dismissRefusals = (): void => dismiss(({ tone }) => tone === 'refusal');
