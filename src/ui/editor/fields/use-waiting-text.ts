import { useDraft, useDraftState } from '../editor-context.ts';

/** Text that waits in a box for its button. It outlasts a change of tab, and a reload. */
export function useWaitingText(box: string): [text: string, setText: (text: string) => void] {
  const draft = useDraft();
  return [useDraftState(({ typed }) => typed[box] ?? ''), (text) => draft.setTyped(box, text)];
}
