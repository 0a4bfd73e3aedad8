import { SIDE_COLOURS } from '../../../../art/palette.ts';
import { hexesOfMap } from '../../../../hex/grid.ts';
import { MARK_COLOURS, type Marks } from '../../../../ui/play/intent.ts';
import { exitMeaning } from '../../rules/movement/exit.ts';
import { findUnit, isOnMap } from '../../rules/lookup.ts';
import { newPiece } from '../../rules/pieces.ts';
import { fieldOfFire, watchersOf } from '../../rules/preview/outlook.ts';
import { edgeHexes } from '../../rules/regions.ts';
import { EDGES } from '../../rules/scenario.ts';
import { unitName } from '../table/phrases.ts';
import { nearSide, selectedPiece, type Scope } from './scope.ts';

export interface Overlay extends Marks {
  /** What the marks mean. */
  readonly key?: string;
}

/** Everywhere that the unit in hand, or else a Tank, might draw OpFire. */
export function threatOverlay(scope: Scope): Overlay {
  const { view, inHand } = scope;
  const { map, ruleset } = view.scenario;
  const piece = inHand?.piece ?? newPiece(ruleset, '', nearSide(scope), 'tank');
  const hexes = hexesOfMap(map).filter((hex) => watchersOf(view, piece, hex).length > 0);
  const whom = inHand ? unitName(ruleset, piece) : `a ${ruleset.units.tank.name}`;
  return {
    key:
      hexes.length > 0
        ? `Hatched: the enemy might OpFire on ${whom} here. Guns, launchers and mines are not shown.`
        : `No enemy can OpFire on ${whom} now.`,
    zones: [{ hexes, colour: MARK_COLOURS.danger, pattern: 'hatch' }],
  };
}

/** What the known weapons of a unit that is only being looked at can reach. */
export function rangeOverlay(scope: Scope): Overlay | null {
  const piece = selectedPiece(scope);
  if (!piece || !isOnMap(piece) || piece.id === scope.inHand?.piece.id || scope.view.turn === 0) return null;
  const hexes = fieldOfFire(
    scope.view,
    piece,
    piece.weapons.flatMap(({ kind, disabled }) => (kind && !disabled ? [kind] : [])),
  );
  if (hexes.length === 0) return null;
  return {
    key: `Outlined: the field of fire of ${unitName(scope.view.scenario.ruleset, piece)}.`,
    zones: [{ hexes, colour: SIDE_COLOURS[piece.side], pattern: 'outline' }],
  };
}

/** The edge that the unit in hand is scouting toward. */
export function reconMarks({ view, inHand }: Scope): Marks {
  const unit = findUnit(view, inHand?.piece.id ?? '');
  const edge = unit && EDGES.find((each) => ['outward', 'home'].includes(exitMeaning(view, unit, each)));
  return {
    zones: edge
      ? [{ hexes: edgeHexes(view.scenario.map, edge), colour: MARK_COLOURS.legal, pattern: 'outline' }]
      : [],
  };
}

export function hintMarks({ view, selection: { hint } }: Scope): Marks {
  const colour = MARK_COLOURS.advice;
  return {
    zones: [{ hexes: hint?.hexes ?? [], colour, pattern: 'ring' }],
    routes: hint?.orders.flatMap((order) =>
      order.type === 'move'
        ? [{ hexes: [findUnit(view, order.unit)?.hex ?? [], order.path].flat(), colour, arrow: true }]
        : [],
    ),
  };
}
