import { tellRefusal } from '../../../../../store/notices.ts';
import { MARK_COLOURS, pickedAmong } from '../../../../../ui/play/intent.ts';
import { checkOrder } from '../../../rules/act.ts';
import { attackOdds, boppersBeside, checkAttacker, enemyPieces } from '../../../rules/combat/attack.ts';
import { columnName } from '../../../rules/combat/odds.ts';
import { complexShots, mightHunt, targetsOf } from '../../../rules/combat/targets.ts';
import { findPiece } from '../../../rules/lookup.ts';
import { nameOf, unitName } from '../../../rules/wording.ts';
import { hexText } from '../../table/phrases.ts';
import { seePrograms, toggleUnit } from '../selection.ts';
import { inspect, type Mode } from './mode.ts';
import { chooseTarget } from './targets.ts';

export const attackMode: Mode = {
  prompt({ view, actingView, selection }) {
    const target = findPiece(view, selection.target ?? '');
    if (target) {
      const orders = [
        { type: 'attack', attackers: selection.attackers, target: target.id } as const,
        ...complexShots(actingView, target),
      ];
      return orders.some((order) => !checkOrder(actingView, order))
        ? `Check the odds against ${nameOf(target)}, then attack from the panel.`
        : `You cannot attack ${nameOf(target)} as things stand: the panel says why.`;
    }
    return targetsOf(view).length > 0
      ? 'Pick a marked enemy to attack it. End phase ends your turn.'
      : 'There is nothing to attack. Press End phase to end your turn.';
  },
  marks({ view, actingView, selection }) {
    const zones = [
      {
        hexes: targetsOf(view).map(({ hex }) => hex),
        colour: MARK_COLOURS.danger,
        pattern: 'crosshair',
      } as const,
    ];
    const target = findPiece(view, selection.target ?? '');
    if (!target) return { zones };
    const odds = attackOdds(actingView, selection.attackers, target.id);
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
    const { session, view, actingView, selection } = scope;
    const target = findPiece(actingView, selection.target ?? '');
    const enemies = enemyPieces(actingView);
    const helper = target && boppersBeside(actingView, target).find(({ id }) => id === pick.piece);
    if (target && helper) {
      const joining = !selection.attackers.includes(helper.id);
      return {
        note: `${joining ? 'Add' : 'Leave out'} ${unitName(helper)}.`,
        run() {
          const refusal = joining && checkAttacker(actingView, helper, target);
          if (refusal)
            tellRefusal(refusal, mightHunt(actingView, helper, target) ? undefined : seePrograms(session));
          else toggleUnit(session, 'attackers', helper.id);
        },
      };
    }
    const enemy =
      findPiece(actingView, pick.piece ?? '')?.side === actingView.side
        ? undefined
        : pickedAmong(enemies, pick, selection.target);
    return enemy
      ? { note: hexText(view, pick.hex), run: () => chooseTarget(session, actingView, enemy) }
      : inspect(scope, pick);
  },
};
