import { describe, expect, test } from 'vitest';
import { legsOf } from '../../../../src/games/brikwars/rules/movement/legs.ts';
import { moveOrder, reachable } from '../../../../src/games/brikwars/rules/movement/reach.ts';
import { squadMoves } from '../../../../src/games/brikwars/rules/movement/squads.ts';
import { distance } from '../../../../src/hex/coords.ts';
import { arms, robot, trooper, vehicle } from '../design/build.ts';
import {
  along,
  at,
  bot,
  fight,
  fighting,
  fire,
  house,
  kitted,
  man,
  moving,
  ofType,
  pilot,
  SOUTHEAST,
  SOUTHWEST,
  truck,
  walker,
  wall,
} from './table.ts';

const hill = (hexes) => ({ elevation: { 1: hexes } });
/** Across the whole table, so that there is no way round. */
const band = (east) => Array.from({ length: 16 }, (_, n) => at(east, n - 8)).filter(Boolean);

describe('6.2 and 7.2: the ground', () => {
  const [woods, town, canal] = ['woods', 'town', 'canal'].map((kind) => ({ terrain: { [kind]: band(3) } }));
  const up = { map: hill([3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14].flatMap(band)) };
  const down = { map: hill([-4, -3, -2, -1, 0, 1, 2].flatMap(band)) };
  const bridge = { ...canal, map: { roads: [along(-1, 15)] } };
  const cliff = {
    map: {
      cliffs: band(2).flatMap((hex) =>
        band(3)
          .filter((to) => distance(hex, to) === 1)
          .map((to) => [hex, to]),
      ),
    },
  };

  test.each([
    ['open ground', {}, 5, 12],
    ['woods', woods, 5, 2],
    ['ruins', town, 5, 11],
    ['water, in and out', canal, 3, 10],
    ['a bridge', bridge, 5, 12],
    ['uphill', up, 4, 10],
    ['downhill', down, 6, 14],
    ['a ridge, up and down', { map: hill(band(2)) }, 5, 12],
    ['a cliff', cliff, 2, 2],
    ['a low wall', { scenery: [wall(band(2), 2)] }, 3, 1],
    ['a high wall', { scenery: [wall(band(2), 3)] }, 1, 1],
    ['a building', { scenery: [house(band(2))] }, 5, 1],
  ])('%s', (_, ground, onFoot, onWheels) => {
    const reach = (design) => moving({ rust: [[design, at(0)]], ...ground }).farthest('r1');
    expect([reach(man()), reach(truck()), reach(truck({ chassis: 'flyer' }))]).toEqual([
      onFoot,
      onWheels,
      18,
    ]);
  });

  test('friends can be passed, enemies cannot, and a hex holds one model', () => {
    const table = moving({
      rust: [
        [man(), at(0)],
        [man(), at(1)],
      ],
      cobalt: [[man(), at(3)]],
    });
    expect([1, 2, 4].map((east) => table.whyMove('r1', along(0, east)))).toEqual(['occupied', null, 'enemy']);
    expect(table.whyMove('r1', [at(2)])).toBe('bad-path');
    table.move('r1', along(0, 2));
    expect(table.whyMove('r1', [at(2, 1)])).toBe('moved');
  });

  test('6.1: standing up costs an inch', () => {
    const table = moving({ rust: [[man(), at(0), { prone: true }]] });
    expect(table.farthest('r1')).toBe(4);
    expect(table.move('r1', [])[0].type).toBe('StoodUp');
  });

  test('7.1.1: with no controls a vehicle goes only straight, and with no driver not at all', () => {
    const table = moving({
      rust: [
        [truck({ noControls: true }), at(0)],
        [vehicle(), at(0, 3)],
      ],
    });
    expect(reachable(table.state, 'r1').map(({ hex }) => hex)).toEqual([at(0), ...along(0, 12)]);
    expect(table.whyMove('r1', [], SOUTHEAST)).toBe('turn');
    expect(table.whyMove('r2', [])).toBe('no-driver');
  });

  test('a boat keeps to the water', () => {
    const boat = robot({ pilot, propulsion: [{ kind: 'boat', power: 7 }] });
    expect(moving({ rust: [[boat, at(0)]], terrain: { canal: along(-1, 3) } }).farthest('r1')).toBe(3);
  });

  test.each([man(), truck(), robot({ pilot }), walker([5, 5], { jumpJets: 2 })])(
    'the reach of a $kind is just what `act` accepts',
    (design) => {
      const table = moving({
        rust: [[design, at(4), { run: 3 }]],
        cobalt: [[man(), at(6)]],
        terrain: { woods: [at(5, 1)], canal: [at(5, -1), at(6, -1)], town: [at(7, 2)] },
        map: hill([at(3), at(3, 1), at(8)]),
      });
      const destinations = reachable(table.state, 'r1');
      expect(destinations.length).toBeGreaterThan(30);
      for (const { hex, facings } of destinations.filter((_, n) => n % 3 === 0))
        for (const facing of [0, 1, 2, 3, 4, 5]) {
          const order = moveOrder(table.state, 'r1', hex, facing);
          if (facings.includes(facing)) expect(table.why(order), hex).toBeNull();
          else if (order.type !== 'jump') expect(order.refused, hex).toBe(true);
        }
      expect(moveOrder(table.state, 'r1', at(30)).refused).toBe(true);
    },
  );
});

describe('squads', () => {
  const squad = [
    [man(), at(0)],
    [man(), at(0, 1)],
    [man(), at(0, -1)],
  ];

  test('one order takes each member as near as it can get, as the preview said', () => {
    const table = moving({ rust: squad });
    const planned = squadMoves(table.state, 'rs1', at(4));
    const events = table.do({ type: 'moveSquad', squad: 'rs1', hex: at(4) });
    expect(events.map(({ model, path }) => ({ model, path }))).toEqual(planned);
    expect(
      ['r1', 'r2', 'r3'].map((id) => distance(table.model(id).hex, at(4))).sort((a, b) => a - b),
    ).toEqual([0, 1, 1]);
    expect(table.why({ type: 'moveSquad', squad: 'rs1', hex: at(9) })).toBe('moved');
  });

  test('3.2: a squad with no CB moves only every other turn', () => {
    const table = moving({ rust: [[trooper(), at(0)]] });
    table.move('r1', [at(1)]);
    table.until('rust');
    expect(table.whyMove('r1', [at(2)])).toBe('confused');
    table.until('rust');
    expect(table.whyMove('r1', [at(2)])).toBeNull();
  });

  test('7.1.2: it boards a carrier, which slows by 3", and which stays put in the turn that they get out', () => {
    const table = moving({ rust: [...squad, [truck({ riders: 2 }), at(3)]] });
    expect(ofType(table.do({ type: 'moveSquad', squad: 'rs1', hex: at(3) }), 'Boarded')).toHaveLength(2);
    expect(table.farthest('r4')).toBe(3 + 9);
    table.move('r4', along(3, 10));
    const [rider] = table.state.models.filter(({ aboard }) => aboard === 'r4');
    expect(rider.hex).toBe(at(10));
    table.until('rust');
    expect(table.farthest(rider.id)).toBe(10 + 4);
    table.move(rider.id, [at(11)]);
    expect(table.whyMove('r4', [at(9)])).toBe('moved');
  });
});

describe('7.1.2: riders', () => {
  const aboard = (more, rider = man('Gyro Rifle')) => ({
    rust: [
      [rider, at(0)],
      [truck({ riders: 5, ...more }), at(0)],
    ],
    cobalt: [
      [man(), at(1)],
      [man(), at(5)],
    ],
  });

  test.each([
    ['closed', 'aboard', 'aboard'],
    ['slits', null, 'aboard'],
    ['open', null, null],
  ])('in a cabin that is %s', (cabin, shot, blow) => {
    const table = fighting(aboard({ cabin }));
    expect([table.why(fire('r1', 'c2')), table.why(fight('r1', 'c1'))]).toEqual([shot, blow]);
    if (!shot) expect(table.odds(fire('r1', 'c2')).attacks[0].hit).toBeCloseTo(3 / 6);
  });

  test('cannot get out after the carrier has moved, nor from a flyer without a parachute', () => {
    const table = moving(aboard({}));
    table.move('r2', [at(0, 1)]);
    expect(table.whyMove('r1', [at(0, 2)])).toBe('aboard');
    const leaves = (chassis, rider) => moving(aboard({ chassis }, rider)).whyMove('r1', [at(0, 1)]);
    expect([
      leaves('flyer', man()),
      leaves('hover', man()),
      leaves('flyer', kitted(['Magnetic Parachute'])),
    ]).toEqual(['aboard', null, null]);
  });

  test('a trooper takes the controls of a vehicle with no driver', () => {
    const table = moving({
      rust: [
        [man(), at(0)],
        [vehicle(), at(1)],
      ],
    });
    table.move('r1', [at(1)]);
    expect(table.farthest('r2')).toBe(13);
  });
});

describe('RV.2: robots', () => {
  test('it gains its acceleration each turn, up to its speed, and may always stop', () => {
    const table = moving({ rust: [[bot([], { pilot }), at(0)]] });
    expect(table.farthest('r1')).toBe(7);
    expect(table.whyMove('r1', along(0, 8))).toBe('fast');
    table.move('r1', along(0, 7));
    table.until('rust');
    expect(table.farthest('r1')).toBe(7 + 14);
    table.until('rust');
    expect(table.farthest('r1')).toBe(7 + 7);
    expect(moving({ rust: [[bot([], { pilot }), at(0), { run: 19 }]] }).farthest('r1')).toBe(19);
  });

  test('on wheels it goes its Class between turns of 60°, counted across turns, or turns 60° standing', () => {
    const table = moving({ rust: [[robot({ pilot }), at(0)]] });
    const turning = (straight) => [...[1, 2, 3, 4].slice(0, straight).map((n) => at(0, n)), at(1, straight)];
    expect([
      table.whyMove('r1', turning(3)),
      table.whyMove('r1', turning(4)),
      table.whyMove('r1', [at(-1)]),
    ]).toEqual(['turn', null, 'turn']);
    expect([SOUTHEAST, SOUTHWEST].map((facing) => table.whyMove('r1', [], facing))).toEqual([null, 'turn']);
    table.move('r1', [at(0, 1), at(0, 2), at(0, 3)]);
    table.until('rust');
    expect([table.whyMove('r1', [at(1, 3)]), table.whyMove('r1', [at(0, 4), at(1, 4)])]).toEqual([
      'turn',
      null,
    ]);
  });

  test('its legs give the length of a jump, and half that in height', () => {
    const jumps = (hex, more) =>
      moving({ rust: [[walker(), at(0)]], ...more }).why({ type: 'jump', model: 'r1', hex });
    expect([jumps(at(4)), jumps(at(5)), jumps(at(2), { terrain: { woods: [at(2)] } })]).toEqual([
      null,
      'far',
      'no-landing',
    ]);
    expect([2, 3].map((height) => jumps(at(4), { scenery: [wall([at(2)], height)] }))).toEqual([
      null,
      'too-high',
    ]);
    expect(jumps(at(1), { map: { ...hill([at(1)]), cliffs: [[at(0), at(1)]] } })).toBeNull();
  });

  const arm = { flexible: true, length: 6, power: 2, hand: 2 };
  /** Mass 4, and 4" of penalties more than Power 4 can bear. */
  const heavy = {
    torso: { size: 32, length: 10, stories: 1, armor: '10', power: 5 },
    ...arms('Mk5 Missile', 'Mk5 Missile'),
  };
  const lame = (design, ...damage) => ({
    rust: [[design, at(0), { run: 30, damage: damage.map(([kind, limb]) => ({ kind, limb })) }]],
  });

  test.each([
    ['all its legs', walker([3, 3, 3]), [], 'walks', 20],
    ['a leg shot off', walker([3, 3, 3]), [['limbLost', 0]], 'walks', 20],
    ['a leg that drags', walker([3, 3, 3]), [['limbLimp', 0]], 'walks', 18],
    ['a leg that tingles', walker([3, 3, 3]), [['limbTingling', 0]], 'walks', 19],
    ['less Power, and so less Cargo Capacity', walker([2, 2, 2], heavy), [['limbLost', 0]], 'walks', 16],
    ['one strong leg', walker(), [['limbLost', 0]], 'hops', 5],
    ['one weak leg', walker([3, 3]), [['limbLost', 0]], 'drags', 5],
    ['one weak leg and a hand', walker([3, 3], {}, [arm]), [['limbLost', 0]], 'drags', 10],
    [
      'nothing',
      walker(),
      [
        ['limbLost', 0],
        ['limbLimp', 1],
      ],
      'none',
      0,
    ],
  ])('with %s', (_, design, damage, stance, inches) => {
    const table = moving({ rust: [[man(), at(0, 5)], ...lame(design, ...damage).rust] });
    expect(legsOf(table.state, table.model('r2'))).toMatchObject({ stance, inches });
    expect(table.farthest('r2')).toBe(inches || null);
  });

  test('RV.2.2: jets lift a robot that has no other way to move, until they too are struck', () => {
    const hopper = walker([5, 5], { jumpJets: 2 });
    const jump = (design, ...damage) =>
      moving(lame(design, ...damage)).why({ type: 'jump', model: 'r1', hex: at(2) });
    expect(jump(hopper, ['limbLost', 0], ['limbLost', 1])).toBeNull();
    expect(jump(walker([], { jumpJets: 2 }))).toBeNull();
    expect(jump(walker([], { jumpJets: 2 }), ['noMotive'])).toBe('immobile');
    const table = moving(lame(walker([], { jumpJets: 2 })));
    table.end();
    expect(table.state.outcome).toBeNull();
  });

  test('a crew can jettison a dead leg, which then drags no more, but not a sound one', () => {
    const table = moving(lame(walker([3, 3, 3]), ['limbLimp', 0]));
    const jettison = (limb) => ({ type: 'jettison', model: 'r1', limb });
    expect([table.farthest('r1'), table.why(jettison(1))]).toEqual([18, 'no-limb']);
    table.do(jettison(0));
    expect([table.farthest('r1'), table.why(jettison(0))]).toEqual([20, 'no-limb']);
  });

  test('on one leg it must roll 4 or fall; a fall at speed is a collision, and getting up takes half its move', () => {
    const table = moving(lame(walker(), ['limbLost', 0]));
    table.until('cobalt', 'combat');
    expect(ofType(table.end([4]), 'FellOver')).toEqual([]);
    table.move('r1', along(0, 4));
    table.until('cobalt', 'combat');
    expect(ofType(table.end([3, 1, 1, 1]), 'DamageRolled')).toMatchObject([
      { cause: 'fall', damage: { formula: '3d10+10' } },
    ]);
    expect(table.farthest('r1')).toBe(4 + 2);
  });
});
