import { enemyOf, SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { count, listOf } from '../../../../core/text.ts';
import { homeEdge } from '../../rules/movement/exit.ts';
import { arrivalText, OPPOSITE } from '../../rules/regions.ts';
import type { Group, Scenario } from '../../rules/scenario.ts';
import { dollars } from '../../rules/wording.ts';

/** When and where a group comes. */
export function groupText({ map }: Scenario, { budget, turn, earlyOn, edges, region }: Group): string {
  const [edge = null, other] = turn > 0 ? edges : [];
  const where = other
    ? `on the ${listOf(edges, 'or')} edge`
    : arrivalText(map, { turn, early: false, edge, region, near: null });
  if (turn === 0) return `${dollars(budget)} of units start ${where}`;
  return `${dollars(budget)} of units enter ${where}, ${earlyOn ? `on a roll of ${earlyOn} or by` : 'on'} turn ${turn}`;
}

/** How a side wins, a sentence at a time. */
export function aimsOf(scenario: Scenario, side: Side): string[] {
  const { victory, lastTurn, recon, sides } = scenario;
  const enemy = SIDE_NAMES[enemyOf(side)];
  const atTheEnd = lastTurn ? `when turn ${lastTurn} ends` : 'at the end';
  if (victory.kind === 'hold')
    return [
      `${victory.side === side ? 'Have a' : `Leave ${enemy} no`} unit in the outlined ${victory.place} ${atTheEnd}.`,
    ];
  if (victory.kind === 'breakthrough')
    return [
      victory.side === side
        ? `Take the Helltank off the ${victory.edge} edge with ${count(victory.weapons, 'weapon')} working and at most ${count(victory.damage, 'Damage Point')}.`
        : `Stop ${enemy}’s Helltank before it leaves by the ${victory.edge} edge. Crippling it earns a draw.`,
    ];
  const { objectives, canalPoints, escape } = sides[side];
  const places = Object.entries(objectives).map(([place, points]) => `${place} ${points}`);
  const home = homeEdge(scenario, side);
  const aims = [
    'Each enemy destroyed scores its cost in VPs.',
    places.length > 0 && `Drive a tracked unit or hovercraft into each outlined hex (${places.join(', ')}).`,
    canalPoints > 0 && `Score ${canalPoints} if ${enemy} never gets northeast of the canal.`,
    escape && `Score ${escape.points} for each Helltank that leaves by the ${escape.edge} edge.`,
    recon &&
      home &&
      `Score ${recon.points} for each unit that leaves by the ${OPPOSITE[home]} edge, comes back after ${count(recon.turnsAway, 'turn')} away, and leaves by the ${home} edge.`,
  ];
  return aims.filter((aim) => typeof aim === 'string');
}
