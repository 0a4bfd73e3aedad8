import { ALARM, CREAM, GOLD, INK } from '../../../art/palette.ts';
import { drawBadge, drawIconBadge } from '../../../art/token.ts';
import type { Picture } from '../../../board/scene.ts';
import { has, type DamageKind } from '../rules/damage.ts';
import { ridersOf } from '../rules/lookup.ts';
import { isAirborne } from '../rules/movement/gaits.ts';
import { pieceOf, rosterOf, type Piece } from '../rules/roster.ts';
import type { KnownState, Model } from '../rules/state.ts';
import { canEverAct } from '../rules/victory.ts';
import type { Damage as Wear } from './look-of.ts';
import { modelPicture, type ModelLook } from './model-picture.ts';

/** What a counter shows beyond the model itself. */
export interface Badges {
  /** It has had its go in this phase. */
  readonly done?: boolean;
  readonly hits?: number;
  readonly riders?: number;
  readonly aloft?: boolean;
  readonly locked?: boolean;
  readonly ticking?: boolean;
  /** Its squad's letter. */
  readonly squad?: string;
  /** The number of the line that its Brain last obeyed. */
  readonly line?: string;
}

const TICK = 'M-4.2.5l3 3.2l5.4-7';
const WINGS = 'M-5.5-1q3.5-3 5.5 3q2-6 5.5-3';
const BLADES = 'M-4-4l8 8M4-4l-8 8M-5 1.5l3.5 3.5M5 1.5l-3.5 3.5';
const DOWN = 'M0-5v9M-4 0l4 4.5L4 0';
const CLOCK = 'M0-4.5V0l3.5 2';
const CORNER = { x: 26, y: 12 };
const BRAIN = '#7a35bd';
const SKY = '#bfe8ff';

export function counterPicture(look: ModelLook, badges: Badges = {}): Picture {
  const model = modelPicture(look);
  const { done, hits = 0, riders = 0, aloft, locked, ticking, squad, line } = badges;
  return {
    ...model,
    key: `${model.key} ${JSON.stringify(badges)}`,
    draw(context) {
      model.draw(context);
      if (done) drawIconBadge(context, { x: -21, y: -21 }, TICK, INK, CREAM);
      if (ticking) drawIconBadge(context, { x: 0, y: -29 }, CLOCK, GOLD, INK);
      if (locked) drawIconBadge(context, { x: 21, y: -21 }, BLADES, ALARM, CREAM);
      else if (hits > 0) drawBadge(context, { x: 21, y: -21 }, String(hits), ALARM, CREAM);
      if (aloft) drawIconBadge(context, { x: -27, y: 12 }, WINGS, SKY, INK);
      else if (look.damage?.down) drawIconBadge(context, { x: -27, y: 12 }, DOWN, GOLD, INK);
      if (line) drawBadge(context, CORNER, line, BRAIN, '#fff');
      else if (riders > 0) drawBadge(context, CORNER, `+${riders}`);
      else if (squad) drawBadge(context, CORNER, squad, INK, CREAM);
    },
  };
}

function wearOf(state: KnownState, model: Model): Wear {
  const limbs = (...kinds: DamageKind[]): number[] =>
    model.damage.flatMap(({ kind, limb }) => (limb !== undefined && kinds.includes(kind) ? [limb] : []));
  return {
    lostLimbs: limbs('limbLost'),
    limpLimbs: limbs('limbLimp', 'limbParalyzed'),
    lostWeapons: model.lost,
    smoking: has(model, 'smoking') || has(model, 'noEngine'),
    immobile: has(model, 'noMotive'),
    down: model.prone || has(model, 'flipped'),
    wrecked: has(model, 'crewDead') && !canEverAct(state, model),
  };
}

/** A side with one squad needs no letters. */
export function squadLetter(
  { scenario }: Pick<KnownState, 'scenario'>,
  { side, squad }: Piece,
): string | undefined {
  const squads = [...rosterOf(scenario).squads.values()].filter((each) => each.side === side);
  const place = squads.findIndex(({ id }) => id === squad);
  return squads.length > 1 && place >= 0 ? String.fromCharCode(65 + (place % 26)) : undefined;
}

/** "RIF2" for Rifleman 2. */
const tagOf = ({ name, design }: Piece): string =>
  (/^.{0,3}/u.exec(design.name.trim())?.[0] ?? '').toUpperCase() + name.slice(design.name.length).trim();

/** A model as its army lists it, before it is set up or after it is lost. */
export const piecePicture = (state: Pick<KnownState, 'scenario'>, piece: Piece): Picture =>
  counterPicture(
    { design: piece.design, side: piece.side, tag: tagOf(piece) },
    { squad: squadLetter(state, piece) },
  );

function lineBadge({ obeying }: Model): string | undefined {
  const last = obeying.findLast(({ action }) => action !== null);
  if (!last) return undefined;
  return last.line === null ? '!' : String(last.line + 1);
}

function isDone({ side, phase }: KnownState, model: Model): boolean {
  if (model.side !== side) return false;
  return phase === 'move' ? model.moved : phase === 'combat' && (model.busy || model.used.length > 0);
}

/** A model in play, as it now is. */
export function counterOf(state: KnownState, model: Model): Picture {
  const piece = pieceOf(state, model.id);
  const { design } = piece;
  const facing = design.kind === 'robot' || design.kind === 'vehicle' ? model.facing : null;
  return counterPicture(
    { design, side: model.side, facing, damage: wearOf(state, model), tag: tagOf(piece) },
    {
      done: isDone(state, model),
      hits: model.hits,
      riders: ridersOf(state, model.id).length,
      aloft: isAirborne(state, model),
      locked: model.foes.length > 0,
      ticking: state.bombs.some(({ on }) => on === model.id),
      squad: squadLetter(state, piece),
      line: lineBadge(model),
    },
  );
}
