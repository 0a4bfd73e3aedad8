import { best } from '../../../../core/best.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { nameOf } from '../../rules/lookup.ts';
import { TICKS_PER_MP } from '../../rules/pieces.ts';
import { placeHexes } from '../../rules/regions.ts';
import { lossTo, reaches, type Arm, type Fighter } from '../judge/fighter.ts';
import type { Foe, Outlook } from '../judge/outlook.ts';
import { errandOf, turnsOn, wayDown, type Errand } from './errands.ts';

/** A hovercraft cannot enter woods, so the way to a hex is the way to its neighbours. */
export const fieldAround = ({ chart }: Outlook, { mobility }: Fighter, cell: Cell): Float64Array =>
  chart.table(`around ${mobility} ${cell.index}`, () =>
    chart.ticksTo(mobility, [cell.hex, ...cell.links.map(({ to }) => to.hex)]),
  );

/** Where to meet a foe: ahead of it, if it is making for an edge. */
function meetingPlace(outlook: Outlook, fighter: Fighter, foe: Foe): Cell {
  const errand = foe.type === 'helltank' ? errandOf(outlook, foe) : null;
  if (!errand?.exit) return foe.cell;
  const { field } = errand;
  const way = wayDown(outlook, foe, foe.cell, field);
  const lead = (cell: Cell): number => turnsOn(field, foe, foe.cell) - turnsOn(field, foe, cell);
  const turnsTo = (cell: Cell): number =>
    fighter.cell ? turnsOn(fieldAround(outlook, fighter, cell), fighter, fighter.cell) : 2;
  return way.find((cell) => lead(cell) >= turnsTo(cell) - 0.5) ?? way.at(-1) ?? foe.cell;
}

/** Closes to firing range of the foe that it can best hurt. Null if it can hurt none. */
export function hunt(outlook: Outlook, fighter: Fighter): Errand | null {
  const { chart, view, style, haste, turnsLeft } = outlook;
  const { victory, map, ruleset } = view.scenario;
  const held = victory.kind === 'hold' ? placeHexes(map, victory.place) : [];
  // The odds are taken from the next hex, where no modifier for sharing one applies.
  const lossOf = (arm: Arm, foe: Foe): number =>
    lossTo(arm.harm, foe, foe.cell.links[0]?.to ?? foe.cell, foe.cell, false) * arm.count;
  const prey = best(outlook.foes, (foe) => {
    const loss = Math.max(0, ...fighter.arms.map((arm) => lossOf(arm, foe)));
    const away = fighter.cell ? (chart.range(fighter.cell, foe.cell) * TICKS_PER_MP) / fighter.pace : 0;
    const matters = held.includes(foe.cell.hex) ? (turnsLeft < 5 ? 6 : 2) : 1;
    const sure = fighter.arms.some(({ area }) => !area) && foe.mobility !== 'A' ? 0.05 : 0;
    return loss + sure > 0 ? ((loss + sure) * foe.worth * matters) / (away + 2) : -Infinity;
  });
  const arm = prey && best(fighter.arms, (each) => lossOf(each, prey));
  if (!prey || !arm) return null;
  const goal = meetingPlace(outlook, fighter, prey);
  const field = fieldAround(outlook, fighter, goal);
  const pull = Math.min(fighter.worth, 10) * style.drive * haste;
  const near = (arm.range * TICKS_PER_MP * 0.4) / fighter.pace;
  return {
    words: `to close with ${nameOf(ruleset, prey.piece)}`,
    field,
    value(cell) {
      const turns = Math.max(0, turnsOn(field, fighter, cell) - near);
      if (reaches(chart, arm, cell, goal))
        return arm.area ? 0 : -pull * Math.max(0, turns - style.standoff) * 0.5;
      return -pull * Math.max(0.03, turns + 0.3 - style.standoff);
    },
  };
}
