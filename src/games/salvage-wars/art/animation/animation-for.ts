import { drive, POP, puff, roll, say, SHRINK, sparkle } from '../../../../art/animation/flourishes.ts';
import { Script } from '../../../../art/animation/script.ts';
import type { Animation } from '../../../../board/animation.ts';
import { between } from '../../../../board/geometry.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { centreOf } from '../../../../hex/layout.ts';
import type { SeenEvent } from '../../rules/events.ts';
import type { ComplexId, Salvage, Wreck } from '../../rules/pieces.ts';
import { battlesOf } from '../battles.ts';
import { piecesOf, siteId, type PiecesShown } from '../pieces.ts';
import { salvagePicture, sitePicture } from '../salvage-picture.ts';
import { unitPicture } from '../unit-picture.ts';
import { attacked, damaged, destroyed, missileFlew, missileLost } from './combat.ts';

/** The next unit sets off this soon after the last. */
const STAGGER_MS = 110;

/** What each SB has in tow, as the events go by. */
type Tows = Map<string, Wreck | null>;

function travel(
  script: Script<PiecesShown>,
  id: string,
  from: Hex,
  path: readonly Hex[],
  tow?: Wreck | null,
): void {
  const beats = drive(script, id, path);
  const last = beats.at(-1);
  if (tow && last) {
    const trail = beats.map((beat, n) => ({
      ...beat,
      ...between(beats[n - 1] ?? centreOf(from), beat, 0.3),
      scale: 0.65,
    }));
    const stowed = { ...last, at: last.at + 160, scale: 0.3, alpha: 0 };
    script.effect(salvagePicture(tow), centreOf(from), [{ at: 0, scale: 0.3, alpha: 0 }, ...trail, stowed]);
  }
  script.now += STAGGER_MS;
}

/** Salvage rises out of a hex, or sinks into it. */
function hoist(script: Script<PiecesShown>, item: Salvage, hex: Hex, way: 'up' | 'down'): void {
  const centre = centreOf(hex);
  const [low, high] = [
    { scale: 0.3, alpha: 0 },
    { scale: 0.8, y: centre.y - 34 },
  ];
  const poses =
    way === 'up' ? [{ scale: 0.5 }, high, { ...low, x: centre.x + 21, y: centre.y - 21 }] : [low, high, low];
  script.effect(
    salvagePicture(item),
    centre,
    poses.map((pose, n) => ({ ...pose, at: n * 190 })),
  );
  script.now += 220;
}

function sayAt(script: Script<PiecesShown>, complex: ComplexId, text: string, die?: number): void {
  const hex = script.before.complexes.find(({ id }) => id === complex)?.hex;
  if (hex === undefined) return;
  if (die === undefined) return say(script, hex, text);
  roll(script, hex, die, text);
}

function stage(script: Script<PiecesShown>, event: SeenEvent, tows: Tows): void {
  const { ruleset } = script.before.scenario;
  switch (event.type) {
    case 'ChitPlaced':
      script.enter(siteId(event.hex), sitePicture(event.grade), centreOf(event.hex), POP);
      script.now += 40;
      return;
    case 'BcpcPlaced':
    case 'NeutralPlaced':
      return sparkle(script, centreOf(event.hex));
    case 'Built':
    case 'Deployed':
      if (event.type === 'Built') script.follow([event.hex]);
      script.enter(event.unit.id, unitPicture(event.unit, ruleset), centreOf(event.hex), POP);
      if (event.type === 'Built') sparkle(script, centreOf(event.hex));
      script.now += event.type === 'Built' ? 260 : 40;
      return;
    case 'Moved':
      script.follow(event.path.slice(-1));
      return travel(script, event.unit.id, event.from, event.path, tows.get(event.unit.id));
    case 'Retreated':
      puff(script, centreOf(event.from));
      return travel(script, event.unit.id, event.from, [event.to], tows.get(event.unit.id));
    case 'PickedUp':
      script.waitFor([event.unit.id]);
      script.exit(event.chit.id, SHRINK);
      return hoist(script, event.chit, event.hex, 'up');
    case 'SiteDepleted': {
      const { from, to, hex } = event;
      script.follow([hex]);
      roll(script, hex, event.roll, to === null ? 'Played out' : `${to === from ? 'Still' : 'Now'} ${to}`);
      if (to === null) return script.exit(siteId(hex), SHRINK);
      return script.move(siteId(hex), [{ at: 1 }]);
    }
    case 'Towed':
      script.waitFor([event.unit.id]);
      tows.set(event.unit.id, event.wreck);
      return script.exit(event.wreck.id, SHRINK);
    case 'PutDown':
      script.waitFor([event.unit.id]);
      if (event.item.kind === 'wreck') tows.delete(event.unit.id);
      if (event.bay !== null) return hoist(script, event.item, event.hex, 'down');
      return script.enter(event.item.id, salvagePicture(event.item), centreOf(event.hex), POP);
    case 'RpLoaded':
    case 'RpUnloaded':
      script.waitFor([event.unit.id]);
      return sayAt(
        script,
        event.complex,
        `${event.rp} RP ${event.type === 'RpLoaded' ? 'loaded' : 'unloaded'}`,
      );
    case 'Processed':
      return sayAt(script, event.complex, `+${event.rp} RP`, event.roll);
    case 'MissilesMade':
      return sayAt(script, event.complex, 'Missiles made');
    case 'ScrapyardsPaid':
      return sayAt(script, event.complex, `+${event.rp} RP from scrapyards`);
    case 'Rearmed':
      return say(script, event.hex, 'Rearmed');
    case 'MissileFlew':
      return missileFlew(script, event);
    case 'MissileLost':
      return missileLost(script, event);
    case 'Destroyed':
      return destroyed(script, event);
    case 'Damaged':
      return damaged(script, event);
    case 'Captured':
      script.hold(event.complex);
      return sparkle(script, centreOf(event.hex));
    default:
  }
}

/** What some events look like on the map, given the position that they started from. */
export function animationFor(events: readonly SeenEvent[], before: PiecesShown): Animation {
  const script = new Script(before, () => piecesOf(before));
  const tows: Tows = new Map(before.units.map((unit) => [unit.id, unit.tow]));
  const battles = battlesOf(events);
  for (const event of events) {
    const battle = battles.find(({ attack }) => attack === event);
    if (battle) attacked(script, battle);
    else stage(script, event, tows);
  }
  return script.finish();
}
