import { beforeEach, expect, test } from 'vitest';
import { dismiss, notify, useNotices } from '../../src/store/notices.ts';

beforeEach(() => dismiss(() => true));

test('the same words do not show twice', () => {
  notify({ tone: 'info', text: 'Done.' });
  notify({ tone: 'info', text: 'Done.' });
  expect(useNotices.getState().notices).toHaveLength(1);
});

test('deleting two things of one name leaves an Undo for each', () => {
  const restored = [];
  for (const key of ['first', 'second'])
    notify({
      tone: 'info',
      text: 'Deleted “My map”.',
      action: { label: 'Undo', run: () => restored.push(key) },
    });
  for (const { action } of useNotices.getState().notices) action.run();
  expect(restored).toEqual(['first', 'second']);
});
