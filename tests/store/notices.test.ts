import { beforeEach, expect, test } from 'vitest';
import { dismiss, mended, notify, useNotices } from '../../src/store/notices.ts';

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

const texts = () => useNotices.getState().notices.map(({ text }) => text);

test('good news pushes out no problem and no refusal, and problems do not push out each other', () => {
  for (const text of 'abcd') notify({ tone: 'problem', text });
  notify({ tone: 'refusal', text: 'No.' });
  for (const text of '1234') notify({ tone: 'info', text });
  expect(texts()).toEqual(['a', 'b', 'c', 'd', 'No.', '3', '4']);
});

test('a problem goes when its cause is mended, or when there is later news of it', () => {
  for (const topic of 'abc') notify({ tone: 'problem', topic, text: `${topic} failed` });
  mended('a');
  notify({ tone: 'info', topic: 'b', text: 'b worked' });
  expect(texts()).toEqual(['c failed', 'b worked']);
});
