import { SHELL } from '../../../art/animation/effects.ts';
import { drive, explode, POP, roll, say, shoot, SHRINK, sparkle } from '../../../art/animation/flourishes.ts';
import { Script } from '../../../art/animation/script.ts';
import type { Animation } from '../../../board/animation.ts';
import { distance, type Hex } from '../../../hex/coords.ts';
import { centreOf } from '../../../hex/layout.ts';
import type { SeenEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { mineId, piecesOf } from './pieces.ts';
import { minePicture, unitPicture } from './unit-picture.ts';

const SHOT_MS = { least: 140, eachHex: 25 };

function fly(script: Script, from: Hex, to: Hex): void {
  const ms = SHOT_MS.least + SHOT_MS.eachHex * distance(from, to);
  script.waitFor();
  script.follow([from, to]);
  shoot(script, SHELL, centreOf(from), centreOf(to), ms);
  script.now += ms;
  explode(script, centreOf(to), 0.4);
}

function stage(script: Script, event: SeenEvent): void {
  switch (event.type) {
    case 'Deployed':
    case 'Entered':
      if (event.type === 'Entered') script.follow([event.unit.hex]);
      script.enter(event.unit.id, unitPicture(event.unit), centreOf(event.unit.hex), POP);
      script.now += 40;
      return;
    case 'MineLaid':
      if (event.mine)
        script.enter(mineId(event.mine), minePicture(event.mine), centreOf(event.mine.hex), POP);
      return;
    case 'Moved':
      script.follow(event.path.slice(-1));
      drive(script, event.unit.id, event.path);
      return;
    case 'Evaded':
      return event.hex === null ? undefined : say(script, event.hex, 'Evades');
    case 'ObjectiveTaken':
      script.waitFor();
      sparkle(script, centreOf(event.hex));
      return say(script, event.hex, `+${event.points} VP`);
    case 'Exited':
      script.exit(event.unit.id, SHRINK);
      return say(script, event.hex, event.recon ? 'Recon done' : 'Leaves');
    case 'Fired':
      return event.hex === null ? say(script, event.from, 'Mine laid') : fly(script, event.from, event.hex);
    case 'MineFired':
      script.waitFor();
      script.exit(mineId({ side: event.side, hex: event.from }), SHRINK);
      say(script, event.from, event.round === 'emf' ? 'Minefield!' : 'Sleeper!');
      return fly(script, event.from, event.hex);
    case 'ShotResolved':
      script.follow([event.hex]);
      if (event.roll === null) return say(script, event.hex, event.hit ? 'Sure hit' : 'No effect');
      return roll(script, event.hex, event.roll, event.hit ? 'Hit' : 'Miss', [event.firer.hex]);
    case 'Damaged':
      script.hold(event.unit.id);
      explode(script, centreOf(event.hex), 0.8);
      return say(script, event.hex, `${event.points} damage`);
    case 'Destroyed':
      script.exit(event.loss.id, [{ at: 140, rotation: 0.5, alpha: 0 }]);
      explode(script, centreOf(event.hex), event.loss.type === 'helltank' ? 1.8 : 1);
      script.now += 240;
      return;
    default:
  }
}

/** What some events look like on the map, given the position that they started from. */
export function animationFor(events: readonly SeenEvent[], before: View): Animation {
  const script = new Script(before, () => piecesOf(before));
  for (const event of events) stage(script, event);
  return script.finish();
}
