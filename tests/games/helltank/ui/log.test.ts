import { expect, test } from 'vitest';
import { nextOrders } from '../../../../src/games/helltank/ai/players.ts';
import { animationFor } from '../../../../src/games/helltank/art/animation.ts';
import { tracesOf } from '../../../../src/games/helltank/art/traces.ts';
import { STANDARD_SCENARIOS } from '../../../../src/games/helltank/content/scenarios.ts';
import { HELLTANK_RULES as rules } from '../../../../src/games/helltank/rules/contract.ts';
import { describeEvents } from '../../../../src/games/helltank/ui/table/describe-event.ts';
import { playOut } from '../../../../src/match/simulate/play-out.ts';

test.each(Object.values(STANDARD_SCENARIOS))(
  '$name: an onlooker is told and shown every shot, with its die',
  (standard) => {
    const scenario = { ...standard, period: 'G' };
    const state = rules.initialState(scenario, 1);
    for (const event of rules.openingEvents(scenario, 1)) rules.apply(state, event);
    let shots = 0;
    playOut(rules, scenario, 1, {
      mostTurns: 4,
      decide: (view, _side, seed) => nextOrders(view, 'easy', seed),
      onEntry({ events }) {
        const seen = rules.eventsFor(events, 'public');
        const lines = describeEvents(seen, scenario);
        const rolls = events
          .filter((event) => event.type === 'ShotResolved' && event.roll !== null)
          .map(({ roll }) => roll);
        expect(lines.map(({ text }) => text).join()).not.toMatch(/undefined|null|NaN/);
        expect(lines.filter(({ rule }) => rule === '5.1').flatMap(({ dice }) => dice)).toEqual(rolls);
        expect(animationFor(seen, rules.viewFor(state, 'public')).toldAt > 0).toBe(rolls.length > 0);
        shots += rolls.length;
        for (const event of events) rules.apply(state, event);
      },
    });
    expect(shots).toBeGreaterThan(0);
  },
);

test('many shots at a hex leave one mark, for the gravest', () => {
  const shot = (hex, hit) => ({ type: 'ShotResolved', hex, hit, target: { id: hex } }) as never;
  const shots = [shot('1010', false), shot('1010', true), shot('1010', false), shot('1111', false)];
  expect(tracesOf(shots).battles).toEqual([
    { hex: '1010', outcome: 'hit' },
    { hex: '1111', outcome: 'miss' },
  ]);
});

test('a row of secret minefields is told in one line', () => {
  const laid = { type: 'MineLaid', side: 'rust', round: 'emf', mine: null } as const;
  expect(describeEvents([laid, laid, laid], STANDARD_SCENARIOS.blockbuster)).toMatchObject([
    { text: 'Rust emplaces a minefield in secret, 3 times.' },
  ]);
});
