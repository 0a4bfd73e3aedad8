import { isObject } from '../../../../core/data.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { gridOf } from '../../../../hex/grid.ts';
import type { GameEvent } from '../../rules/events.ts';
import { findPiece, findReserve, findUnit } from '../../rules/lookup.ts';
import { MOST_UNITS } from '../../rules/setup/force.ts';
import type { GameState } from '../../rules/state.ts';

const HEX_KEYS = new Set(['hex', 'from', 'path', 'rest', 'hexes']);

/** Every hex that an event names, at any depth. */
function hexesIn(value: unknown, areHexes = false): Hex[] {
  if (Array.isArray(value)) return value.flatMap((item) => hexesIn(item, areHexes));
  if (isObject(value))
    return Object.entries(value).flatMap(([key, field]) => hexesIn(field, HEX_KEYS.has(key)));
  return areHexes && typeof value === 'string' ? [value] : [];
}

/** Most events fail as they are applied if their unit is missing. These would not. */
function whyNoUnit(state: GameState, event: GameEvent): string | null {
  const lacking = (find: typeof findPiece, where: string, ids: readonly string[]): string | null => {
    const id = ids.find((each) => !find(state, each));
    return id === undefined ? null : `there is no unit ${id} ${where}`;
  };
  const onMap = (ids: readonly string[]): string | null => lacking(findUnit, 'on the map', ids);
  switch (event.type) {
    case 'ForceBought':
      if (state.bought[event.side]) return 'that side has bought its force already';
      return event.units.length > MOST_UNITS ? `a side has at most ${MOST_UNITS} units` : null;
    case 'Deployed':
    case 'Entered':
      return lacking(findReserve, 'in reserve', [event.unit.id]);
    case 'DeploymentDone':
      return onMap(event.units.map(({ id }) => id));
    case 'ExecutionBegan':
      return lacking(findPiece, 'in the game', [event.id]);
    case 'Evaded':
      return lacking(findPiece, 'in the game', [event.unit.id]);
    case 'ShotResolved':
      return onMap([event.target.id]);
    case 'Paused':
      if (state.executing === null) return 'no unit is executing';
      return onMap([state.executing, ...(event.pause.kind === 'evade' ? event.pause.targets : [])]);
    default:
      return null;
  }
}

/** Why a recorded event would leave a state that the screens and the rules could not use. It judges no rule. */
export function whyUnfit(state: GameState, event: GameEvent): string | null {
  if (event.type === 'Reseeded') return null;
  if (state.outcome) return 'the game is over';
  if (state.pause && event.type !== 'Resumed' && event.type !== 'GameEnded') return 'play is paused';
  const { byHex } = gridOf(state.scenario.map);
  const off = hexesIn(event).find((hex) => !byHex.has(hex));
  return off ? `hex ${off} is not on the map` : whyNoUnit(state, event);
}
