import { SHELL, SMOKE } from '../../../../art/animation/effects.ts';
import {
  explode,
  POP,
  puff,
  roll,
  say,
  shoot,
  SHRINK,
  spotlight,
} from '../../../../art/animation/flourishes.ts';
import type { Script } from '../../../../art/animation/script.ts';
import { apart, between } from '../../../../board/geometry.ts';
import type { Side } from '../../../../core/sides.ts';
import { centreOf, type Point } from '../../../../hex/layout.ts';
import type { EventOf } from '../../rules/events.ts';
import type { Battle } from '../battles.ts';
import { rocketPicture } from '../missile-picture.ts';
import { salvagePicture } from '../salvage-picture.ts';

/** Time for the camera to close in. */
const AIM_MS = 200;
const SHOT_MS = 160;
/** Map units a millisecond. */
const ROCKET_SPEED = 0.6;

function flyRocket(script: Script, side: Side, from: Point, to: Point): void {
  const ms = Math.max(SHOT_MS, apart(from, to) / ROCKET_SPEED);
  for (let share = 0.15; share < 0.9; share += 0.1) {
    const at = ms * share;
    script.effect(SMOKE, between(from, to, share), [
      { at, scale: 0.25 },
      { at: at + 380, scale: 0.6, alpha: 0 },
    ]);
  }
  shoot(script, rocketPicture({ side }), from, to, ms);
  script.now += ms;
}

export function missileFlew(script: Script, { missile, path }: EventOf<'MissileFlew'>): void {
  script.waitFor();
  script.follow(path.slice(-1));
  script.exit(missile.id, [{ at: 1, alpha: 0 }]);
  flyRocket(script, missile.side, centreOf(missile.hex), centreOf(path.at(-1) ?? missile.hex));
  script.withhold(missile.id);
}

export function missileLost(script: Script, { missile }: EventOf<'MissileLost'>): void {
  script.exit(missile.id, SHRINK);
  puff(script, centreOf(missile.hex));
  say(script, missile.hex, 'Missile lost');
}

export function attacked(script: Script, { attack, words }: Battle): void {
  const { side, by, attackers, target } = attack;
  script.waitFor();
  const mark = centreOf(target.hex);
  const near = by === 'boppers' ? attackers : [];
  script.closeIn([target.hex, ...near.map(({ hex }) => hex)]);
  const began = script.now;
  // Those who fight come out of their stacks, and stay out whatever the die will say.
  const fighters = target.type === 'complex' ? near : [...near, target];
  for (const { id, hex } of fighters) script.move(id, [{ at: AIM_MS, ...centreOf(hex), scale: 1 }]);
  script.now += AIM_MS;
  for (const { id, hex } of attackers) {
    const from = script.placeOf(id) ?? centreOf(hex);
    if (by === 'missile') {
      script.exit(id, [{ at: 1, alpha: 0 }]);
      flyRocket(script, side, from, mark);
      continue;
    }
    if (by === 'boppers') script.move(id, [{ at: 60, ...between(from, mark, 0.18) }, { at: SHOT_MS }]);
    shoot(script, SHELL, from, mark, SHOT_MS);
  }
  if (by !== 'missile') script.now += SHOT_MS;
  explode(script, mark, 0.4);
  roll(
    script,
    target.hex,
    attack.roll,
    words,
    near.map(({ hex }) => hex),
  );
  spotlight(script, target.hex, began);
  for (const { id } of fighters) script.move(id, [{ at: 0 }]);
}

export function destroyed(script: Script, { unit, hex, wreck, bay, cause }: EventOf<'Destroyed'>): void {
  script.waitFor([unit.id]);
  const { x, y } = script.placeOf(unit.id) ?? centreOf(hex);
  script.exit(unit.id, [
    { at: 120, rotation: 0.5 },
    { at: 140, rotation: 0.5, alpha: 0 },
  ]);
  if (cause === 'scrapped') puff(script, { x, y });
  else explode(script, { x, y }, 1);
  script.now += 160;
  if (bay === null) script.enter(wreck.id, salvagePicture(wreck), { x, y }, POP);
  script.now += 160;
}

export function damaged(script: Script, { complex, hex, damage }: EventOf<'Damaged'>): void {
  script.hold(complex);
  explode(script, centreOf(hex), 0.7 + 0.3 * Math.min(damage, 2));
  script.now += 320;
}
