import { isObject } from '../../../../core/data.ts';
import { normalize } from '../../../../core/text.ts';
import { code, fieldOf, struct, type Schema } from '../../../../files/schema.ts';
import { schemaOf } from '../../../../files/shape-schema.ts';
import { seed } from '../../../../files/values.ts';
import { DIRECTIONS } from '../../../../hex/coords.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { parseDice } from '../../rules/dice.ts';
import { EVENT_SHAPE, type EventOf, type GameEvent } from '../../rules/events.ts';
import { findModel, findStructure, ridersOf } from '../../rules/lookup.ts';
import { rosterOf } from '../../rules/roster.ts';
import type { GameState } from '../../rules/state.ts';

const seen = schemaOf(EVENT_SHAPE);
const reseeded = struct<EventOf<'Reseeded'>>({ type: code(['Reseeded']), seed });

export const event: Schema<GameEvent> = (value) => {
  const type = fieldOf(value, 'type');
  return typeof type === 'string' && normalize(type) === 'reseeded' ? reseeded(value) : seen(value);
};

const HEX_KEYS = ['hex', 'from', 'path', 'rooms', 'walls'];
const ID_KEYS = ['model', 'models', 'by', 'carrier', 'aboard', 'on'];

/** What an event's own fields of these names hold. */
const namesIn = (fields: object, keys: readonly string[]): string[] =>
  keys.flatMap((key) => (isObject(fields) ? fields[key] : [])).filter((value) => typeof value === 'string');

function whyNoPart(state: GameState, happening: GameEvent): string | null {
  const piece = 'model' in happening ? rosterOf(state.scenario).pieces.get(happening.model) : undefined;
  if ('facing' in happening && happening.facing >= DIRECTIONS.length) return 'a facing is from 0 to 5';
  if ('weapon' in happening && !piece?.arms[happening.weapon]) return 'that model has no such weapon';
  if ('brain' in happening && !piece?.brains[happening.brain]) return 'that model has no such Brain';
  const limb =
    happening.type === 'Damaged'
      ? happening.damage.limb
      : happening.type === 'KerPow' || happening.type === 'Jettisoned'
        ? happening.limb
        : undefined;
  if (limb !== undefined && !(piece?.stats.kind === 'robot' && piece.stats.limbs[limb]))
    return 'that model has no such limb';
  if (happening.type === 'BombSet' && !parseDice(happening.damage).ok) return 'its damage cannot be rolled';
  if (happening.type === 'Destroyed' && ridersOf(state, happening.model).length > 0)
    return 'it still has riders';
  const carrier =
    happening.type === 'Boarded'
      ? happening.carrier
      : happening.type === 'Deployed'
        ? happening.aboard
        : undefined;
  const carries =
    carrier !== undefined && rosterOf(state.scenario).pieces.get(carrier)?.stats.kind !== 'trooper';
  return carrier === undefined || (carries && piece?.stats.kind === 'trooper')
    ? null
    : 'only a trooper rides, and only in a machine';
}

/** Why a recorded event would leave a state that the screens and the rules could not use. It judges no rule. */
export function whyUnfit(state: GameState, happening: GameEvent): string | null {
  if (happening.type === 'Reseeded') return null;
  if (state.outcome) return 'the game is over';
  if (happening.type === 'PhaseBegan' && happening.phase === 'over') return 'only GameEnded ends a game';
  const { byHex } = gridOf(state.scenario.map);
  const off = namesIn(happening, HEX_KEYS).find((hex) => !byHex.has(hex));
  if (off) return `hex ${off} is not on the map`;
  const stranger = namesIn(happening, ID_KEYS).find((id) => !rosterOf(state.scenario).pieces.has(id));
  if (stranger !== undefined) return `neither army has a model ${stranger}`;
  const [target] = namesIn(happening, ['target']);
  if (target !== undefined && !findModel(state, target) && !findStructure(state, target))
    return `there is no target ${target}`;
  return whyNoPart(state, happening);
}
