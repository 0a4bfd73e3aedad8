import { describe, expect, test } from 'vitest';
import { actInPlace } from '../../../../src/games/brikwars/rules/act.ts';
import { LIMB_EFFECTS } from '../../../../src/games/brikwars/rules/combat/limb-ker-pow.ts';
import { LIMB_KER_POW, VEHICLE_KER_POW } from '../../../../src/games/brikwars/rules/ker-pow.ts';
import { isAirborne } from '../../../../src/games/brikwars/rules/movement/gaits.ts';
import { reachable } from '../../../../src/games/brikwars/rules/movement/reach.ts';
import { arcsOf } from '../../../../src/games/brikwars/rules/preview.ts';
import { resolutionOf } from '../../../../src/games/brikwars/rules/resolution.ts';
import { pointsLeft } from '../../../../src/games/brikwars/rules/victory.ts';
import { arms, robot } from '../design/build.ts';
import {
  along,
  at,
  BYSTANDER,
  EAST,
  fighting,
  fire,
  man,
  moving,
  ofType,
  pilot,
  truck,
  walker,
  WEST,
} from './table.ts';

const GUNS = { weapons: ['Mk1 Laser', 'Mk3 Laser', 'Mk2 Laser'].map((weapon) => ({ weapon, turret: true })) };
/** It moves 11". */
const tank = (more = {}) => truck({ ...GUNS, ...more });
const plane = truck({ chassis: 'flyer' });

/** Cobalt's Death Gun beats the Armor of Rust's machine by 1, and the table's die makes the line. Then Rust is to move. */
function struck(line: number, design = tank(), { riders = [], next = [], aim = {}, ...setting } = {}) {
  const table = fighting({
    rust: [[man(), at(0, 6)], ...riders.map((rider) => [rider, at(10)]), [design, at(10), { run: 30 }]],
    cobalt: [[man('Death Gun'), at(10, -7)], BYSTANDER],
    position: { side: 'cobalt' },
    ...setting,
  });
  const id = `r${riders.length + 2}`;
  const order = fire('c1', id, aim);
  const { faces, plus } = table.odds(order).attacks[0].armor;
  // A roll of all ones never harms, so the Damage is at least 6, and the Armor's first die makes up the rest.
  const least = faces.length + plus;
  const total = Math.max(6, least + 1);
  const damage = [0, 1, 2].map((n) => Math.floor((total - 2 + n) / 3));
  const armor = faces.map((_, n) => (n === 0 ? total - least : 1));
  const events = table.do(order, [6, ...damage, ...armor, Math.max(1, line - 1), ...next]);
  const tableUsed = aim.part ? LIMB_KER_POW : VEHICLE_KER_POW;
  expect(ofType(events, 'KerPow')[0]).toMatchObject({
    margin: 1,
    result: tableUsed.lines.find(({ roll }) => roll === line).id,
  });
  table.events = [...events, ...table.end()];
  return table;
}

const toCombat = (table) => (table.end(), table);
const shot = fire('r2', 'c1', { weapons: [0] });

describe('7.3: the Vehicle Ker-Pow table', () => {
  test('1: one missed roll in each turn is made again', () => {
    const table = toCombat(struck(1));
    expect(table.do(shot, [1, 1])[0]).toMatchObject({ first: [{ total: 1 }], hit: false });
    table.do({ ...shot, weapons: [1] }, [1]);
    table.until('rust', 'combat');
    expect(table.do(shot, [1, 2, 1])[0].hit).toBe(true);
  });

  test('3: smoke makes it harder to hit', () => {
    const table = struck(3);
    table.until('cobalt', 'combat');
    expect(table.odds(fire('c1', 'r2')).attacks[0].modifiers).toMatchObject([{ value: -2 }]);
  });

  test('4: for one turn it goes straight on at top speed, into whatever is there', () => {
    const table = struck(4);
    expect(table.whyMove('r2', [])).toBe('runaway');
    table.until('rust');
    expect([table.model('r2').hex, table.whyMove('r2', [])]).toEqual([at(21), null]);
    expect(ofType(struck(4, tank(), { terrain: { woods: [at(16)] } }).end(), 'Collided')).toMatchObject([
      { hex: at(16), kind: 'obstacle' },
    ]);
  });

  test('5: −1 Skill', () => {
    expect(toCombat(struck(5)).odds(shot).attacks[0].hit).toBeCloseTo(4 / 6);
  });

  test('6: for one turn it neither moves nor fires', () => {
    const table = struck(6);
    expect([table.whyMove('r2', []), toCombat(table).why(shot)]).toEqual(['lost', 'lost']);
    table.until('rust');
    expect(table.whyMove('r2', [])).toBeNull();
  });

  test('7 and 8: the defender drops his cheapest weapon, and the attacker takes the dearest', () => {
    expect([7, 8].map((line) => struck(line).model('r2').lost)).toEqual([[0], [1]]);
    const bangs = (next) => ofType(struck(7, truck(arms('Mk1 Missile')), { next }).events, 'Exploded').length;
    expect([bangs([2]), bangs([1, ...Array(5).fill(1)])]).toEqual([0, 1]);
  });

  test('9: for one turn it only makes for a tree within 6", and a flyer lands', () => {
    const table = struck(9, tank(), { terrain: { woods: [at(17)] } });
    expect([reachable(table.state, 'r2').map(({ hex }) => hex), toCombat(table).why(shot)]).toEqual([
      [at(16)],
      'lost',
    ]);
    const flying = struck(9, plane);
    expect(isAirborne(flying.state, flying.model('r2'))).toBe(false);
    flying.until('rust');
    expect(isAirborne(flying.state, flying.model('r2'))).toBe(true);
  });

  test('10: it hunts the one who hit it, and no other, until he is dead', () => {
    const table = struck(10);
    expect([table.whyMove('r2', []), toCombat(table).why(fire('r2', 'c2'))]).toEqual([
      'vendetta',
      'vendetta',
    ]);
    expect(ofType(table.end([6, 6]), 'Destroyed')).toMatchObject([{ model: 'c1' }]);
    table.until('rust');
    expect(table.whyMove('r2', [])).toBeNull();
  });

  test('10: a bomber with a vendetta bombs, and does not ram', () => {
    const bomber = truck({ chassis: 'flyer', ...arms('Mk1 Bomb') });
    const damage = [{ kind: 'vendetta', against: 'c1' }];
    const table = moving({ rust: [[bomber, at(0), { damage }]], cobalt: [[man(), at(6)]] });
    expect(ofType(table.end([1]), 'Attacked')).toMatchObject([{ kind: 'bomb', target: 'c1' }]);
    expect(table.model('r1')).toBeDefined();
  });

  test('11: it runs at top speed for ever, and the players take turns to point it', () => {
    const table = struck(11, tank(), { terrain: { woods: [at(5)] } });
    expect(table.whyMove('r2', [], EAST)).toBe('runaway');
    table.state.dice = Array(99).fill(1);
    expect(ofType(actInPlace(table.state, { type: 'endPhase' }).value, 'Collided')).toMatchObject([
      { hex: at(5) },
    ]);
    table.until('rust');
    expect(table.whyMove('r2', [at(7)])).toBe('runaway');
    table.move('r2', [], EAST);
    expect(table.model('r2').hex).toBe(at(6 + 11));
  });

  test('12: half speed', () => {
    expect(struck(12).farthest('r2')).toBe(10 + 5);
  });

  test('13: backward at half speed', () => {
    const table = struck(13);
    expect([table.farthest('r2'), table.whyMove('r2', [at(11)], EAST)]).toEqual([10 + 5, 'turn']);
    expect(table.move('r2', [at(11)])[0].facing).toBe(WEST);
  });

  test('14: 1d6 comes off each Skill roll', () => {
    expect(toCombat(struck(14)).do(shot, [6, 5])[0]).toMatchObject({ handicap: { total: 5 }, hit: false });
  });

  test.each([15, 16])('%i: it cannot move, but can fire', (line) => {
    const table = struck(line);
    expect([table.whyMove('r2', []), toCombat(table).why(shot)]).toEqual(['immobile', null]);
  });

  test('15 costs a robot only the system in use, and 16 all of them', () => {
    const twin = robot(
      {
        pilot,
        propulsion: [
          { kind: 'ground', power: 5 },
          { kind: 'treaded', power: 3 },
        ],
      },
      { armor: '10', power: 5 },
    );
    const left = (line) => Math.max(0, ...reachable(struck(line, twin).state, 'r2').map(({ cost }) => cost));
    expect([left(15), left(16)]).toEqual([7, 0]);
  });

  test.each([
    [13, 2],
    [15, null],
    [16, null],
  ])('%i: a flyer finds a clear hex in its next turn, or crashes', (line, taxi) => {
    const woods = {
      terrain: { woods: [at(10), at(11), at(9), at(10, 1), at(9, 1), at(10, -1), at(11, -1)] },
    };
    expect(ofType(struck(line, plane, woods).end(), 'Destroyed')).toMatchObject([
      { model: 'r2', cause: 'crashed' },
    ]);
    const table = struck(line, plane, woods);
    table.move('r2', along(10, 19));
    table.until('rust');
    expect([isAirborne(table.state, table.model('r2')), table.farthest('r2')]).toEqual([
      false,
      taxi && 19 + taxi,
    ]);
  });

  test('17: every weapon is destroyed', () => {
    expect(struck(17).model('r2').lost).toEqual([0, 1, 2]);
  });

  test('18: all aboard die, and a flyer goes on until it leaves the table', () => {
    const table = struck(18, tank({ riders: 5 }), { riders: [man()] });
    expect([table.model('r2'), table.whyMove('r3', []), pointsLeft(table.state, 'rust')]).toEqual([
      undefined,
      'no-driver',
      5,
    ]);
    const flying = struck(18, plane);
    flying.until('rust');
    expect(flying.model('r2').hex).toBe(at(28));
    expect(ofType(flying.end(), 'Destroyed')).toMatchObject([{ cause: 'flewOff' }]);
  });

  test('19: it flips; an open top throws its riders as far as its speed, and a closed one kills them', () => {
    const rider = (cabin) => struck(19, truck({ riders: 5, cabin }), { riders: [man()] }).model('r2');
    expect([rider('open'), rider('closed')]).toMatchObject([
      { hex: at(10 + 9), prone: true, aboard: null },
      undefined,
    ]);
    expect(ofType(struck(19, plane).events, 'Exploded')).toMatchObject([
      { hex: at(10), damage: '2d10+2', inAir: false },
    ]);
  });

  test('19: as many troopers as its Class turn it over', () => {
    const flipped = [truck({ area: 30 }), at(1), { damage: [{ kind: 'crewDead' }, { kind: 'flipped' }] }];
    expect(moving({ rust: [[man(), at(0)], flipped] }).why({ type: 'turnOver', model: 'r2' })).toBe(
      'too-few',
    );
    const table = moving({ rust: [[man(), at(0)], [man(), at(2)], flipped] });
    table.do({ type: 'turnOver', model: 'r3' });
    expect(table.whyMove('r1', [at(1)])).toBe('moved');
    table.until('rust');
    table.move('r1', [at(1)]);
    expect(table.whyMove('r3', [at(0)])).toBeNull();
  });

  test('20: it explodes for its own Armor, and a rider may be tossed clear alive', () => {
    const table = struck(20, truck({ riders: 5 }), { riders: [man()], next: [1, 1, 1, 1, 1, 1] });
    expect(ofType(table.events, 'Exploded')).toMatchObject([{ damage: '3d10+4' }]);
    expect([table.model('r3'), table.model('r2')]).toMatchObject([undefined, { aboard: null, prone: true }]);
  });
});

describe('RV.3.3: the Limb Ker-Pow table', () => {
  const arm = (more = {}) => ({
    flexible: true,
    length: 8,
    power: 3,
    plating: 2,
    ...arms('Mk1 Laser'),
    ...more,
  });
  const hit = (line, next = [], limb = arm()) =>
    struck(line, walker([5, 5], {}, [limb]), { aim: { part: 'limb', index: 2 }, next });
  const modifiers = (table) => table.odds(shot).attacks[0].modifiers.map(({ value }) => value);

  /** What a question gives in each of its next three Combat phases. */
  const eachTurn = (table, ask) => [0, 1, 2].map(() => (table.until('rust', 'combat'), ask(table)));

  test('a limb’s Armor is the robot’s plus its plating', () => {
    expect(ofType(hit(1).events, 'DamageRolled')[0].armor.total).toBe(12);
  });

  test('1: +1 Skill', () => {
    expect(modifiers(hit(1))).toEqual([1]);
  });

  test('2, which no roll gives: it attacks its own robot and the friends beside it', () => {
    const table = fighting({
      rust: [
        [man(), at(9)],
        [walker([5, 5], {}, [arm({ hand: 1 })]), at(10)],
      ],
      position: { side: 'cobalt' },
    });
    LIMB_EFFECTS.evil(resolutionOf(table.state), table.model('r2'), 2, null);
    expect(ofType(table.end([2, 2]), 'DamageRolled').map(({ target }) => target)).toEqual(['r1', 'r2']);
  });

  test('3: −1 Skill for 1d6 turns', () => {
    expect(eachTurn(hit(3, [2]), modifiers)).toEqual([[-1], [-1], []]);
  });

  test('4: paralyzed for 1d6 turns', () => {
    expect(eachTurn(hit(4, [2]), (table) => table.why(shot))).toEqual(['no-weapon', 'no-weapon', null]);
  });

  test('5: for one turn it fires nothing, and strikes for the enemy', () => {
    const table = hit(5, [], arm({ hand: 1 }));
    expect(ofType(table.events, 'DamageRolled')[1]).toMatchObject({ target: 'r2', cause: 'flailing' });
    expect(eachTurn(table, () => table.why(shot))).toEqual(['no-weapon', null, null]);
  });

  test('6: locked, so its weapon points ahead', () => {
    expect([1, 6].map((line) => arcsOf(hit(line).state, 'r2')[0].direction)).toEqual(['all', EAST]);
  });

  test('7: it drops its hand, or else a weapon', () => {
    expect(hit(7).model('r2').lost).toEqual([0]);
    expect(hit(7, [], arm({ hand: 1 })).model('r2')).toMatchObject({
      lost: [],
      damage: [{ kind: 'handLost', limb: 2 }],
    });
  });

  test('8: limp for good', () => {
    expect(eachTurn(hit(8), (table) => table.why(shot))).toEqual(Array(3).fill('no-weapon'));
  });

  test('9: it falls off, and cannot be aimed at again', () => {
    const table = hit(9);
    table.until('cobalt', 'combat');
    expect(table.model('r2')).toMatchObject({ lost: [0], damage: [{ kind: 'limbLost', limb: 2 }] });
    expect(table.why(fire('c1', 'r2', { part: 'limb', index: 2 }))).toBe('no-part');
  });

  test('10: it bursts in a 1d10 explosion', () => {
    const table = hit(10);
    expect([table.damage('r2'), ofType(table.events, 'Exploded')]).toMatchObject([
      ['limbLost'],
      [{ damage: '1d10' }],
    ]);
  });
});
