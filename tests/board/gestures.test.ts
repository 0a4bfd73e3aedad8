import { expect, test } from 'vitest';
import { Gestures } from '../../src/board/gestures.ts';

/** Each step is `what pointer x`. Pointers are `mouse`, `right` (its other button), and fingers `1` and `2`. */
function heard(steps, { editing = false } = {}) {
  const lines = [];
  const gestures = new Gestures({
    tap: ({ x }) => lines.push(`tap ${x}`),
    hover: ({ x }) => lines.push(`hover ${x}`),
    stroke: (stage, { x }) => editing && lines.push(`${stage} ${x}`) > 0,
    pan: (x) => lines.push(`pan ${x}`),
    zoom: (factor) => lines.push(`zoom ${factor.toFixed(2)}`),
  });
  for (const step of steps.split(', ')) {
    const [what, pointer, x] = step.split(' ');
    const id = Number(pointer) || 0;
    const contact = { id, x: Number(x), y: 0, touch: id > 0, primary: pointer !== 'right' };
    if (what === 'wheel' || what === 'pinch')
      gestures.wheel(contact, { x: 0, y: contact.x }, what === 'pinch');
    else gestures[what](contact);
  }
  return lines.join(', ');
}

test.each([
  ['a shaky click taps', 'down mouse 10, move mouse 13, up mouse 13', 'tap 10'],
  ['a free mouse hovers', 'move mouse 10', 'hover 10'],
  [
    'a drag that comes back does not tap',
    'down mouse 10, move mouse 40, move mouse 10, up mouse 10',
    'pan 30, pan -30',
  ],
  ['the right button does not tap', 'down right 10, up right 10', ''],
  [
    'a pinch zooms and does not tap',
    'down 1 0, down 2 100, move 2 200, up 2 200, up 1 0',
    'pan 50, zoom 2.00',
  ],
  ['two still fingers do not tap', 'down 1 0, down 2 100, up 1 0, up 2 100', ''],
  ['a tap after a pinch counts', 'down 1 0, down 2 9, up 1 0, up 2 9, down 1 5, up 1 5', 'tap 5'],
  ['a cancelled touch does not tap', 'down 1 0, cancel 1 0, up 1 0', ''],
  ['a trackpad glides', 'wheel mouse -5', 'zoom 1.01'],
  ['a wild wheel or pinch is held back', 'wheel mouse -900, pinch mouse 900', 'zoom 1.28, zoom 0.78'],
])('%s', (_, steps, expected) => expect(heard(steps)).toBe(expected));

test.each([
  ['a claimed drag paints', 'down mouse 0, move mouse 30, up mouse 30', 'start 0, move 30, end 30'],
  ['a finger paints with a tap', 'down 1 4, up 1 4', 'start 4, end 4'],
  ['a finger paints from where it landed', 'down 1 4, move 1 40, up 1 40', 'start 4, move 40, end 40'],
  ['the right button still pans', 'down right 0, move right 30, up right 30', 'pan 30'],
  ['two fingers paint nothing', 'down 1 0, down 2 50, move 2 100, up 1 0, up 2 100', 'pan 25, zoom 2.00'],
  [
    'a second finger ends the stroke',
    'down 1 0, move 1 20, down 2 50, up 1 20, up 2 50',
    'start 0, move 20, end 20',
  ],
])('in an editor, %s', (_, steps, expected) => expect(heard(steps, { editing: true })).toBe(expected));
