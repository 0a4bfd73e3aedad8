import type { Zone } from '../../../../../board/scene.ts';
import { count } from '../../../../../core/text.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { gridOf } from '../../../../../hex/grid.ts';
import type { HexMap } from '../../../../../hex/map.ts';
import { MARK_COLOURS, refused, type Intent } from '../../../../../ui/play/intent.ts';
import { checkOrder } from '../../../rules/act.ts';
import type { Order } from '../../../rules/orders.ts';
import type { Reserve } from '../../../rules/pieces.ts';
import { arrivalText } from '../../../rules/regions.ts';
import { deploymentHexes, minefieldsLeft, starters, undeployed } from '../../../rules/setup/deployment.ts';
import { groundText, unitName } from '../../table/phrases.ts';
import { give } from '../actions.ts';
import type { Scope } from '../scope.ts';
import { inspect, type Mode } from './mode.ts';

/** The unit that the next pick deploys: the selected one, or else the first still waiting. */
export const recruitInHand = ({ view, selection }: Scope): Reserve | undefined =>
  starters(view).find(({ id }) => id === selection.unit) ??
  undeployed(view).find((reserve) => deploymentHexes(view, reserve).length > 0);

/** A tint over nearly the whole map would say nothing, and hide the cover. */
export const legalZone = (map: HexMap, hexes: readonly Hex[]): Zone => ({
  hexes,
  colour: MARK_COLOURS.legal,
  pattern: hexes.length > gridOf(map).cells.length * 0.8 ? 'outline' : 'fill',
});

export const laysMines = ({ view }: Scope): boolean => view.scenario.sides[view.side].minefields > 0;

export function placingIntent(scope: Scope, hex: Hex): Intent {
  const { view } = scope;
  const recruit = recruitInHand(scope);
  const where = groundText(view.scenario, hex);
  const [order, note]: [Order, string] = recruit
    ? [
        { type: 'deploy', unit: recruit.id, hex },
        `Place ${unitName(view.scenario.ruleset, recruit)} in ${where}.`,
      ]
    : view.mines.some((mine) => mine.hex === hex)
      ? [{ type: 'liftMine', hex }, `Take back the minefield in ${where}.`]
      : [{ type: 'layMine', hex }, `Emplace a minefield in ${where}.`];
  const refusal = checkOrder(view, order);
  if (refusal) return refused(refusal);
  return {
    note,
    marks: { zones: [{ hexes: [hex], colour: MARK_COLOURS.path, pattern: 'outline' }] },
    commits: true,
    run: () => give(scope, order),
  };
}

export const deployMode: Mode = {
  prompt(scope) {
    const { view } = scope;
    const recruit = recruitInHand(scope);
    const left = undeployed(view).length;
    if (recruit)
      return `Place ${unitName(view.scenario.ruleset, recruit)} ${arrivalText(view.scenario.map, recruit.arrival)}${left > 0 ? ` (${left} to go)` : ''}.`;
    return minefieldsLeft(view) > 0
      ? `Pick hexes for your ${count(minefieldsLeft(view), 'minefield')}. Pick one again to take it back.`
      : 'All are placed. Pick one to shift it, or press End deployment.';
  },
  marks(scope) {
    const recruit = recruitInHand(scope);
    return {
      zones: recruit ? [legalZone(scope.view.scenario.map, deploymentHexes(scope.view, recruit))] : [],
    };
  },
  intent(scope, pick) {
    const onUnit = scope.view.units.some(({ id, hex }) =>
      pick.pointer === 'keyboard' ? hex === pick.hex : id === pick.piece,
    );
    return recruitInHand(scope) || (laysMines(scope) && !onUnit)
      ? placingIntent(scope, pick.hex)
      : inspect(scope, pick);
  },
};
