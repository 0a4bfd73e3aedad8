import { describe, expect, test } from 'vitest';
import { Presses } from '../../src/ui/kit/presses.ts';
import { keyName } from '../../src/ui/kit/use-keys.ts';

const [one, other] = [{}, {}];
const click = (time, clicks, more = {}) => ({
  time,
  clicks,
  x: 0,
  y: 0,
  control: one,
  repeats: false,
  ...more,
});
const key = (time, more = {}) => ({
  time,
  key: 'e',
  held: false,
  activates: false,
  control: null,
  repeats: false,
  ...more,
});
const enter = (time, more = {}) => key(time, { key: 'Enter', activates: true, control: one, ...more });
const undo = { repeats: true };

describe('which presses act', () => {
  test.each([
    ['a double click acts once', [click(0, 1), click(150, 2)], [true, false]],
    ['so does a triple click', [click(0, 1), click(150, 2), click(300, 3)], [true, false, false]],
    ['steady clicking is never locked out', [click(0, 1), click(300, 2), click(600, 3)], [true, false, true]],
    ['two separate clicks both act', [click(0, 1), click(50, 1)], [true, true]],
    ['Undo can be double-clicked', [click(0, 1, undo), click(150, 2, undo)], [true, true]],
    [
      'but not an Undo that slid under the pointer',
      [click(0, 1), click(150, 2, { ...undo, control: other })],
      [true, false],
    ],
    ['a double tap acts once', [click(0, null), click(200, null, { x: 12 })], [true, false]],
    ['a slower second tap confirms', [click(0, null), click(350, null)], [true, true]],
    ['a quick tap elsewhere acts', [click(0, null), click(100, null, { x: 60 })], [true, true]],
  ])('%s', (_name, given, acted) => {
    const presses = new Presses();
    expect(given.map((press) => !presses.isPointerEcho(press))).toEqual(acted);
  });

  test.each([
    [
      'a held key acts once',
      [key(0), key(500, { held: true }), key(5000, { held: true })],
      [true, false, false],
    ],
    ['a key held since another screen does nothing', [key(0, { held: true, ...undo })], [false]],
    ['a held Undo repeats', [key(0, undo), key(500, { held: true, ...undo })], [true, true]],
    ['a shortcut can be pressed twice quickly', [key(0), key(100)], [true, true]],
    ['but not through a question', [key(0), '?', key(100), key(400)], [true, false, true]],
    ['a double Enter acts once', [enter(0), enter(100, { control: other })], [true, false]],
    [
      'a held Enter stays on its own Undo',
      [enter(0, undo), enter(500, { held: true, control: other, ...undo })],
      [true, false],
    ],
  ])('%s', (_name, given, acted) => {
    const presses = new Presses();
    expect(
      given.flatMap((press) => (press === '?' ? (presses.noteQuestion(), []) : !presses.isKeyEcho(press))),
    ).toEqual(acted);
  });
});

test.each([
  ['Russian Ctrl+Z', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'mod+z'],
  ['Greek Shift+U', { key: 'Θ', code: 'KeyU', shiftKey: true }, 'shift+u'],
  ['Russian >', { key: 'Ю', code: 'Period', shiftKey: true }, '>'],
  ['an input method', { key: 'Process', code: 'KeyE' }, 'e'],
  ['French A, where a US keyboard has Q', { key: 'a', code: 'KeyQ' }, 'a'],
  ['Turkish dotless i', { key: 'ı', code: 'KeyI' }, 'i'],
  ['a Persian digit', { key: '۴', code: 'Digit4' }, '4'],
  ['Caps Lock', { key: 'E', code: 'KeyE' }, 'e'],
  ['a named key', { key: 'Escape', code: 'Escape' }, 'Escape'],
])('the name of a key: %s', (_name, event, name) => {
  expect(keyName({ shiftKey: false, ...event })).toBe(name);
});
