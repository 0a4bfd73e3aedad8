import { describe, expect, test } from 'vitest';
import { actInPlace } from '../../../../src/games/brikwars/rules/act.ts';
import { printDice } from '../../../../src/games/brikwars/rules/dice.ts';
import { ramOrder } from '../../../../src/games/brikwars/rules/movement/ram.ts';
import { arms, trooper } from '../design/build.ts';
import {
  along,
  at,
  BYSTANDER,
  EAST,
  fight,
  fighting,
  fire,
  kitted,
  man,
  moving,
  ofType,
  SOUTHEAST,
  truck,
  walker,
  wall,
} from './table.ts';

const blows = (events) =>
  ofType(events, 'Attacked').map(({ model, weapon, kind }) => `${model} ${kind} ${weapon}`);
const pair = (one, other) => fighting({ rust: [[one, at(0)]], cobalt: [[other, at(1)], BYSTANDER] });

describe('4.2: close combat', () => {
  test('the text’s two SpaceMen trade Energy Clubs, and then knives', () => {
    const armed = man('Shortsword', 'Energy Club');
    expect(blows(pair(armed, armed).do(fight('r1', 'c1'), [1, 1, 1, 1]))).toEqual([
      'r1 blow 1',
      'c1 counter 1',
      'r1 blow 0',
      'c1 counter 0',
    ]);
  });

  test('there are no more counters than blows, a fist makes only one, and the dead make none', () => {
    const [one, two] = [man('Club'), man('Club', 'Club')];
    expect(blows(pair(one, two).do(fight('r1', 'c1'), [1, 1]))).toHaveLength(2);
    expect(blows(pair(two, man()).do(fight('r1', 'c1'), [1, 1, 1]))).toEqual([
      'r1 blow 0',
      'c1 counter 0',
      'r1 blow 1',
    ]);
    expect(blows(pair(man('Cutlass'), two).do(fight('r1', 'c1'), [6, 6]))).toEqual(['r1 blow 0']);
    expect(pair(one, one).why(fight('r1', 'c1', { weapons: [1] }))).toBe('not-close');
  });

  test('the text’s Oogtar loses 2 Armor and 2 Skill for each earlier attacker, and a fifth must wait', () => {
    const ring = [at(0), at(1, -1), at(2, -1), at(2), at(1, 1)];
    const oogtar = trooper({
      base: 'Champion',
      custom: { move: 5, armor: '20', skill: '1d6', cost: 9 },
      ...arms('Cutlass'),
    });
    const table = fighting({ rust: ring.map((hex) => [man(), hex]), cobalt: [[oogtar, at(1)]] });
    const order = { type: 'fireSquad', squad: 'rs1', target: 'c1' } as const;
    const { attacks, counters } = table.odds(order);
    const events = table.do(order, [1, 6, 6, 6, 2, 1, 6, 2, 1, 6, 2, 1]);
    expect(table.model('r1')).toBeUndefined();
    expect(
      ofType(events, 'DamageRolled')
        .filter(({ target }) => target === 'c1')
        .map(({ armor }) => armor.total),
    ).toEqual([18, 16, 14]);
    expect(
      ofType(events, 'Attacked')
        .filter(({ kind }) => kind === 'counter')
        .map(({ modifier }) => modifier),
    ).toEqual([0, -2, -4, -6]);
    expect([attacks.map(({ armor }) => armor.plus), counters.length]).toEqual([[20, 18, 16, 14], 4]);
    expect(table.why(fight('r5', 'c1'))).toBe('crowded');
  });

  test('the bonus adds to Skill and Damage, but not to an Energy Club’s discharge', () => {
    const [blow, discharge] = [fight, fire].map(
      (order) => pair(kitted(['Powered Epaulets'], 'Energy Club'), man()).odds(order('r1', 'c1')).attacks[0],
    );
    expect([blow.modifiers[0].value, printDice(blow.damage)]).toEqual([2, '1d10+4']);
    expect([discharge.modifiers, printDice(discharge.damage)]).toEqual([[], '1d10+2']);
  });

  test.each([
    [[1, 1], at(4)],
    [[1, 6, 6], undefined],
  ])('a locked trooper cannot fire, and every foe strikes as he breaks off (%j)', (dice, hex) => {
    const table = fighting({
      rust: [
        [man('Cutlass'), at(0)],
        [man('Cutlass'), at(0, 1)],
      ],
      cobalt: [[man('Gyro Rifle'), at(1)], BYSTANDER],
    });
    table.do({ type: 'fireSquad', squad: 'rs1', target: 'c1' }, [1, 1, 1, 1]);
    table.until('cobalt', 'combat');
    expect(table.why(fire('c1', 'r1'))).toBe('locked');
    table.until('cobalt');
    expect(blows(table.do({ type: 'move', model: 'c1', path: along(1, 4) }, dice))).toEqual([
      'r1 parting 0',
      'r2 parting 0',
    ]);
    expect([table.model('c1')?.hex, table.model('r1').foes]).toEqual([hex, []]);
  });

  test('an exposed driver is struck at −1, and his vehicle then stops; a flyer is out of reach', () => {
    const order = fight('r1', 'c1', { part: 'driver' });
    const against = (more) =>
      fighting({ rust: [[man('Cutlass'), at(0)]], cobalt: [BYSTANDER, [truck(more), at(1)]] });
    const aim = { ...order, target: 'c2' };
    expect([against({}).why(aim), against({ chassis: 'hover' }).why(fight('r1', 'c2'))]).toEqual([
      'no-part',
      'flyer',
    ]);
    const table = against({ cabin: 'open' });
    expect(table.do(aim, [3, 6])[1].modifier).toBe(-1);
    table.until('cobalt');
    expect(table.whyMove('c2', [])).toBe('no-driver');
  });

  test('RV.3.2: a kick does 1d6 for each Power, and as much to the leg', () => {
    const events = pair(walker([3, 3]), man()).do(fight('r1', 'c1'), [2, 4, 4, 4, 4]);
    expect(ofType(events, 'DamageRolled')).toMatchObject([
      { target: 'c1', damage: { formula: '3d6', total: 12 } },
      { target: 'r1', part: 'limb', cause: 'recoil', damage: { total: 12 }, harmed: true },
    ]);
    expect(ofType(events, 'KerPow')).toMatchObject([{ model: 'r1', limb: 0, result: 'locked' }]);
  });
});

describe('7.5: collisions', () => {
  const small = (more = {}) => truck({ area: 30, ...more });
  const large = truck({ area: 225 });

  /** Every die is a 1, so nothing is harmed. It gives what each had to save against. */
  function crash(rammer, setting, east = 5, first = 1) {
    const table = moving({ rust: [[rammer, at(0)]], ...setting });
    table.state.dice = [first, ...Array(99).fill(1)];
    const events = actInPlace(table.state, ramOrder(table.state, 'r1', at(east))).value;
    const saves = ofType(events, 'DamageRolled').filter(({ cause }) => cause === 'collision');
    return {
      table,
      events,
      saves: Object.fromEntries(saves.map(({ target, damage }) => [target, damage.formula])),
    };
  }

  test.each([
    ['the text’s Small vehicle and mountain', { terrain: { woods: [at(5)] } }, { r1: '5d10+4' }],
    ['a wall', { scenery: [wall([at(5)], 3, 2)] }, { s1: '4d10+4', r1: '4d10+4' }],
    ['a trooper', { cobalt: [[man(), at(5)]] }, { c1: '2d10+9' }],
    ['head on', { cobalt: [[large, at(5)]] }, { c1: '6d10+8', r1: '6d10+8' }],
    [
      'the text’s t-bone of a Large by a Small',
      { cobalt: [[large, at(5), { facing: SOUTHEAST }]] },
      { c1: '2d10+4', r1: '4d10+4' },
    ],
    ['from the rear', { cobalt: [[large, at(5), { facing: EAST }]] }, { c1: '2d10+4', r1: '2d10+4' }],
  ])('%s', (_, setting, expected) => {
    const { table, saves } = crash(small(), setting);
    expect(saves).toEqual(expected);
    expect(table.model('r1').hex).toBe(at(4));
  });

  test('a run of less than 4" does no harm', () => {
    const rammed = (east) =>
      moving({ rust: [[small(), at(0)]], cobalt: [[man(), at(east)]] }).do({
        type: 'ram',
        model: 'r1',
        path: along(0, east),
      });
    expect([3, 4].map((east) => ofType(rammed(east), 'Collided')[0].kind)).toEqual(['gentle', 'trooper']);
    expect(ofType(rammed(3), 'DamageRolled')).toEqual([]);
  });

  test('a flyer that hits anything is destroyed', () => {
    const { events } = crash(small({ chassis: 'flyer' }), { cobalt: [[man(), at(5)]] });
    expect(ofType(events, 'Destroyed')).toMatchObject([{ model: 'r1', cause: 'crashed' }]);
  });

  test('3.1: a lance spares the jouster, and breaks past its maximum', () => {
    const lost = (lance) => {
      const { table, saves } = crash(
        truck({ area: 225, ...arms(lance) }),
        { cobalt: [[large, at(5)]] },
        5,
        4,
      );
      expect(saves).toEqual({ c1: '8d10+8' });
      return table.model('r1').lost;
    };
    expect([lost('Lance'), lost('Iron Lance')]).toEqual([[0], []]);
  });

  test('3.1: a lance that misses its Usage Rating leaves an ordinary collision', () => {
    const { table, saves } = crash(
      truck({ area: 225, ...arms('Lance') }),
      { cobalt: [[large, at(5)]] },
      5,
      2,
    );
    expect(saves).toEqual({ c1: '8d10+8', r1: '8d10+8' });
    expect(table.model('r1').lost).toEqual([]);
  });
});

test('RV.3.3: a limb that loses its hand still kicks with its foot', () => {
  const limb = { flexible: true, length: 6, power: 2, hand: 2 };
  const strikes = (foot) =>
    fighting({
      rust: [
        [walker([], {}, [{ ...limb, foot }]), at(0), { damage: [{ kind: 'handLost', limb: 0 }] }],
        [truck(), at(9)],
      ],
      cobalt: [[man(), at(1)]],
    }).why(fight('r1', 'c1'));
  expect([strikes(true), strikes(false)]).toEqual([null, 'no-weapon']);
});
