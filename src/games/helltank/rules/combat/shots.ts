import { DIE_FACES, forRoll } from '../../../../core/dice.ts';
import { known } from '../../../../core/known.ts';
import { sum } from '../../../../core/sum.ts';
import { distance } from '../../../../hex/coords.ts';
import type { EventOf } from '../events.ts';
import { findUnit } from '../lookup.ts';
import { typeOf, unitRef, type Unit } from '../pieces.ts';
import { emit, rollAt, turnUp, type Resolution } from '../resolution.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Firer } from '../state.ts';
import { firerOf } from './aim.ts';
import { modifierTotal, oddsOf } from './odds.ts';

/** One die of a shot or a volley. */
export interface Shot {
  readonly firer: Firer;
  readonly target: Unit;
}

const usesHitChart = ({ row }: Firer): boolean => row !== 'gun' && row !== 'pgm' && row !== 'quake';

/** 11.4: what a hit does to a Helltank. `modified` is the roll with its modifiers. */
export function helltankHit(
  { helltank }: Ruleset,
  firer: Firer,
  range: number,
  modified: number,
): { points: number; critical: boolean } {
  if (!usesHitChart(firer))
    return { points: firer.row === 'gun' ? helltank.gunPoints : helltank.missilePoints, critical: true };
  const { points } = known(
    helltank.hits.find((row) => range <= row.range) ?? helltank.hits.at(-1),
    'Helltank Hits chart',
  );
  return { points: forRoll(points, modified + 1), critical: modified <= 0 };
}

/** 11.3 to 11.6. Says whether it is destroyed. */
function damage(resolution: Resolution, { firer, target }: Shot, modified: number): boolean {
  const { state } = resolution;
  const { ruleset } = state.scenario;
  const { destroyedAt, disableOn, criticalOn } = ruleset.helltank;
  const hit = helltankHit(ruleset, firer, distance(firer.hex, target.hex), modified);
  const finished = target.damage + hit.points >= destroyedAt;
  const [rolls, disabled]: [number[], number[]] = [[], []];
  const roll = (): number => {
    rolls.push(rollAt(state, rolls.length));
    return rolls.at(-1) ?? 0;
  };
  for (let point = 0; point < hit.points && !finished; point++)
    if (roll() <= disableOn) disabled.push(roll());
  const critical =
    hit.critical && !finished ? [rollAt(state, rolls.length), rollAt(state, rolls.length + 1)] : null;
  emit(resolution, {
    type: 'Damaged',
    unit: unitRef(target),
    hex: target.hex,
    points: hit.points,
    rolls,
    disabled,
    critical,
  });
  return finished || (critical !== null && sum(critical, (die) => die) <= criticalOn);
}

/** Gives the modified roll of a hit, or null for a miss. */
function rollToHit(resolution: Resolution, { firer, target }: Shot): number | null {
  const { state } = resolution;
  const type = typeOf(target);
  const { needs, modifiers, hitsOn } = oddsOf(state.scenario, firer, {
    type,
    hex: target.hex,
    evading: target.evading,
  });
  const matters = hitsOn > 0 && (hitsOn < DIE_FACES || (type === 'helltank' && usesHitChart(firer)));
  const roll = matters ? rollAt(state) : null;
  const hit = (roll ?? DIE_FACES) <= hitsOn;
  emit(resolution, {
    type: 'ShotResolved',
    firer,
    target: unitRef(target),
    hex: target.hex,
    needs,
    modifiers,
    roll,
    hit,
  });
  return hit ? (roll ?? 0) + modifierTotal(modifiers) : null;
}

/** Every die to hit is rolled first, in the order given, and then each hit takes effect. The targets are face up. */
export function resolveShots(resolution: Resolution, shots: readonly Shot[]): void {
  for (const [shot, modified] of shots.map((each) => [each, rollToHit(resolution, each)] as const)) {
    const { firer, target } = shot;
    if (modified === null || !findUnit(resolution.state, target.id)) continue;
    if (target.type === 'helltank' && !damage(resolution, shot, modified)) continue;
    const { id, side, hex } = target;
    emit(resolution, {
      type: 'Destroyed',
      loss: { id, side, type: typeOf(target), cause: firer.side === side ? 'friend' : 'enemy' },
      hex,
    });
  }
}

/** Tells that a weapon fires, which shows both the unit and the weapon. */
export function declareShot(
  resolution: Resolution,
  unit: Unit,
  shot: Pick<EventOf<'Fired'>, 'weapon' | 'round' | 'hex' | 'mode'>,
): Firer {
  const weapon = known(unit.weapons[shot.weapon - 1], `weapon ${shot.weapon}`);
  const kind = known(weapon.kind ?? undefined, 'kind for that weapon');
  turnUp(resolution, unit);
  emit(resolution, {
    type: 'Fired',
    unit: unitRef(unit),
    from: unit.hex,
    kind,
    ...shot,
    reveals: !weapon.revealed,
  });
  return firerOf(unit, kind, shot.round);
}
