import { describe, expect, test } from 'vitest';
import { act, checkOrder } from '../../../../src/games/brikwars/rules/act.ts';
import { blastAt } from '../../../../src/games/brikwars/rules/combat/explosions.ts';
import { diceOf, printDice } from '../../../../src/games/brikwars/rules/dice.ts';
import { groundAt } from '../../../../src/games/brikwars/rules/field.ts';
import { arcsOf, fieldOfFire, lineFrom } from '../../../../src/games/brikwars/rules/preview.ts';
import { distance } from '../../../../src/hex/coords.ts';
import { arms, building, vehicle } from '../design/build.ts';
import {
  along,
  at,
  BYSTANDER,
  fight,
  fighting,
  fire,
  house,
  kitted,
  man,
  moving,
  ofType,
  pilot,
  truck,
  walker,
  wall,
} from './table.ts';

const duel = (shooter, target, more = {}, away = 6) =>
  fighting({
    rust: [[shooter, at(0)]],
    cobalt: [
      [target, at(away)],
      [truck(), BYSTANDER[1]],
    ],
    ...more,
  });
const labels = (table, order = fire('r1', 'c1')) =>
  table.odds(order).attacks[0].modifiers.map(({ label, value }) => `${label} ${value}`);

describe('4.1: ranged combat', () => {
  test.each([
    [[3], true],
    [[4, 1], true],
    [[4, 2], false],
  ])('the text’s Impact Rifle, rolling %j at a SpaceMan', (dice, lives) => {
    const table = duel(man('Impact Rifle'), man());
    table.do(fire('r1', 'c1'), dice);
    expect(table.model('c1') !== undefined).toBe(lives);
  });

  test('a tie goes to the defender, and all ones miss whatever the Skill', () => {
    const table = duel(kitted(['Visored Helmet'], 'Gyro Pistol', 'Gyro Pistol'), man());
    expect(table.do(fire('r1', 'c1'), [1, 1, 1, 2, 5]).map(({ hit, harmed }) => hit ?? harmed)).toEqual([
      false,
      true,
      false,
    ]);
    expect(table.why(fire('r1', 'c1'))).toBe('used');
  });

  test('the next hex is hit without a roll, and a weapon that was not needed can fire at another', () => {
    const table = fighting({
      rust: [[man('Gyro Pistol', 'Gyro Pistol'), at(0)]],
      cobalt: [
        [man(), at(1)],
        [man(), at(12)],
        [man(), at(13)],
      ],
    });
    table.do(fire('r1', 'c1'), [6]);
    expect(['c1', 'c2', 'c3'].map((id) => table.why(fire('r1', id)))).toEqual(['no-target', null, 'range']);
  });

  test.each([
    ['woods', { terrain: { woods: [at(3)] } }],
    ['ruins', { terrain: { town: [at(3)] } }],
    ['a crest', { map: { elevation: { 1: [at(3)] } } }],
    ['a wall', { scenery: [wall([at(3)], 1)] }],
    ['a building', { scenery: [house([at(3)])] }],
  ])('%s blocks sight, but not for a flyer at either end', (_, ground) => {
    const [gunner, flyer] = [man('Gyro Rifle'), truck({ chassis: 'flyer', ...arms('Mk1 Laser') })];
    const table = duel(gunner, man(), ground);
    expect(checkOrder(table.state, fire('r1', 'c1')).reason).toContain(at(3));
    expect(lineFrom(table.state, 'r1', at(6)).blockedBy).toEqual([at(3)]);
    expect(duel(flyer, man(), ground).why(fire('r1', 'c1'))).toBeNull();
    expect(labels(duel(gunner, flyer, ground))).toEqual(['In the air -1']);
  });

  test('woods, ruins and the lee of a wall are cover, and a cape helps the enemy', () => {
    const against = (target, ground) => labels(duel(man('Gyro Rifle'), target, ground));
    expect(against(kitted(['Cape']), { terrain: { woods: [at(6)] } })).toEqual(['Cover -1', 'Cape 1']);
    expect(against(man(), { terrain: { town: [at(6)] } })).toEqual(['Cover -1']);
    expect(against(man(), { scenery: [wall([at(6, -1)])] })).toEqual(['Cover -1']);
    expect(against(man(), { scenery: [wall([at(7)])] })).toEqual([]);
  });

  test('7.4.1: a fixed weapon covers 60°, borders included, and a turret all round', () => {
    const covered = (weapon) =>
      fieldOfFire(fighting({ rust: [[truck({ weapons: [weapon] }), at(5)]] }).state, 'r1').filter(
        (hex) => distance(hex, at(5)) === 2,
      );
    expect(covered({ weapon: 'Mk1 Laser' }).sort()).toEqual([at(7), at(6, 1), at(7, -1)].sort());
    expect(covered({ weapon: 'Mk1 Laser', facing: 3 })).toContain(at(3));
    expect(covered({ weapon: 'Mk1 Laser', turret: true })).toHaveLength(12);
    expect(duel(truck(arms('Mk1 Laser')), man(), {}, -2).why(fire('r1', 'c1'))).toBe('arc');
  });

  test('a squad fires as one, and those who were not needed keep their fire', () => {
    const table = fighting({
      rust: [0, 1, 2].map((n) => [man('Gyro Rifle'), at(0, n)]),
      cobalt: [
        [man(), at(6)],
        [man(), at(8)],
      ],
    });
    const order = { type: 'fireSquad', squad: 'rs1', target: 'c1' } as const;
    expect(table.odds(order).harm).toBeCloseTo(1 - (1 - (4 / 6) * (4 / 6)) ** 3);
    table.do(order, [2, 3, 3]);
    expect(table.odds({ ...order, target: 'c2' }).attacks.map(({ model }) => model.id)).toEqual(['r3']);
  });

  test('3.2: a shield adds its Armor, and breaks under twice that', () => {
    const table = duel(man('Gyro Pistol', 'Gyro Pistol'), kitted(['Normal Shield']));
    const events = table.do(fire('r1', 'c1'), [6, 4, 6, 6]);
    expect(ofType(events, 'DamageRolled').map(({ armor, harmed }) => [armor.total, harmed])).toEqual([
      [7, false],
      [5, true],
    ]);
  });

  test('a missile on a vehicle can be shot, at −2 or at −3 on the move, and goes off', () => {
    const table = duel(man('Gyro Rifle'), truck(arms('Mk2 Missile')));
    const order = fire('r1', 'c1', { part: 'weapon', index: 0 });
    expect(labels(table, order)).toEqual(['A small target -2']);
    table.until('cobalt');
    table.move('c1', [at(7)]);
    table.until('rust', 'combat');
    expect(labels(table, order)).toEqual(['A small target -3']);
    const events = table.do(order, [6, 6, 2, 2, ...Array(6).fill(1)]);
    expect(events[1].armor.formula).toBe('2d6');
    expect(ofType(events, 'Exploded')).toMatchObject([{ hex: at(7), damage: '1d10+2d6' }]);
    expect(table.model('c1').lost).toEqual([0]);
  });
});

describe('4.1: throwing', () => {
  test('it reaches as far as the best Skill roll, has Usage 3, and uses the weapon up', () => {
    expect(duel(man('Hatchet'), man(), {}, 7).why(fire('r1', 'c1'))).toBe('range');
    expect(arcsOf(duel(kitted(['Visored Helmet'], 'Hatchet'), man()).state, 'r1')).toEqual([
      { weapon: 0, direction: 'all', range: 12 },
    ]);
    const table = duel(man('Hatchet'), man());
    expect(table.do(fire('r1', 'c1'), [2]).map(({ type }) => type)).toEqual(['Attacked', 'WeaponLost']);
  });

  test('a missed grenade lands as far off as it missed by, toward the thrower', () => {
    expect(ofType(duel(man('Grenade'), man()).do(fire('r1', 'c1'), [2, 1, 1]), 'Exploded')[0].hex).toBe(
      at(5),
    );
  });

  test('3.1: on a 1 it goes off in the hand', () => {
    const table = duel(man('Grenade'), man());
    table.do(fire('r1', 'c1'), [1, 9]);
    expect(table.state.outcome).toMatchObject({ winner: 'cobalt', reason: 'wipedOut' });
  });
});

describe('4.3: explosions', () => {
  test('full Damage within 1", and a d10 less within 2", 4" and 6"', () => {
    const { state } = duel(man(), man());
    const rings = [0, 1, 2, 3, 4, 5, 6, 7].map((away) => blastAt(state, diceOf('3d10+1d6'), away));
    expect(rings.map((dice) => dice && printDice(dice))).toEqual([
      '3d10+1d6',
      '3d10+1d6',
      '2d10+1d6',
      '1d10+1d6',
      '1d10+1d6',
      '1d6',
      '1d6',
      null,
    ]);
  });

  test('a wall shelters those behind it, unless the blast brings it down', () => {
    const harmed = (wallDice) => {
      const table = fighting({
        rust: [[man('Hefty Grenade'), at(0)]],
        cobalt: [[man(), at(6)], [man(), at(8)], BYSTANDER],
        scenery: [wall([at(7)], 3, 1)],
      });
      table.do(fire('r1', 'c1'), [6, 5, 5, ...wallDice]);
      return table.state.losses.map(({ id }) => id);
    };
    expect(harmed([2, 2, 10])).toEqual(['c1']);
    expect(harmed([9, 9, 1, 9])).toEqual(['c1', 'c2']);
  });

  test('a survivor goes back by Damage less half the Armor, and does not land on his feet', () => {
    const table = duel(man('Grenade'), man());
    table.do(fire('r1', 'c1'), [6, 2, 4]);
    expect(table.model('c1')).toMatchObject({ hex: at(6 + Math.floor(7 - 5 / 2)), prone: true });
    table.until('cobalt', 'combat');
    expect(table.why(fight('c1', 'r1'))).toBe('prone');
  });

  test('the text’s fall of five levels does 25, and a Magnetic Parachute cancels it', () => {
    const tower = { map: { elevation: { 5: [at(3)] }, cliffs: [[at(3), at(4)]] } };
    const falls = (target) =>
      ofType(duel(man('Grenade'), target, tower, 3).do(fire('r1', 'c1'), [6, 2, 4]), 'DamageRolled').slice(1);
    expect(falls(man())).toMatchObject([{ cause: 'fall', damage: { total: 25 }, harmed: true }]);
    expect(falls(kitted(['Magnetic Parachute']))).toEqual([]);
  });

  test('3.1: a time bomb goes off two turns later, wherever its bearer has gone', () => {
    const table = duel(man('Time Bomb'), truck(), {}, 1);
    table.do(fight('r1', 'c1', { weapons: [0] }), [2]);
    table.until('cobalt');
    table.move('c1', along(1, 12));
    expect(ofType(table.until('rust'), 'Exploded')).toEqual([]);
    expect(ofType(table.until('rust'), 'Exploded')[0]).toMatchObject({ hex: at(12), damage: '2d10+3' });
    expect(table.state.bombs).toEqual([]);
  });

  test('7.4.3: a bomb falls on a hex that was flown over, and a miss is a dud', () => {
    const table = moving({
      rust: [[truck({ chassis: 'flyer', ...arms('Mk1 Bomb', 'Mk1 Bomb') }), at(0)]],
      cobalt: [[man(), at(5)], BYSTANDER],
    });
    const bomb = (weapon) => ({ type: 'bomb', model: 'r1', weapon, hex: at(5) }) as const;
    expect(table.why(bomb(0))).toBe('not-over');
    table.move('r1', along(0, 6));
    expect(ofType(table.do(bomb(0), [3]), 'Exploded')).toEqual([]);
    expect(table.why(bomb(0))).toBe('no-weapon');
    expect(ofType(table.do(bomb(1), [4, 3, 3]), 'DamageRolled')).toMatchObject([
      { target: 'c1', harmed: true },
    ]);
  });
});

describe('8.2 and 8.3: buildings', () => {
  test('the whole is at +3 and full Armor; a breach leaves ruins, and kills whoever was in it', () => {
    const table = duel(man('Death Gun'), man(), { scenery: [house([at(6), at(7)], 1)] });
    expect(labels(table, fire('r1', 's1'))).toEqual(['A whole building 3']);
    table.do(fire('r1', 's1'), [2, 3, 3, 3, 10]);
    expect([groundAt(table.state, at(6)), groundAt(table.state, at(7)), table.model('c1')]).toEqual([
      'ruins',
      'room',
      undefined,
    ]);
  });

  test('a trooper at a window adds the building’s Armor less 2d10, and at least 1d10', () => {
    const armor = (rating) =>
      printDice(
        duel(man('Gyro Rifle'), man(), { scenery: [house([at(6)], rating)] }).odds(fire('r1', 'c1'))
          .attacks[0].armor,
      );
    expect([1, 3, 5].map(armor)).toEqual(['1d10+5', '1d10+5', '3d10+5']);
  });

  const turrets = [0, 1].map(() => ({ weapon: 'Mk1 Laser', turret: true }));
  const base = building({ rating: 4, floors: [{ span: 3 }], weapons: turrets, gunners: [pilot] });

  test('an enemy’s door keeps troopers out until it is blown, and its weapons can be picked off', () => {
    const table = duel(man('Gyro Pistol', 'Gyro Pistol'), base, { cobalt: [[base, at(4)]] });
    const [door, gun] = [
      fire('r1', 'c1', { part: 'door', weapons: [0] }),
      fire('r1', 'c1', { part: 'weapon', index: 1 }),
    ];
    expect(table.odds(door).attacks[0]).toMatchObject({
      modifiers: [],
      armor: diceOf('2d10'),
      target: { hex: at(3) },
    });
    table.until('rust');
    expect(table.whyMove('r1', along(0, 3))).toBe('door');
    table.end();
    table.do(door, [6, 6, 2, 2]);
    table.do(gun, [6, 6, 2, 2]);
    table.until('rust');
    expect([table.whyMove('r1', along(0, 3)), table.model('c1').lost]).toEqual([null, [1]]);
  });

  test('8.1: its guns fire over its own walls, and each needs a trooper', () => {
    const shots = (others) =>
      fighting({ rust: [...others, [base, at(2)]], cobalt: [[man(), at(9)]] }).odds(
        fire(`r${others.length + 1}`, 'c1'),
      ).attacks.length;
    expect([shots([]), shots([[man(), at(1)]])]).toEqual([1, 2]);
  });
});

describe('the odds are what the resolver gives over every roll', () => {
  /** Plays the order with every sequence of faces, up to the first roll of Damage against Armor. */
  function overEveryRoll(table, order) {
    const { state } = table;
    const visit = (faces, chance) => {
      const dice = [...Array(state.draws).fill(1), ...faces, ...Array(60).fill(1)];
      const { events } = act({ ...state, dice }, order).value;
      const [{ first = [], roll, handicap, hit }] = ofType(events, 'Attacked');
      const [{ damage, armor, harmed } = {}] = hit ? ofType(events, 'DamageRolled') : [];
      const rolled = [...first, roll, handicap, damage, armor].flatMap((each) =>
        each ? diceOf(each.formula).faces : [],
      );
      const die = rolled[faces.length];
      if (!die) return [hit ? chance : 0, harmed ? chance : 0];
      const branches = Array.from({ length: die }, (_, n) => visit([...faces, n + 1], chance / die));
      return branches.reduce(([hits, harms], [one, other]) => [hits + one, harms + other]);
    };
    return visit([], 1);
  }

  const marked = (...kinds) => ({
    rust: [[truck(arms('Gyro Rifle')), at(0), { damage: kinds.map((kind) => ({ kind })) }]],
  });
  const bike = vehicle({ onePiece: true, pilot, cabin: 'open' });

  test.each([
    [
      'a rifle into cover',
      duel(man('Impact Rifle'), kitted(['Body Armor', 'Normal Shield']), { terrain: { woods: [at(6)] } }),
      fire('r1', 'c1'),
    ],
    [
      'two dice of Skill at a flyer',
      duel(kitted(['Visored Helmet'], 'Assault Pistol'), { ...bike, chassis: 'flyer' }),
      fire('r1', 'c1'),
    ],
    ['the next hex', duel(man('Assault Rifle'), bike, {}, 1), fire('r1', 'c1')],
    ['a grenade', duel(man('Grenade'), kitted(['Energy Shield'])), fire('r1', 'c1')],
    ['a drunk with a sore elbow', duel(man(), man(), marked('drunk', 'bruised')), fire('r1', 'c1')],
    ['a Stupendous Feat', duel(man(), man(), marked('hero')), fire('r1', 'c1')],
    ['a limb', duel(man('Assault Rifle'), walker()), fire('r1', 'c1', { part: 'limb', index: 0 })],
    ['a wall', duel(man('Gyro Rifle'), man(), { scenery: [wall([at(3)], 3, 1)] }), fire('r1', 's1')],
    ['a blow with a bonus', duel(kitted(['Powered Epaulets'], 'Halberd'), man(), {}, 1), fight('r1', 'c1')],
    ['a driver', duel(man('Cutlass'), bike, {}, 1), fight('r1', 'c1', { part: 'driver' })],
  ])('%s', (_, table, order) => {
    const [{ hit, harm }] = table.odds(order).attacks;
    const [hits, harms] = overEveryRoll(table, order);
    expect(harm).toBeGreaterThan(0);
    expect(hit).toBeCloseTo(hits, 12);
    expect(harm).toBeCloseTo(harms, 12);
  });
});
