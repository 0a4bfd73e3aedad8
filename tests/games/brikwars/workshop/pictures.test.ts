import { describe, expect, test } from 'vitest';
import { backToFront, cameraFor } from '../../../../src/games/brikwars/art/camera.ts';
import { drawingKey, drawingOf } from '../../../../src/games/brikwars/art/drawing-of.ts';
import { tile } from '../../../../src/games/brikwars/art/solids.ts';
import { DESIGNS } from '../../../../src/games/brikwars/content/designs.ts';
import type { Design } from '../../../../src/games/brikwars/rules/design/design.ts';
import { LIMITS } from '../../../../src/games/brikwars/rules/limits.ts';
import { PROPULSION_KINDS, WEAPONS } from '../../../../src/games/brikwars/rules/ruleset.ts';
import { arms, building, robot, trooper, vehicle } from '../design/build.ts';

const drawn = (design: Design, pose = {}) => JSON.stringify(drawingOf(design, pose).patches);
const allDiffer = (pictures: string[]) => expect(new Set(pictures).size).toBe(pictures.length);
const most = <T>(part: T) => Array<T>(LIMITS.parts).fill(part);

describe('a picture is drawn from the parts', () => {
  test('no two ready-made designs look alike, even in one side’s colours', () =>
    allDiffer(Object.values(DESIGNS).map((design) => drawn(design, { side: 'rust' }))));

  test('each propulsion system has its own look', () =>
    allDiffer(PROPULSION_KINDS.map((kind) => drawn(robot({ propulsion: [{ kind, power: 1 }] })))));

  test('so has each vehicle weapon and each Mk', () =>
    allDiffer(WEAPONS.filter((name) => name.startsWith('Mk')).map((name) => drawn(building(arms(name))))));

  test('so has each thing that a limb can have', () => {
    const extras = [{}, { foot: true }, { hand: 1 }, { plating: 2 }, { flexible: true }, arms('Mk1 Laser')];
    allDiffer(extras.map((extra) => drawn(robot({ limbs: [{ length: 5, power: 2, ...extra }] }))));
  });

  test('each kind of damage shows, and changes the key', () => {
    const design = { ...DESIGNS.bouncer, propulsion: [{ kind: 'ground', power: 1 }] } as const;
    const poses = [
      {},
      { lostLimbs: [0] },
      { lostLimbs: [2] },
      { limpLimbs: [2] },
      { lostWeapons: [0] },
      { smoking: true },
      { immobile: true },
      { down: true },
      { wrecked: true },
    ].map((damage) => ({ damage }));
    allDiffer(poses.map((pose) => drawn(design, pose)));
    allDiffer(poses.map((pose) => drawingKey(design, pose)));
  });

  test('a name is no part of it', () =>
    expect(drawingKey({ ...DESIGNS.gnat, name: 'Other' })).toBe(drawingKey(DESIGNS.gnat)));
});

test('the least and the most that a file may hold give a whole picture of bounded size', () => {
  const weapons = most({ weapon: 'Mk5 Missile', turret: true, hinge: true } as const);
  const limb = { length: 9999, power: 200, hand: 200, plating: 999, weapons };
  const extremes = [
    robot({ propulsion: [] }, { size: 1, length: 9999, stories: 99, armor: '0', power: 0 }),
    robot(
      { weapons, limbs: most(limb), brains: most({ skill: '40d6' }) },
      { size: 999_999, length: 1, power: 200 },
    ),
    robot({ limbs: most({ ...limb, foot: true }), jumpJets: 200 }),
    vehicle({ area: 999_999, length: 1, riders: 99, weapons }),
    trooper({ weapons }),
    building({ floors: [], walls: [] }),
    building({ floors: most({ span: 999 }), walls: most({ length: 0.1, height: 999 }), weapons }),
  ];
  for (const design of extremes) {
    const drawing = drawingOf(design);
    expect(JSON.stringify(drawing)).not.toMatch(/NaN|Infinity|null/);
    expect(drawing.bounds.width).toBeGreaterThan(0);
    expect(drawing.patches.length).toBeLessThan(2500);
  }
});

test('a small brick on the far end of a long one is painted after it, from every side', () => {
  const long = tile('main', [-8, 8], [-1, 1], [0, 1]);
  const small = tile('trim', [-8, -7], [-1, 1], [1, 2]);
  for (let heading = 0.3; heading < 6.3; heading++)
    expect(backToFront([small, long], cameraFor(heading))).toEqual([long, small]);
});
