import { expect, test } from 'vitest';
import { PLAIN_SCENARIO } from '../../../../src/games/helltank/content/scenarios.ts';
import { shotOdds } from '../../../../src/games/helltank/rules/combat/aim.ts';
import { dodgers } from '../../../../src/games/helltank/rules/combat/fire.ts';
import { moverOf } from '../../../../src/games/helltank/rules/combat/op-fire.ts';
import { reachable } from '../../../../src/games/helltank/rules/movement/reach.ts';
import { newGame } from '../../../../src/games/helltank/rules/new-game.ts';
import { viewFor } from '../../../../src/games/helltank/rules/view.ts';
import { gridOf } from '../../../../src/hex/grid.ts';
import { HELLTANK_MAP } from '../../../../src/hex/helltank-map.ts';
import { sightLine } from '../../../../src/hex/sight.ts';
import cases from '../data/cases.json';
import { examples } from '../data/examples.json';
import { gameOf, play } from './support.ts';

function reply(state, { opFire, dodge = [] }) {
  if (state.phase === 'evade')
    return { type: 'dodge', units: dodge.filter((id) => dodgers(state).some((unit) => unit.id === id)) };
  return { type: 'opFire', shots: opFire?.at === moverOf(state).hex ? opFire.shots : [] };
}

test.each(examples)('12.2: $scenario.name plays die for die', ({ scenario, dice, steps, end }) => {
  let state = newGame({ ...PLAIN_SCENARIO, ...scenario }, 1, { dice });
  let drawsBeforeLast = 0;
  for (const step of steps) {
    drawsBeforeLast = state.draws;
    ({ state } = play(state, step.order));
    while (state.pause) ({ state } = play(state, reply(state, step)));
  }
  const fieldOf = (ids, field) =>
    Object.fromEntries(Object.keys(ids).map((id) => [id, state.units.find((unit) => unit.id === id)[field]]));
  expect([state.turn, drawsBeforeLast]).toEqual([end.turn, dice.length]);
  expect(state.losses.map(({ id }) => id).sort()).toEqual(end.destroyed);
  expect(fieldOf(end.hexes, 'hex')).toEqual(end.hexes);
  expect(fieldOf(end.damage ?? {}, 'damage')).toEqual(end.damage ?? {});
});

test.each(cases.reach)('4.1: $shows', ({ type, from, evading, reach }) => {
  const state = gameOf([{ id: 'r1', side: 'rust', type, hex: from, evading }]);
  expect(reachable(viewFor(state, 'rust'), 'r1').map(({ hex }) => hex)).toEqual(reach);
});

test.each(cases.lines)('7.0: the line from $from to $to', ({ from, to, through, along, clear }) => {
  const line = sightLine(HELLTANK_MAP, from, to);
  expect([line.through.sort(), line.along.map(String).sort(), line.clear]).toEqual([
    through,
    along.map(String).sort(),
    clear,
  ]);
});

test('7.0: every line on the map is the same both ways', () => {
  const hexes = gridOf(HELLTANK_MAP).cells.map(({ hex }) => hex);
  const facts = ({ clear, through, along }) => `${clear} ${through.sort()} ${along.map(String).sort()}`;
  const differing = hexes.flatMap((from, n) =>
    hexes
      .slice(0, n)
      .filter((to) => facts(sightLine(HELLTANK_MAP, from, to)) !== facts(sightLine(HELLTANK_MAP, to, from))),
  );
  expect(differing).toEqual([]);
});

test.each(cases.odds)('5.1: $shows', ({ firer, target, hitsOn }) => {
  const state = gameOf([
    { id: 'r1', side: 'rust', type: firer.type, hex: firer.hex, weapons: [firer.weapon] },
    { id: 'c1', side: 'cobalt', ...target },
  ]);
  const odds = shotOdds(viewFor(state, 'rust'), 'r1', 1, 'c1');
  expect(odds.ok ? odds.value.hitsOn : null).toBe(hitsOn);
});
