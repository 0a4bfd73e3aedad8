import { expect, test, vi } from 'vitest';
import { say } from '../../src/art/animation/flourishes.ts';
import { Script } from '../../src/art/animation/script.ts';
import { durationOf, poseAt } from '../../src/board/animation.ts';
import { Camera } from '../../src/board/camera.ts';
import { pieceFigures } from '../../src/board/figures.ts';
import { Playback } from '../../src/board/playback.ts';
import { slotsOf } from '../../src/board/slots.ts';
import { animationFor } from '../../src/games/salvage-wars/art/animation/animation-for.ts';
import { piecesOf } from '../../src/games/salvage-wars/art/pieces.ts';
import { STANDARD_SCENARIOS } from '../../src/games/salvage-wars/content/scenarios.ts';
import { newComplex, newUnit } from '../../src/games/salvage-wars/rules/pieces.ts';
import { hexAt } from '../../src/hex/layout.ts';
import { soundsFor } from '../../src/games/salvage-wars/ui/table/sounds.ts';
import { fewSounds } from '../../src/ui/map/sounds.ts';
import { randomGame } from '../support/random-game.ts';

const sb = { id: 'sb', side: 'rust', type: 'SB' };
const bb = { id: 'bb', side: 'cobalt', type: 'BB' };
const wreck = { kind: 'wreck', id: 'wreck', type: 'SB', side: 'rust' };
const table = (...units) => ({
  scenario: STANDARD_SCENARIOS.basic,
  units,
  complexes: [],
  sites: {},
  debris: [],
  missiles: [],
});

const actorOf = ({ actors }, key) => actors.find((actor) => actor.picture.key.startsWith(key));
const trailOf = (actor) => [...new Set(actor.frames.map(hexAt))];

const KILL = [
  {
    type: 'Attacked',
    side: 'cobalt',
    by: 'boppers',
    attackers: [{ ...bb, hex: '1111' }],
    target: { ...sb, hex: '1010' },
    roll: 5,
    result: 'DE',
  },
  { type: 'Destroyed', unit: sb, hex: '1010', bay: null, cause: 'combat', wreck, rp: 0 },
];

test('a move follows its path with the wreck behind, and hands over to the scene’s counter', () => {
  const moved = { type: 'Moved', unit: sb, from: '1010', path: ['1111', '1112'] };
  const animation = animationFor([moved], table({ ...newUnit(sb, '1010'), tow: wreck }));
  const mover = actorOf(animation, 'unit rust SB');
  expect(trailOf(mover)).toEqual(['1010', '1111', '1112']);
  expect(mover.frames.at(-1)).toMatchObject({ restsAs: 'sb', at: animation.hidden.get('sb') });
  const towed = poseAt(actorOf(animation, 'wreck'), animation.hidden.get('sb'), () => undefined);
  expect(hexAt(towed)).toBe('1111');
});

test('a doomed unit stands, and its wreck stays hidden, until the die has been shown', () => {
  const animation = animationFor(KILL, table(newUnit(sb, '1010'), newUnit(bb, '1111')));
  const shown = actorOf(animation, 'caption 5 Destroyed').frames[0].at;
  const pose = (key) => poseAt(actorOf(animation, key), shown + 200, () => undefined);
  expect(pose('unit rust SB')).toMatchObject({ alpha: 1 });
  expect(pose('wreck')).toBeNull();
  expect(animation.hidden.get('wreck')).toBeGreaterThan(shown + 200);
  expect(durationOf(animation)).toBeLessThan(1600);
});

test('an attack sounds its shot and then its blast, once however many there are', () => {
  expect(fewSounds(soundsFor([...KILL, { type: 'PhaseBegan' }, ...KILL]))).toEqual(['shot', 'blast']);
});

test('until its die lands, an attack looks the same whatever comes of it', () => {
  vi.useFakeTimers();
  const bcpc = newComplex('rust-bcpc', 'inferior', '1011', 'rust');
  const [victim, friend, enemy] = [
    newUnit(sb, '1010'),
    newUnit({ ...sb, id: 'friend' }, '1010'),
    newUnit(bb, '1111'),
  ];
  const before = { ...table(victim, friend, enemy), complexes: [bcpc] };
  const storm = { ...KILL[0], target: { id: bcpc.id, type: 'complex', hex: '1011' } };
  function sight(events, changes) {
    const animation = animationFor(events, before);
    const playback = new Playback(animation, 1, () => {});
    const pieces = piecesOf({ ...before, ...changes });
    vi.advanceTimersByTime(actorOf(animation, 'caption').frames[0].at - 1);
    const figures = [
      ...pieceFigures(slotsOf(playback.resting(pieces))),
      ...playback.figures(slotsOf(pieces), new Camera()),
    ];
    expect(animation.toldAt).toBeGreaterThan(actorOf(animation, 'caption').frames[0].at);
    return figures.map(({ picture, x, y }) => `${picture.key} ${x} ${y}`).sort();
  }
  const miss = sight([KILL[0]], {});
  expect(sight(KILL, { units: [friend, enemy], debris: [{ hex: '1010', item: wreck }] })).toEqual(miss);
  const repulse = { type: 'Retreated', unit: bb, from: '1111', to: '1212' };
  expect(sight([KILL[0], repulse], { units: [victim, friend, { ...enemy, hex: '1212' }] })).toEqual(miss);
  const hit = { type: 'Damaged', complex: bcpc.id, hex: '1011', damage: 2 };
  expect(sight([storm, hit], { complexes: [{ ...bcpc, pendingDamage: 2 }] })).toEqual(sight([storm], {}));
  vi.useRealTimers();
});

function expectCoherent(animation, after) {
  for (const { frames } of animation.actors) {
    const times = frames.map((frame) => frame.at);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(frames.every(({ at, x, y }) => Number.isFinite(at + x + y))).toBe(true);
    const { restsAs } = frames.at(-1);
    if (restsAs) expect(piecesOf(after).map((piece) => piece.id)).toContain(restsAs);
  }
  expect(Math.max(0, ...animation.hidden.values())).toBeLessThanOrEqual(durationOf(animation));
}

test('every order of a random game animates briefly, and the whole game is sped up to fit', () => {
  const steps = [...randomGame(STANDARD_SCENARIOS.intermediate, 3)];
  for (const { before, events, state } of steps) expectCoherent(animationFor(events, before), state);
  const whole = animationFor(
    steps.flatMap((step) => step.events),
    steps[0].before,
  );
  expectCoherent(whole, steps.at(-1).state);
  expect(durationOf(whole)).toBeCloseTo(7000);
});

test('words said in a row over one hex go under each other, until the first have faded', () => {
  const script = new Script(table(), () => []);
  for (const text of ['9 beats 4', 'Smoking engine', 'Armor holds', 'Miss']) say(script, '1010', text);
  const [first, ...others] = script.finish().actors.map(({ frames }) => frames[0].y);
  expect(others.map((y) => y - first)).toEqual([48, 96, 0]);
});
