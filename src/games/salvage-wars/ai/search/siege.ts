import { sum } from '../../../../core/sum.ts';
import { distance } from '../../../../hex/coords.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { flies, specOf } from '../../rules/lookup.ts';
import { damageLeft, damageWeight, hasLastWord, isThreat, printedStrength } from '../judge/outlook.ts';
import type { Outlook } from '../judge/outlook.ts';
import { cellsAround, openStops } from '../judge/range.ts';
import { VICTORY } from '../plan/targets.ts';
import { cellOf } from '../travel.ts';

/** An open hex counts for this share of the strength that it lets in, even if the others let in all there is. */
const GAP = 0.15;

/** What the enemy's troops could do to our BCPC next turn, in RPs, given how many of ours stand in each hex. */
export function siegeOf(outlook: Outlook): (crowds: Uint16Array) => number {
  const { state, style, home, theirs } = outlook;
  const { combat, stacking } = state.scenario.ruleset;
  const near = theirs.filter(
    (foe) =>
      isThreat(state, foe) &&
      !flies(state, foe.type) &&
      distance(foe.hex, home.hex) <= specOf(state, foe.type).move + 1 + combat.range,
  );
  if (near.length === 0 || hasLastWord(state)) return () => 0;
  const gates = [...cellsAround(cellOf(state, home), combat.range)]
    .filter(({ hex }) => hex !== home.hex)
    .map((cell) => {
      const able = near.filter((foe) =>
        openStops(state, foe.type, cellOf(state, foe)).some((stop) => stop.cell === cell),
      );
      const strengths = able.map((foe) => specOf(state, foe.type).strength).sort((one, other) => other - one);
      return { index: cell.index, able, room: sum(strengths.slice(0, stacking), (strength) => strength) };
    });
  const most = printedStrength(state, [...new Set(gates.flatMap(({ able }) => able))]);
  const top = combat.columns.at(-1) ?? { attack: 1, defence: 1 };
  const full = Math.max(1, (strengthOf(state, home).value * top.attack) / top.defence);
  const worst =
    combat.damage.DE * style.wall * damageWeight(state, home) ** 2 +
    (combat.damage.DE >= damageLeft(state, home) ? VICTORY / 2 : 0);
  return (crowds) => {
    let open = 0;
    for (const { index, room } of gates) if (crowds[index] === 0) open += room;
    return (worst * (Math.min(open, most, full) + GAP * open)) / full;
  };
}
