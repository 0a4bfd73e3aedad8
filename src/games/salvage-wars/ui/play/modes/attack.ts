import { tellRefusal } from '../../../../../store/game/orders.ts';
import { checkOrder } from '../../../rules/act.ts';
import { attackOdds, boppersBeside, checkAttacker, enemyPieces } from '../../../rules/combat/attack.ts';
import { columnName } from '../../../rules/combat/odds.ts';
import { findPiece } from '../../../rules/lookup.ts';
import { nameOf, unitName } from '../../../rules/wording.ts';
import { hexText } from '../../table/phrases.ts';
import { toggled, useSelection } from '../selection.ts';
import { inspect, MARK_COLOURS, pickedAmong, type Mode } from './mode.ts';
import { chooseTarget, complexShots, targetsOf } from './targets.ts';

export const attackMode: Mode = {
  prompt({ view, own, selection }) {
    const target = findPiece(view, selection.target ?? '');
    if (target) {
      const orders = [
        { type: 'attack', attackers: selection.attackers, target: target.id } as const,
        ...complexShots(own, target),
      ];
      return orders.some((order) => !checkOrder(own, order))
        ? `Check the odds against ${nameOf(target)}, then attack from the panel.`
        : `You cannot attack ${nameOf(target)} as things stand: the panel says why.`;
    }
    return targetsOf(view).length > 0
      ? 'Pick a marked enemy to attack it. End phase ends your turn.'
      : 'There is nothing to attack. Press End phase to end your turn.';
  },
  marks({ view, own, selection }) {
    const zones = [
      {
        hexes: targetsOf(view).map(({ hex }) => hex),
        colour: MARK_COLOURS.danger,
        pattern: 'crosshair',
      } as const,
    ];
    const target = findPiece(view, selection.target ?? '');
    if (!target) return { zones };
    const odds = attackOdds(own, selection.attackers, target.id);
    const from = selection.attackers.flatMap((id) => findPiece(view, id)?.hex ?? []);
    return {
      zones,
      routes: from.map((hex) => ({ hexes: [hex, target.hex], colour: MARK_COLOURS.danger, arrow: true })),
      labels: odds.ok
        ? [{ hex: target.hex, text: columnName(view.scenario.ruleset.combat.columns[odds.value.column]) }]
        : [],
    };
  },
  intent(scope, pick) {
    const { view, own, selection } = scope;
    const target = findPiece(own, selection.target ?? '');
    const enemies = enemyPieces(own);
    const helper = target && boppersBeside(own, target).find(({ id }) => id === pick.piece);
    if (target && helper) {
      const joining = !selection.attackers.includes(helper.id);
      return {
        note: `${joining ? 'Add' : 'Leave out'} ${unitName(helper)}.`,
        run() {
          const refusal = joining && checkAttacker(own, helper, target);
          if (refusal) tellRefusal(refusal);
          else useSelection.setState({ attackers: toggled(selection.attackers, helper.id) });
        },
      };
    }
    const enemy =
      findPiece(own, pick.piece ?? '')?.side === own.side
        ? undefined
        : pickedAmong(enemies, pick, selection.target);
    return enemy
      ? { note: hexText(view, pick.hex), run: () => chooseTarget(own, enemy) }
      : inspect(scope, pick);
  },
};
