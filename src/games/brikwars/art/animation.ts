import { SHELL } from '../../../art/animation/effects.ts';
import { drive, explode, POP, say, shoot, SHRINK, sparkle } from '../../../art/animation/flourishes.ts';
import { Script, type Beat } from '../../../art/animation/script.ts';
import type { Animation } from '../../../board/animation.ts';
import { between } from '../../../board/geometry.ts';
import { distance, type Hex } from '../../../hex/coords.ts';
import { centreOf } from '../../../hex/layout.ts';
import { ACTION_MENU } from '../content/program-menus.ts';
import { applyKnown } from '../rules/apply.ts';
import type { EventOf, SeenEvent } from '../rules/events.ts';
import { kerPowOf } from '../rules/ker-pow.ts';
import { findModel } from '../rules/lookup.ts';
import { pieceOf } from '../rules/roster.ts';
import { copyState, type KnownState, type View } from '../rules/state.ts';
import { counterOf } from './counter.ts';
import { piecesOf } from './pieces.ts';

const SHOT_MS = { least: 110, eachHex: 9 };
const JUMP_MS = 480;

/** An animation being written, and the table as far as its events have gone. */
interface Stage {
  readonly script: Script;
  readonly state: KnownState;
}

/** Words that give a roll away. */
function announce({ script }: Stage, hex: Hex, text: string): void {
  say(script, hex, text);
  script.tell();
}

/** Brings on a model that was not drawn, where it now is. */
function appear({ script, state }: Stage, id: string, beats: readonly Beat[] = POP): void {
  const model = findModel(state, id);
  if (model) script.enter(id, counterOf(state, model), centreOf(model.hex), beats);
}

function attack(stage: Stage, event: EventOf<'Attacked'>): void {
  const { script } = stage;
  const [from, to] = [centreOf(event.from), centreOf(event.hex)];
  script.waitFor();
  script.follow([event.from, event.hex]);
  if (event.kind === 'shot' || event.kind === 'throw') {
    const ms = SHOT_MS.least + SHOT_MS.eachHex * distance(event.from, event.hex);
    shoot(script, SHELL, from, to, ms);
    script.now += ms;
  } else if (event.kind !== 'bomb' && event.kind !== 'stray') {
    script.move(event.model, [
      { at: 90, ...between(from, to, 0.4) },
      { at: 200, ...from },
    ]);
    script.now += 120;
  }
  if (event.hit) explode(script, to, 0.35);
  else announce(stage, event.hex, 'Miss');
}

function move({ script }: Stage, { model, from, path, jump }: EventOf<'Moved'>): void {
  const end = path.at(-1);
  if (!end) return;
  script.follow([from, end]);
  if (!jump) return void drive(script, model, path);
  script.move(model, [
    { at: JUMP_MS / 2, ...between(centreOf(from), centreOf(end)), scale: 1.6 },
    { at: JUMP_MS, ...centreOf(end), scale: 1 },
  ]);
}

/** `state` is from before the event. */
function show(stage: Stage, event: SeenEvent): void {
  const { script, state } = stage;
  const hex = 'model' in event ? findModel(state, event.model)?.hex : undefined;
  switch (event.type) {
    case 'Moved':
      return move(stage, event);
    case 'GotOut':
      return appear(stage, event.model, [{ at: 0, scale: 0.4 }, { at: 80 }]);
    case 'Boarded':
      return script.exit(event.model, SHRINK);
    case 'Displaced':
      if (!script.placeOf(event.model)) appear(stage, event.model, [{ at: 0 }]);
      return script.move(event.model, [{ at: 260, ...centreOf(event.hex) }]);
    case 'Attacked':
      return attack(stage, event);
    case 'Collided':
      script.waitFor();
      explode(script, centreOf(event.hex), 0.5);
      return say(script, event.hex, event.kind === 'gentle' ? 'Bump' : 'Crash!');
    case 'DamageRolled':
      if (event.harmed) announce(stage, event.hex, `${event.damage.total} beats ${event.armor.total}`);
      else if (event.cause !== 'blast') announce(stage, event.hex, 'Armor holds');
      return script.hold(event.target);
    case 'KerPow':
      if (hex) announce(stage, hex, kerPowOf(event).title);
      script.now += 300;
      return script.hold(event.model);
    case 'Exploded':
      script.waitFor();
      script.follow([event.hex]);
      explode(script, centreOf(event.hex), Math.min(4, 0.8 + event.reach * 0.6));
      script.now += 380;
      return script.tell();
    case 'Breached':
      return explode(script, centreOf(event.hex), 1);
    case 'Destroyed':
      script.exit(event.model, [{ at: 140, rotation: 0.5, alpha: 0 }]);
      explode(script, centreOf(event.hex), pieceOf(state, event.model).stats.kind === 'trooper' ? 0.7 : 1.3);
      script.now += 240;
      return;
    case 'Obeyed':
      if (!hex || !event.action) return;
      script.waitFor();
      script.follow([hex]);
      return say(
        script,
        hex,
        `${event.line === undefined ? 'Told' : `Line ${event.line + 1}`}: ${ACTION_MENU[event.action.kind].label}`,
      );
    case 'Hacked':
    case 'WonOver':
      if (hex) sparkle(script, centreOf(hex));
      return;
    default:
  }
}

/** What some events look like on the map, given the position that they started from. */
export function animationFor(events: readonly SeenEvent[], before: View): Animation {
  const stage: Stage = { script: new Script(before, () => piecesOf(before)), state: copyState(before) };
  for (const event of events) {
    show(stage, event);
    applyKnown(stage.state, event);
    if (event.type === 'Deployed' && event.aboard === undefined) {
      appear(stage, event.model);
      stage.script.now += 30;
    }
  }
  return stage.script.finish();
}
